//! A judge from text to text, to be measured and not run. The rules and the text are hidden from the
//! compiler, so that it must keep the whole parser.
#![no_std]
#![no_main]

use core::hint::black_box;

use strikeball::{Guess, Rules, Secret, score};

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        let (rules, held, tried) = black_box((Rules::BASEBALL, "123", "152"));
        match (Secret::parse(rules, held), Guess::parse(rules, tried)) {
            (Ok(secret), Ok(guess)) => _ = black_box(score(secret, guess).as_str()),
            refused => _ = black_box(refused),
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
