//! Parsing, scoring and rendering with nothing around them, to be measured and not run. The rules,
//! the notation and the text are hidden from the compiler, so that it must keep all of the code.
#![no_std]
#![no_main]

use core::fmt::{self, Write};
use core::hint::black_box;

use strikeball::{Guess, Notation, Rules, Secret, score};

struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        Ok(())
    }
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        let (rules, notation, held, tried) = black_box((Rules::PNZ, Notation::Pnz, "123", "152"));
        match (Secret::parse(rules, held), Guess::parse(rules, tried)) {
            (Ok(secret), Ok(guess)) => {
                _ = write!(Sink, "{guess} {}", notation.render(score(secret, guess)))
            }
            refused => _ = black_box(refused),
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
