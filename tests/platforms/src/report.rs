//! Prints seeded secrets, scores, partitions, marks, deductions, suggestions and trees. Every
//! platform must print the same.
#![cfg_attr(target_os = "none", no_std, no_main)]

extern crate alloc;

use alloc::{format, string::String, vec::Vec};

use strikeball::solve::{Deduction, Guesser, Node, Planner, Strategy};
use strikeball::words::{Grid, Spelling, WordGame, WordList};
use strikeball::{Alphabet, Candidates, Clue, Guess, Notation, Repeats, Rules, Secret, score};
use strikeball::{Board, Counting, HardMode, MarkedClue, Palette, Status, mark};

const STRATEGIES: [Strategy; 4] =
    [Strategy::Minimax, Strategy::MostParts, Strategy::ExpectedSize, Strategy::Entropy];

fn report(say: fn(&str)) {
    let largest = Rules::new(10, Alphabet::radix(36), Repeats::Anywhere);
    for rules in [Rules::PNZ, Rules::BASEBALL, largest] {
        for seed in [42, 0, u64::MAX] {
            let secret = Secret::from_seed(rules, seed);
            let typed =
                format!("{}", Secret::from_seed(rules, !seed).reveal()).replace("", "\u{3000}");
            let answer =
                Notation::Korean.render(score(secret, Guess::parse(rules, &typed).unwrap()));
            say(&format!("seed {seed} gives {}, which answers {answer}", secret.reveal()));
        }
    }
    let five_pegs = Rules::new(5, Alphabet::new("RGBYO"), Repeats::Anywhere);
    for rules in
        [Rules::PNZ, Rules::BASEBALL_LENIENT, Rules::BULLS_AND_COWS, Rules::MASTERMIND, five_pegs]
    {
        play(rules, &STRATEGIES, say);
    }
    // This one has too many guesses to weigh them all.
    play(Rules::new(8, Alphabet::radix(8), Repeats::InGuess), &[], say);

    play(Rules::MASTERMIND.with_counting(Counting::StrikesOnly), &STRATEGIES, say);
    play_a_list(largest, say);
    play_a_list(five_pegs, say);
    for counting in [Counting::Multiset, Counting::PerGuessSymbol, Counting::StrikesOnly] {
        play_from_clues(largest.with_counting(counting), say);
    }
    plan_by_marks(say);
    play_words(say);
    #[cfg(not(target_os = "none"))]
    reach_the_limits();

    let palette = Palette::new(&[&["ёж"], &["Σοφός"], &["🔴"]]);
    let pegs = palette.parse(Rules::PNZ, "Е\u{308}Ж, ΣΟΦΌΣ 🔴\u{fe0f}").unwrap();
    say(&format!("{pegs} is {}", palette.render(pegs)));

    let all = Candidates::new(Rules::PNZ).unwrap();
    // The first effort runs out during the proof, and the second is enough.
    for effort in [40_000_000, 200_000_000] {
        let guesser = Guesser::new(Strategy::Entropy).with_effort(effort);
        let board = Board::new(all.draw(7)).with_turn_limit(7);
        let advice = guesser.advise(&all, &board).unwrap();
        say(&format!("the advice is {} with {:?}", advice.guess(), advice.outlook().unwrap()));
    }
    let board = Board::new(all.draw(7)).with_turn_limit(4);
    let advice =
        Guesser::new(Strategy::Entropy).with_effort(30_000_000).advise(&all, &board).unwrap();
    let outlook = advice.outlook().filter(|it| it.wins() < it.secrets()).unwrap();
    say(&format!("with no sure win, the advice is {} with {outlook:?}", advice.guess()));
    let hard = Planner::new(&all).only_candidates().optimal().unwrap();
    say(&format!("hard mode's optimum is {:02x?}", hard.as_bytes()));
    for rules in [Rules::BASEBALL, Rules::BASEBALL_LENIENT] {
        let tree = Planner::new(&Candidates::new(rules).unwrap()).optimal().unwrap();
        say(&format!("optimum {} is {:02x?}", tree.total_turns(), tree.as_bytes()));
    }
}

/// Plays random guesses until few secrets are left, and checks the bulk results on the way.
fn play(rules: Rules, strategies: &[Strategy], say: fn(&str)) {
    let (secret, mut given) = (Secret::from_seed(rules, 7), Vec::new());
    let mut candidates = Candidates::new(rules).unwrap();
    for guess in (0..).map(|seed| Secret::from_seed(rules, seed).reveal()) {
        candidates.score_into(guess, &mut given);
        assert!(candidates.iter().map(|secret| score(secret, guess)).eq(given.iter().copied()));
        say(&format!("{guess} splits {:?}", candidates.partition(guess)));
        candidates.narrow(Clue { guess, feedback: score(secret, guess) }).unwrap();
        for &strategy in strategies {
            say(&format!("{strategy:?} suggests {}", Guesser::new(strategy).suggest(&candidates)));
        }
        if candidates.count() < 200 {
            break;
        }
    }
    say(&format!(
        "of {}, try {}",
        candidates.count(),
        Guesser::new(Strategy::Entropy).suggest(&candidates)
    ));
}

/// Hints with every option, over a list that marks narrow down.
fn play_a_list(rules: Rules, say: fn(&str)) {
    let secrets = (0..600).map(|seed| Secret::from_seed(rules, seed));
    let guesses: Vec<_> = (500..800).map(|seed| Secret::from_seed(rules, seed).reveal()).collect();
    let mut left = Candidates::from_secrets(rules, secrets).unwrap();
    let listed = Guesser::new(Strategy::Entropy).with_guesses(&guesses);
    while left.count() > 1 {
        let marked = listed.with_marks();
        let guessers =
            [listed, marked, marked.with_seed(1).only_candidates(), listed.with_effort(20_000)];
        let hints = guessers.map(|guesser| guesser.suggest(&left));
        let marks = mark(Secret::from_seed(rules, 7), hints[0]);
        say(&format!("of {} listed, {hints:?} gets {marks}", left.count()));
        left.narrow_marked(MarkedClue { guess: hints[0], marks }).unwrap();
    }
}

fn play_from_clues(rules: Rules, say: fn(&str)) {
    let mut clues = Vec::new();
    for seed in 0..6 {
        let found = Deduction::new(rules, &clues).with_seed(seed).nth(9).unwrap().reveal();
        let guesser = Guesser::new(Strategy::Entropy).with_seed(seed).with_effort(2_000_000);
        let guess = guesser.suggest_from_clues(rules, &clues).unwrap();
        say(&format!("{found} fits, and {guess} is suggested"));
        clues.push(Clue { guess, feedback: score(Secret::from_seed(rules, 7), guess) });
    }
}

/// A proof over a list, played from its bytes, and a deduction from the marks of that game.
fn plan_by_marks(say: fn(&str)) {
    for (length, symbols) in [(3, 12), (4, 12), (5, 26), (6, 20)] {
        let rules = Rules::new(length, Alphabet::radix(symbols), Repeats::Anywhere);
        let words =
            Candidates::from_secrets(rules, (0..60).map(|seed| Secret::from_seed(rules, seed)))
                .unwrap();
        let guesses: Vec<_> =
            (0..600).map(|seed| Secret::from_seed(rules, seed).reveal()).collect();
        let tree = Planner::new(&words).with_marks().with_guesses(&guesses).optimal().unwrap();
        say(&format!("by marks, {} is {:02x?}", tree.total_turns(), tree.as_bytes()));

        let root = Node::from_marked_bytes(tree.as_bytes()).unwrap();
        let marks = mark(Secret::from_seed(rules, 7), root.guess());
        let clues = [MarkedClue { guess: root.guess(), marks }];
        let found = Deduction::from_marked(rules, &clues).with_seed(1).next().unwrap().reveal();
        let hint = Guesser::new(Strategy::Entropy)
            .with_effort(100_000)
            .suggest_from_marked_clues(rules, &clues);
        say(&format!(
            "{marks} leads to {:?}; {found} fits, and {hint:?} is suggested",
            root.after(marks)
        ));
    }
}

/// A word game by hints, on a list that has codes and on one that does not.
fn play_words(say: fn(&str)) {
    for length in [4, 12] {
        let letter = |number: u32| ["ch", "Ё", "σ", "か", "e\u{301}"][(number % 1009 % 5) as usize];
        let word =
            |number: u32| (1..=length).map(|at| letter(number * at * 7919)).collect::<String>();
        let keys = Spelling::keyboard((0..5).map(letter));
        let list = WordList::with_spelling((0..90).map(word), (90..200).map(word), &keys).unwrap();
        let mut game =
            WordGame::new(&list, list.deal(7, 20_814)).unwrap().with_hard_mode(HardMode::KeepMarks);
        while game.status() == Status::Playing {
            let hint = String::from(game.grid().hint());
            say(&format!("{hint} gets {}", game.play(&hint).unwrap()));
        }
        let grid = Grid::new(&list).with_hard_mode(HardMode::KeepMarks).with_turn_limit(3);
        let grid = grid.with_effort(30_000_000);
        say(&format!("the advice is {} with {:?}", grid.advise().guess(), grid.advise().outlook()));
        let resumed = WordGame::resume(&list, &game.save()).unwrap();
        let played = resumed.grid().clone().with_effort(30_000_000).review()[0].played.outlook();
        say(&format!("the first word had {played:?}"));
    }
}

/// Works at each limit where `usize` has 32 bits, so that an overflow panics. A microcontroller has
/// no room for that.
#[cfg(not(target_os = "none"))]
fn reach_the_limits() {
    use core::ops::ControlFlow;

    if usize::BITS > 32 {
        return;
    }
    let game = |length, symbols| Rules::new(length, Alphabet::radix(symbols), Repeats::Anywhere);
    assert_eq!(Secret::all(game(10, 36)).count(), usize::MAX);
    assert_eq!(Guess::all(game(10, 36)).nth_back(usize::MAX).unwrap().length(), 10);

    let mut all = Candidates::new(game(8, 8)).unwrap();
    let guess = Guesser::new(Strategy::Entropy).suggest(&all);
    let guesser = Guesser::new(Strategy::ExpectedSize).with_marks().with_effort(1 << 24);
    assert_eq!((guesser.suggest(&all).length(), all.count_at(7, 7)), (8, 1 << 21));
    assert_eq!(all.partition(guess).iter().map(|part| part.count).sum::<usize>(), 1 << 24);
    let last = all.iter().next_back().unwrap();
    all.narrow(Clue { guess, feedback: score(last, guess) }).unwrap();
    assert!(all.contains(last));

    let stop_after = |mut calls: u32| {
        move |_| {
            calls -= 1;
            if calls == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    };
    let greedy = Candidates::new(game(10, 4)).unwrap();
    assert!(Planner::new(&greedy).on_progress(stop_after(1500)).greedy(Strategy::Minimax).is_err());
    let exact = Candidates::new(game(5, 8)).unwrap();
    assert!(Planner::new(&exact).on_progress(stop_after(1000)).optimal().is_err());
}

#[cfg(not(any(target_family = "wasm", target_os = "none")))]
fn main() {
    report(|line| println!("{line}"));
}

#[cfg(target_family = "wasm")]
fn main() {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn say(start: *const u8, length: usize);
    }
    report(|line| say(line.as_ptr(), line.len()));
}

#[cfg(target_os = "none")]
mod board {
    use cortex_m_semihosting::{debug, hprintln};

    #[global_allocator]
    static HEAP: embedded_alloc::LlffHeap = embedded_alloc::LlffHeap::empty();

    #[cortex_m_rt::entry]
    fn main() -> ! {
        // SAFETY: this runs once, before any allocation, on RAM between the statics and the stack.
        unsafe { HEAP.init(cortex_m_rt::heap_start() as usize, 3 << 20) };
        super::report(|line| hprintln!("{}", line));
        loop {
            debug::exit(debug::EXIT_SUCCESS);
        }
    }

    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
        hprintln!("{}", info);
        loop {
            debug::exit(debug::EXIT_FAILURE);
        }
    }
}
