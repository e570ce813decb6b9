//! Reading a guess while it is typed.

use allocation_counter::measure;
use proptest::prelude::*;
use strikeball::error::PegError;
use strikeball::{CodeError, Guess, Palette, Repeats, Rules};

use crate::common::*;

const COLOURS: Palette<'_> =
    Palette::new(&[&["red", "r"], &["green", "g"], &["light blue"], &["purple", "🟣"]]);
const PEGS: Rules = Rules::new(3, COLOURS.alphabet(), Repeats::Never);

#[test]
fn the_start_of_a_code_is_read_or_refused_with_its_cause() {
    let read = |text| Rules::BASEBALL.parse_prefix(text).map(Vec::from_iter);
    for (text, symbols) in
        [("", &[][..]), (" \r\n", &[]), ("1 2", &[1, 2]), ("1-2-", &[1, 2]), ("１２３", &[1, 2, 3])]
    {
        assert_eq!(read(text).as_deref(), Ok(symbols));
    }
    assert!(matches!(read("1, 1"), Err(CodeError::Repeated { position: 3, .. })));
    assert!(matches!(read("1234"), Err(CodeError::WrongLength { found: 4, .. })));
    for text in ["10", ",", "1,,", "12,", "1,2,3,"] {
        assert!(matches!(read(text), Err(CodeError::NotInAlphabet { .. })), "{text}");
    }
    let [fits, too_long] = [256, 257].map(|length| Rules::PNZ.parse_prefix(&" ".repeat(length)));
    assert!(fits.is_ok() && matches!(too_long, Err(CodeError::TooLong { .. })));
}

#[test]
fn the_start_of_a_row_of_pegs_leaves_out_an_unfinished_name() {
    let read = |text| COLOURS.parse_prefix(PEGS, text).map(Vec::from_iter);
    for (text, symbols) in [
        ("", &[][..]),
        ("PUR", &[]),
        ("red,", &[0]),
        ("red gre", &[0]),
        ("red gr", &[0]),
        ("red, light b", &[0]),
        ("rg", &[0, 1]),
        ("r g 🟣", &[0, 1, 3]),
    ] {
        assert_eq!(read(text).as_deref(), Ok(symbols), "{text}");
    }
    assert!(matches!(read("red red"), Err(PegError::Repeated { index: 1, .. })));
    assert!(matches!(read("rg🟣r"), Err(PegError::WrongLength { found: 4, .. })));
    for text in ["red pink", "pur red", "r g 🟣 li", "r g 🟣,"] {
        assert!(matches!(read(text), Err(PegError::Unknown { .. })), "{text}");
    }
    assert!(matches!(COLOURS.parse_prefix(PEGS, &" ".repeat(1025)), Err(PegError::TooLong { .. })));
}

#[test]
fn reading_a_prefix_allocates_nothing() {
    let used = measure(|| {
        assert!(
            Rules::PNZ.parse_prefix("1, 2").is_ok() && COLOURS.parse_prefix(PEGS, "pu").is_ok()
        );
    });
    assert_eq!(used.count_total, 0);
}

/// The text so far after each key.
fn keystrokes(text: &str) -> impl Iterator<Item = &str> {
    (0..=text.len()).filter_map(|end| text.get(..end))
}

#[test]
fn no_keystroke_of_a_legal_row_of_pegs_is_refused() {
    for guess in Guess::all(PEGS) {
        for gap in ["", " ", ", ", " - "] {
            let names: Vec<_> = guess.symbols().filter_map(|peg| COLOURS.name(peg)).collect();
            let text = names.join(gap);
            for start in keystrokes(&text) {
                assert!(COLOURS.parse_prefix(PEGS, start).is_ok(), "{start}");
            }
            assert!(COLOURS.parse_prefix(PEGS, &text).unwrap().eq(guess.symbols()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn each_keystroke_of_a_legal_guess_gives_its_symbols_so_far(
        rules in any_rules(),
        pick: u64,
        gap in prop::sample::select(&["", " ", ", ", "－"][..]),
    ) {
        let guess = pick_guess(rules, pick);
        let text = guess.to_string().chars().map(String::from).collect::<Vec<_>>().join(gap);
        for start in keystrokes(&text) {
            let typed = start.matches(|c: char| c.is_ascii_alphanumeric()).count();
            prop_assert!(rules.parse_prefix(start).unwrap().eq(guess.symbols().take(typed)));
        }
    }
}

#[test]
fn a_prefix_is_refused_with_its_cause() {
    let check = |symbols: &[u8]| Rules::BASEBALL.check_prefix(symbols);
    let used = measure(|| {
        assert_eq!([check(&[]), check(&[1, 2]), check(&[1, 2, 3])], [Ok(()); 3]);
        assert!(matches!(check(&[1, 1]), Err(CodeError::Repeated { position: 1, .. })));
        assert!(matches!(check(&[0]), Err(CodeError::NotInAlphabet { .. })));
        assert!(matches!(check(&[1, 255]), Err(CodeError::NotInAlphabet { position: 1, .. })));
        assert!(matches!(check(&[1, 2, 3, 4]), Err(CodeError::WrongLength { found: 4, .. })));
        assert!(matches!(check(&[1; 999]), Err(CodeError::WrongLength { .. })));
    });
    assert_eq!(used.count_total, 0);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_prefix_passes_if_some_guess_starts_with_it(
        rules in rules_up_to(1000),
        prefixes in prop::collection::vec(prop::collection::vec(0..7_u8, 0..5), 30),
    ) {
        let all = guess_shape(rules).all();
        for prefix in prefixes {
            prop_assert_eq!(rules.check_prefix(&prefix).is_ok(), all.iter().any(|guess| guess.starts_with(&prefix)));
        }
    }
}
