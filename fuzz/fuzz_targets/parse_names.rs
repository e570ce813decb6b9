//! Any text as rules, an alphabet, a name and marks; and its lines as a palette or a wording, with
//! the last line as text in them.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use strikeball::error::{ParseRulesError, PegError};
use strikeball::{
    Alphabet, Counting, Feedback, Guess, Marks, Notation, Palette, Repeats, Rules, Wording,
};

fn assert_shown_safely(error: impl Display) {
    assert!(!error.to_string().contains(|c: char| c.is_control() || c == '\u{202e}'));
}

fn check<T: FromStr<Err: Display + Debug> + Display + PartialEq + Debug>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().unwrap(), value),
        Err(error) => assert_shown_safely(error),
    }
}

/// Both readings of an alphabet that may be numbers are written in a way that is read back.
fn check_readings(text: &str) {
    if let Err(ParseRulesError::Numbers { first, last, alphabet, symbols, .. }) = Rules::parse(text)
    {
        assert!(alphabet.is_none_or(|it| it.symbols().map(usize::from).eq(first..=last)));
        assert!(alphabet.into_iter().chain(symbols).all(|it| it.to_string().parse() == Ok(it)));
    }
}

fn check_palette(palette: Palette<'_>, names: &[&[&str]], text: &str) {
    let rules = |length| Rules::new(length, palette.alphabet(), Repeats::Anywhere);
    for (symbol, names) in (0..).zip(names) {
        for name in names.iter().filter(|name| name.len() <= 1024) {
            assert_eq!(palette.parse(rules(1), name).ok(), Guess::new(rules(1), &[symbol]).ok());
        }
    }
    // A comma or an accent at the start of a name could join it to the one before.
    let is_plain =
        names.concat().iter().all(|name| name.len() < 99 && name.is_ascii() && !name.contains(','));
    let start =
        palette.parse_prefix(rules(3), text).inspect_err(|&error| assert_shown_safely(error));
    let finished = start.ok().and_then(|start| Guess::new(rules(3), &Vec::from_iter(start)).ok());
    assert_eq!(finished, palette.parse(rules(3), text).ok());
    match palette.parse(rules(3), text) {
        Ok(guess) => {
            let written = palette.render(guess).to_string();
            assert!(palette.parse(rules(3), &written) == Ok(guess) || !is_plain);
        }
        Err(error) => {
            assert_eq!(matches!(error, PegError::TooLong { .. }), text.len() > 1024);
            assert_shown_safely(error);
        }
    }
}

fn check_wording(strike: &[&str], ball: &[&str], text: &str) {
    let is_plain =
        [strike, ball].concat().iter().all(|word| word.bytes().all(|b| b.is_ascii_alphabetic()));
    for wording in [Wording::try_counted(strike, ball), Wording::try_repeated(strike, ball)] {
        let Ok(wording) = wording.inspect_err(|&error| assert_shown_safely(error)) else { return };
        let feedback = wording.parse(text).inspect_err(|&error| assert_shown_safely(error));
        let feedback = feedback.unwrap_or(Feedback::OUT);
        let written = wording.render(feedback).to_string();
        // Two words of one letter are written with no space, and may spell a third.
        let may_join = strike.len() + ball.len() > 2;
        assert!(wording.parse(&written) == Ok(feedback) || !is_plain || may_join);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Rules>(text);
    check_readings(text);
    check::<Alphabet>(text);
    check::<Counting>(text);
    check::<Notation>(text);
    check::<Marks>(text);

    let Some((lists, typed)) = text.rsplit_once('\n') else { return };
    let names: Vec<Vec<_>> = lists.split('\n').map(|line| line.split('|').collect()).collect();
    let names: Vec<_> = names.iter().map(Vec::as_slice).collect();
    match Palette::try_new(&names) {
        Ok(palette) => check_palette(palette, &names, typed),
        Err(error) => return assert_shown_safely(error),
    }
    check_wording(names[0], names[1], typed);
});
