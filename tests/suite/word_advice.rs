//! The advice and the review of a grid, for lists with and without codes.

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
use strikeball::solve::{Guesser, Outlook, Review, Strategy, Verdict};
use strikeball::words::{Grid, Spelling, WordGame, WordList};
use strikeball::{Board, Candidates, HardMode, Marks, Secret, Status};

use crate::advice::any_effort;
use crate::brute_force::Outcome;
use crate::common::naive_words::random_words;
use crate::common::seeded;

/// The same game twice. In the second, each word ends in eleven more letters that tell nothing, so the
/// words are too long for codes.
pub fn both_kinds(answers: &[impl AsRef<str>], guesses: &[impl AsRef<str>]) -> [WordList; 2] {
    ["", "00000000000"].map(|tail| {
        let answers = answers.iter().map(|word| word.as_ref().to_owned() + tail);
        WordList::new(answers, guesses.iter().map(|word| word.as_ref().to_owned() + tail)).unwrap()
    })
}

/// Plays a word of the first kind in a game of either kind.
fn play(game: &mut WordGame, word: &str) -> bool {
    game.play(&format!("{word:0<0$}", game.grid().list().length())).is_ok()
}

/// Plays every word that is left by the advice.
fn follow(grid: &Grid) -> Outcome {
    let (left, advised) = (grid.left(), grid.advise().guess());
    if grid.check(advised).is_err() {
        return Outcome { lost: left.len(), turns: 0 };
    }
    let mut answers: Vec<_> =
        left.iter().map(|it| Marks::of(it.chars(), advised.chars()).unwrap()).collect();
    answers.sort();
    answers.dedup();
    let mut total = Outcome { lost: 0, turns: left.len() as u64 };
    for marks in answers.into_iter().filter(|marks| !marks.is_win()) {
        let mut next = grid.clone();
        next.push(advised, marks).unwrap();
        let Outcome { lost, turns } = follow(&next);
        total = Outcome { lost: total.lost + lost, turns: total.turns + turns };
    }
    total
}

const TRAP: [&str; 9] =
    ["score", "shore", "snore", "spore", "store", "swore", "crane", "heron", "batch"];

#[test]
fn the_advice_avoids_a_trap_and_the_review_finds_who_walked_into_it() {
    for list in both_kinds(&TRAP, &["chant"]) {
        let secret = list.answers().last().unwrap();
        let mut game = WordGame::new(&list, secret)
            .unwrap()
            .with_turn_limit(4)
            .with_hard_mode(HardMode::KeepMarks);
        let outlook = game.grid().advise().outlook().unwrap();
        assert_eq!(
            (outlook.wins(), outlook.is_proven(), follow(game.grid())),
            (9, true, outlook.into())
        );

        assert!(TRAP[..4].iter().all(|word| play(&mut game, word)));
        let review = game.grid().review();
        assert_eq!((game.status(), review[0].chance_lost()), (Status::Lost, Some(2.0 / 9.0)));
        let verdicts: Vec<_> = review.iter().map(Review::verdict).collect();
        assert_eq!(verdicts, [Verdict::GaveUpSureWin, Verdict::Best, Verdict::Best, Verdict::Best]);
    }
}

#[test]
fn a_guess_that_takes_as_many_turns_is_no_fault() {
    // Either word takes 6 turns in all: one can win at once, and the other tells all three apart.
    for list in both_kinds(&["beast", "feast", "least"], &["abaft"]) {
        for word in ["beast", "abaft"] {
            let mut game = WordGame::new(&list, list.answers().next().unwrap()).unwrap();
            assert!(play(&mut game, word) && game.grid().review()[0].verdict() == Verdict::Best);
        }
    }
}

#[test]
fn keys_that_no_word_uses_make_no_difference() {
    let words = random_words(400, 4, 20, 1);
    let plain = WordList::new(&words[..150], &words).unwrap();
    for unused in ["abc", "abcdefghijklmnopqrstuvwxyz"] {
        let keys = Spelling::keyboard(plain.letters().chain(unused.split("")));
        let keyed = WordList::with_spelling(&words[..150], &words, &keys).unwrap();
        for effort in [0, 10_000_000, 50_000_000] {
            let [plain, keyed] =
                [&plain, &keyed].map(|list| Grid::new(list).with_turn_limit(3).with_effort(effort));
            assert_eq!(
                (keyed.advise(), keyed.advise().outlook().is_some()),
                (plain.advise(), effort > 0)
            );
        }
    }
}

#[test]
fn with_two_turns_left_any_list_gets_the_word_with_the_most_parts() {
    for (length, letters, seed) in [(5, 145, 1), (5, 145, 2), (12, 3, 1), (3, 1000, 1), (7, 4, 1)] {
        let list = WordList::new(random_words(500, length, letters, seed), [""]).unwrap();
        let grid = Grid::new(&list).with_turn_limit(2);
        let most = grid.best_guesses(usize::MAX).iter().map(|it| it.parts()).max();
        assert_eq!(grid.advise().outlook().filter(|it| it.is_proven()).map(Outlook::wins), most);
    }
}

#[test]
fn a_large_alphabet_gets_a_plan_that_the_advice_achieves() {
    let list = WordList::new(random_words(300, 4, 60, 1), [""]).unwrap();
    for mode in [HardMode::Off, HardMode::KeepMarks] {
        let grid =
            Grid::new(&list).with_hard_mode(mode).with_turn_limit(5).with_effort(100_000_000);
        assert!(follow(&grid) <= grid.advise().outlook().unwrap().into());
    }
}

#[test]
fn the_deepest_plans_fit_in_the_stack_that_the_manual_states() {
    // In each of these games, a guess rules out little more than itself.
    let of_words = |count| {
        let list = WordList::new(('一'..).take(count).map(|it| format!("{it}ills")), [""]).unwrap();
        Grid::new(&list).advise().outlook().map(|it| (it.total_turns(), it.is_proven()))
    };
    let deepest = move || {
        assert_eq!([of_words(250), of_words(600)], [Some((250 * 251 / 2, true)), None]);
        for rules in ["1 of 0-9A-Z", "2 of 0-9A-Z, counting strikes only"] {
            let all = Candidates::new(rules.parse().unwrap()).unwrap();
            assert!(
                Guesser::default()
                    .advise(&all, &Board::new(all.draw(0)))
                    .unwrap()
                    .outlook()
                    .is_some()
            );
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(deepest).unwrap().join().unwrap();
}

#[test]
fn the_advice_is_no_fault_even_if_the_secret_is_no_answer() {
    for list in both_kinds(&["heron", "egret"], &["blimp", "batch", "latch", "match", "patch"]) {
        let secret = format!("{:0<1$}", "match", list.length());
        let mut grid = Grid::new(&list);
        while grid.check(&secret).is_ok() {
            let advised = grid.advise().guess().to_owned();
            grid.push(&advised, Marks::of(secret.chars(), advised.chars()).unwrap()).unwrap();
        }
        let review = grid.review();
        assert_eq!((review[0].before, review[0].after), (2, 4));
        assert!(
            review.iter().all(|it| it.verdict() == Verdict::Best && it.is_proven()),
            "{review:?}"
        );

        let mut grid = Grid::new(&list);
        for word in ["egret", "heron", "match"].map(|it| format!("{it:0<0$}", list.length())) {
            grid.push(&word, Marks::of(secret.chars(), word.chars()).unwrap()).unwrap();
        }
        assert_eq!(grid.review()[1].verdict(), Verdict::Slower);
    }
}

#[test]
fn a_large_set_has_the_same_outlook_with_and_without_codes() {
    let words = random_words(260, 5, 12, 1);
    for limit in [2, 3, 4] {
        let [with, without] = both_kinds(&words[..200], &words).map(|list| {
            Grid::new(&list).with_turn_limit(limit).with_effort(u64::MAX).advise().outlook()
        });
        assert!(with.is_some() && with == without, "{with:?} {without:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The answers differ in few places, so a plan needs other words, and the mode decides which it gets.
    #[test]
    fn each_hard_mode_gives_the_same_outlook_with_and_without_codes(
        (answers, varied, letters, seed) in (8..40_usize, 1..4_usize, 5..20_u32, any::<u64>()),
        limit in 2..8_u32,
    ) {
        let mut words = random_words(answers + 60, 4, letters, seed);
        let ending: String = words[0].chars().skip(varied).collect();
        for word in &mut words[..answers] {
            *word = word.chars().take(varied).chain(ending.chars()).collect();
        }
        let lists = both_kinds(&words[..answers], &words);
        for &mode in HardMode::ALL {
            let [with, without] = lists.each_ref().map(|list| {
                let grid = Grid::new(list).with_hard_mode(mode).with_turn_limit(limit);
                grid.with_effort(u64::MAX).advise().outlook()
            });
            prop_assert!(with.is_some() && with == without, "{mode}: {with:?} {without:?}");
        }
    }

    /// The outlooks of a board are checked against brute force.
    #[test]
    fn a_grid_has_the_outlooks_of_a_board(
        (answers, guesses, length, letters) in (3..30_usize, 0..30_usize, 2..7_usize, 2..9_u32),
        (seed, effort) in (any::<u64>(), any_effort()),
        mode in prop::sample::select(HardMode::ALL),
        (limit, free_turns) in (1..7_u32, 0..2_usize),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 1..4),
    ) {
        let words = random_words(answers + guesses, length, letters, seed);
        let lists = both_kinds(&words[..answers], &words);
        let (codes, held) = (lists[0].codes().unwrap(), lists[0].deal(seed, 0));
        let secret = Secret::from_guess(codes.secrets().rules(), codes.code(held).unwrap()).unwrap();
        let guesser = Guesser::new(Strategy::Entropy).with_marks().with_guesses(codes.guesses()).with_effort(u64::MAX);
        for list in &lists {
            let mut game = WordGame::new(list, list.deal(seed, 0)).unwrap().with_turn_limit(limit);
            let mut board = Board::new(secret).with_turn_limit(limit);
            for (turn, word) in picks.iter().map(|pick| pick.get(&words)).enumerate() {
                if turn == free_turns {
                    (game, board) = (game.with_hard_mode(mode), board.with_hard_mode(mode));
                }
                prop_assert_eq!(play(&mut game, word), board.play(codes.code(word).unwrap()).is_ok());
            }
            let wanted = guesser.review(codes.secrets(), &board).unwrap();
            let (full, some) = (game.grid().clone().with_effort(u64::MAX), game.grid().clone().with_effort(effort));
            prop_assert_eq!(full.review().len(), wanted.len());
            for ((full, some), wanted) in full.review().into_iter().zip(some.review()).zip(wanted) {
                prop_assert_eq!((full.played.outlook(), full.best.outlook()), (wanted.played.outlook(), wanted.best.outlook()));
                prop_assert_eq!((full.played.parts(), full.before, full.after), (wanted.played.parts(), wanted.before, wanted.after));
                for (some, wanted) in [(some.played, wanted.played), (some.best, wanted.best)] {
                    let (Some(some), Some(wanted)) = (some.outlook(), wanted.outlook()) else { continue };
                    prop_assert!(some == wanted || (!some.is_proven() && Outcome::from(some) >= wanted.into()));
                }
            }
            if game.status() == Status::Playing {
                let wanted = guesser.advise(codes.secrets(), &board).unwrap().outlook();
                prop_assert_eq!((full.advise().outlook(), follow(&full)), (wanted, wanted.unwrap().into()));
                let is_sure = some.advise().outlook().is_some_and(|it| it.wins() == it.secrets());
                prop_assert!(!is_sure || follow(&some).lost == 0);
            }
        }
    }
}
