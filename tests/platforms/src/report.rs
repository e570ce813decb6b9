//! Prints seeded secrets, scores, partitions, suggestions and trees. Every platform must print the
//! same.
#![cfg_attr(target_os = "none", no_std, no_main)]

extern crate alloc;

use alloc::{format, vec::Vec};

use strikeball::solve::{Planner, Strategy, suggest};
use strikeball::{Alphabet, Candidates, Clue, Guess, Notation, Repeats, Rules, Secret, score};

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

    for rules in [Rules::BASEBALL, Rules::BASEBALL_LENIENT] {
        let tree = Planner::new(&Candidates::new(rules).unwrap()).optimal().unwrap();
        say(&format!("optimum {} is {:02x?}", tree.total_turns(), tree.as_bytes()));
    }
}

/// Plays random guesses until few secrets are left, and checks the bulk results on the way.
fn play(rules: Rules, strategies: &[Strategy], say: fn(&str)) {
    let (secret, mut answers) = (Secret::from_seed(rules, 7), Vec::new());
    let mut candidates = Candidates::new(rules).unwrap();
    for guess in (0..).map(|seed| Secret::from_seed(rules, seed).reveal()) {
        candidates.score_into(guess, &mut answers);
        assert!(candidates.iter().map(|secret| score(secret, guess)).eq(answers.iter().copied()));
        say(&format!("{guess} splits {:?}", candidates.partition(guess)));
        candidates.narrow(Clue { guess, feedback: score(secret, guess) }).unwrap();
        for &strategy in strategies {
            say(&format!("{strategy:?} suggests {}", suggest(&candidates, strategy)));
        }
        if candidates.count() < 200 {
            break;
        }
    }
    say(&format!("of {}, try {}", candidates.count(), suggest(&candidates, Strategy::Entropy)));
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
