//! Number baseball on a microcontroller: a player's guesses are judged, and then a stored optimal
//! tree shows how it is done.
#![no_std]
#![no_main]

use cortex_m_semihosting::{debug, hprintln};
use strikeball::solve::Node;
use strikeball::{Game, Rules, Secret, score};

static TREE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/baseball.tree"));

#[cortex_m_rt::entry]
fn main() -> ! {
    // On a board, take the seed from its random number generator, and the text from its keypad.
    let secret = Secret::from_seed(Rules::BASEBALL, 42);
    let mut game = Game::new(secret);
    for text in ["567", "55", "5 7 6"] {
        match game.play_str(text) {
            Ok(clue) => hprintln!("player {} {}", clue.guess, clue.feedback),
            Err(error) => hprintln!("player {}: {}", text, error),
        }
    }

    let Ok(root) = Node::from_bytes(TREE) else { exit(debug::EXIT_FAILURE) };
    let mut next = Some(root);
    while let Some(node) = next {
        let feedback = score(secret, node.guess());
        hprintln!("computer {} {}", node.guess(), feedback);
        next = node.after(feedback);
    }
    exit(debug::EXIT_SUCCESS)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(debug::EXIT_FAILURE)
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}
