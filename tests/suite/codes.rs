use std::hash::BuildHasher;

use proptest::prelude::*;
use strikeball::{Alphabet, CodeError, Guess, LeadingZero, Repeats, Rules, Secret};

use crate::common::*;

const PEGS: Rules = Rules::new(4, Alphabet::new("RGBYOP"), Repeats::Anywhere);

fn refusal(rules: Rules, text: &str) -> CodeError {
    Guess::parse(rules, text).unwrap_err()
}

#[test]
fn every_way_to_type_a_code_reads_alike() {
    let padded = ["047", "047\r\n", "  047\t", "\u{feff}047", "\u{feff} 047\u{a0}\u{3000}\u{2028}"];
    let scripts = ["０４７", "٠٤٧", "۰۴۷", "०४७", "০৪৭", "๐๔๗", "၀၄၇", "០៤៧", "𞥐𞥔𞥗", "0４٧"];
    let separated = ["0 4 7", "0,4,7", "0, 4, 7", "0-4-7", "0 - 4 - 7", "0\t4  7\n", "0–4–7"];
    let wide = [
        "０　４　７",
        "０，４，７",
        "０，　４，　７",
        "０－４－７",
        "０、４、７",
        "０ー４ー７",
        "0−4−7",
        "٠، ٤، ٧",
        "0ｰ4ｰ7",
        "0﹐4﹐7",
        "0﹣4—7",
        "0️⃣4️⃣7️⃣",
    ];
    for text in [&padded[..], &scripts, &separated, &wide].concat() {
        assert_eq!(guess(Rules::PNZ, text).to_string(), "047", "{text:?}");
        assert_eq!(secret(Rules::PNZ, text), secret(Rules::PNZ, "047"), "{text:?}");
    }
    for text in ["rgby", "R G B Y", "ＲＧＢＹ", "ｒｇｂｙ", "rGbY"] {
        assert_eq!(guess(PEGS, text).to_string(), "RGBY");
    }
}

#[test]
fn invisible_marks_are_dropped_wherever_they_stand() {
    let marks = ['\u{200e}', '\u{200f}', '\u{61c}', '\u{200b}', '\u{2060}'];
    for mark in marks.into_iter().chain('\u{202a}'..='\u{202e}').chain('\u{2066}'..='\u{2069}') {
        for text in ["123", " 1 , 2 3\n"].map(|text| text.replace("", &mark.to_string())) {
            assert_eq!(guess(Rules::BASEBALL, &text).to_string(), "123", "{text:?}");
        }
        // An invisible mark is not a separator, but it counts in the position of an error.
        let error = refusal(Rules::BASEBALL, &format!("1{mark}2 3"));
        assert!(matches!(error, CodeError::NotInAlphabet { position: 3, found: ' ', .. }));
    }
}

#[test]
fn a_refusal_says_what_to_type() {
    let twelve = Rules::new(4, Alphabet::radix(12), Repeats::Never);
    let advice = "' ' at place 3 does not fit; type each symbol as one character of";
    for (rules, text, message) in [
        (Rules::BASEBALL, "012", "'0' at place 1 is not a symbol of this game, which has 1-9"),
        (Rules::BULLS_AND_COWS, "12 34", &format!("{advice} 0-9, with nothing between them")),
        (twelve, "10 11 2 3", &format!("{advice} 0-9, A, B (A for 10), with nothing between them")),
    ] {
        assert_eq!(refusal(rules, text).to_string(), message);
    }
}

#[test]
fn only_digits_and_latin_letters_read_as_symbols() {
    let rules = mastermind(1, 36);
    let read = |c: char| Some(symbols(Guess::parse(rules, c.encode_utf8(&mut [0; 4])).ok()?)[0]);
    let mut found = [0; 36];
    for c in '\0'..=char::MAX {
        let Some(symbol) = read(c) else { continue };
        found[usize::from(symbol)] += 1;
        if symbol < 10 {
            // The digits of a script have consecutive code points. The standard library may not
            // know the newest scripts.
            assert!(c.is_numeric() || c > '\u{ffff}', "{c:?}");
            assert_eq!(char::from_u32(u32::from(c) - u32::from(symbol)).and_then(read), Some(0));
        }
    }
    assert_eq!(found[..10], [70; 10]);
    assert_eq!(found[10..], [4; 26]);
}

#[test]
fn what_could_mean_something_else_is_refused_at_its_character() {
    for (rules, text, at, culprit) in [
        (Rules::BULLS_AND_COWS, "1,234", 1, ','),
        (Rules::BULLS_AND_COWS, "10 2 3", 2, ' '),
        (Rules::BULLS_AND_COWS, "1 2 34", 1, ' '),
        (Rules::BULLS_AND_COWS, "１，２３４", 1, '，'),
        (Rules::PNZ, "-123", 0, '-'),
        (Rules::PNZ, "-1-2-3", 0, '-'),
        (Rules::PNZ, "+123", 0, '+'),
        (Rules::PNZ, "1.2", 1, '.'),
        (Rules::PNZ, "1.2.3", 1, '.'),
        (Rules::PNZ, "①②③", 0, '①'),
        (Rules::PNZ, "1²3", 1, '²'),
        (Rules::PNZ, "1,,2,3", 2, ','),
        (Rules::PNZ, "1,-2,3", 2, '-'),
        (Rules::PNZ, "1,2,3,", 5, ','),
        (Rules::PNZ, "1 2 x", 4, 'x'),
        (Rules::PNZ, "1 2 3!", 5, '!'),
        (Rules::PNZ, "1\u{feff}23", 1, '\u{feff}'),
        (Rules::PNZ, "12\u{131}", 2, '\u{131}'),
        (PEGS, "RGBY\u{301}", 4, '\u{301}'),
        (Rules::PNZ, "123456789012x", 12, 'x'),
        (Rules::BASEBALL, "102", 1, '0'),
        (Rules::BASEBALL, " 102", 2, '0'),
        (Rules::BASEBALL, "\u{feff}１０２", 2, '０'),
        (Rules::BASEBALL, "1100", 2, '0'),
    ] {
        let error = refusal(rules, text);
        assert!(
            matches!(error, CodeError::NotInAlphabet { position, found, .. } if (position, found) == (at, culprit)),
            "{text:?}: {error:?}"
        );
    }
}

#[test]
fn the_length_counts_symbols() {
    for (text, count) in
        [("", 0), (" \n", 0), ("12", 2), ("1, 2", 2), ("1234", 4), ("111111111111", 12)]
    {
        let error = refusal(Rules::BASEBALL, text);
        assert!(
            matches!(error, CodeError::WrongLength { expected: 3, found, .. } if found == count)
        );
    }
}

#[test]
fn a_repeat_is_refused_where_it_was_typed() {
    let error = |text| refusal(Rules::BASEBALL, text);
    assert!(matches!(error("121"), CodeError::Repeated { position: 2, found: '1', .. }));
    assert!(matches!(error(" 1, 2, １"), CodeError::Repeated { position: 7, found: '１', .. }));
    assert!(matches!(
        Secret::parse(Rules::PNZ, "112"),
        Err(CodeError::Repeated { position: 1, .. })
    ));
}

#[test]
fn a_leading_zero_is_kept_or_refused_as_the_rules_say() {
    let rules = |zero| Rules::BULLS_AND_COWS.with_leading_zero(zero);
    assert_eq!(refusal(rules(LeadingZero::Never), "0123"), CodeError::LeadingZero);
    assert!(matches!(refusal(rules(LeadingZero::Never), "0122"), CodeError::Repeated { .. }));
    assert_eq!(Secret::parse(rules(LeadingZero::InGuess), "0123"), Err(CodeError::LeadingZero));
    let kept = guess(rules(LeadingZero::InGuess), "0123");
    assert_eq!((kept.length(), kept.to_string()), (4, "0123".into()));
}

#[test]
fn text_over_256_bytes_is_refused_unread() {
    assert!(Guess::parse(Rules::PNZ, &format!("{:256}", "123")).is_ok());
    for text in [format!("{:257}", "123"), "０".repeat(86), "x".repeat(1 << 20)] {
        assert!(matches!(refusal(Rules::PNZ, &text), CodeError::TooLong { limit: 256, .. }));
    }
}

#[test]
fn symbols_keep_their_order() {
    assert_eq!(Secret::new(Rules::PNZ, &[5, 9, 7]).unwrap().reveal().to_string(), "597");
}

#[test]
fn messages_are_fit_for_a_player() {
    let rules = Rules::BULLS_AND_COWS.with_leading_zero(LeadingZero::Never);
    for (text, message) in [
        ("04", "the code needs 4 symbols, but this has 2"),
        ("12x4", "'x' at place 3 is not a symbol of this game, which has 0-9"),
        ("1\x1b[2J", r"'\u{1b}' at place 2 is not a symbol of this game, which has 0-9"),
        ("1\u{3164}", r"'\u{3164}' at place 2 is not a symbol of this game, which has 0-9"),
        ("1'", r"'\'' at place 2 is not a symbol of this game, which has 0-9"),
        ("1\"", "'\"' at place 2 is not a symbol of this game, which has 0-9"),
        ("1231", "'1' at place 4 is a repeat; all symbols must be different"),
        ("0123", "the code cannot start with 0"),
        (&"1".repeat(300), "the text is too long: over 256 bytes"),
    ] {
        assert_eq!(refusal(rules, text).to_string(), message);
    }
    assert_eq!(
        refusal(mastermind(1, 2), "").to_string(),
        "the code needs 1 symbol, but this has 0"
    );
    let error = Guess::new(rules, &[1, 200]).unwrap_err();
    assert!(matches!(error, CodeError::NotInAlphabet { position: 1, found: '\u{fffd}', .. }));
}

/// An invisible character at the end sends any text to the full parser, and moves no position.
fn assert_both_parsers_agree(rules: Rules, text: &str) {
    let for_full_parser = format!("{text}\u{200b}");
    assert_eq!(Guess::parse(rules, text), Guess::parse(rules, &for_full_parser), "{text:?}");
    assert_eq!(Secret::parse(rules, text), Secret::parse(rules, &for_full_parser), "{text:?}");
}

#[test]
fn both_parsers_agree_on_every_row_of_four_digits() {
    for number in 0..10_000 {
        assert_both_parsers_agree(Rules::BULLS_AND_COWS, &format!("{number:04}"));
    }
}

#[test]
fn both_parsers_agree_on_every_text_of_up_to_three_ascii_bytes() {
    let no_zero = Rules::new(2, Alphabet::new("019AWZ"), Repeats::InGuess)
        .with_leading_zero(LeadingZero::Never);
    for length in 0..=3 {
        for number in 0..1_u32 << (7 * length) {
            let text: String =
                (0..length).map(|at| char::from((number >> (7 * at)) as u8 & 127)).collect();
            for rules in
                [Rules::PNZ, Rules::BASEBALL, mastermind(1, 36), no_zero, mastermind(3, 36)]
            {
                assert_both_parsers_agree(rules, &text);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn both_parsers_agree_on_any_text(
        rules in any_rules(),
        pick: u64,
        edits in prop::collection::vec((0..12_usize, 0..2_usize, "[0-9a-zA-Z]|[ \t-\r,-]|\\PC|"), 0..4),
    ) {
        let mut pieces: Vec<_> = pick_guess(rules, pick).to_string().chars().map(String::from).collect();
        for (position, removed, piece) in edits {
            let start = position % (pieces.len() + 1);
            pieces.splice(start..pieces.len().min(start + removed), [piece]);
        }
        assert_both_parsers_agree(rules, &pieces.concat());
    }

    #[test]
    fn every_spelling_takes_what_the_reference_allows(
        rules in any_rules(),
        pick: u64,
        edits in prop::collection::vec((0..11_usize, prop_oneof![0..4_u8, 0..36_u8]), 0..3),
    ) {
        let mut row = symbols(pick_guess(rules, pick));
        for (position, symbol) in edits {
            match row.get_mut(position) {
                Some(slot) => *slot = symbol,
                None if position == 10 => row.push(symbol),
                None => {}
            }
        }
        let made = Guess::new(rules, &row);
        prop_assert_eq!(
            made.ok().map(symbols),
            guess_shape(rules).allows(&row).then(|| row.clone())
        );
        prop_assert_eq!(Secret::new(rules, &row).is_ok(), secret_shape(rules).allows(&row));
        if let Ok(guess) = Guess::new(mastermind(row.len().min(10), 36), &row) {
            prop_assert_eq!(Secret::from_guess(rules, guess), Secret::new(rules, &row));
        }

        let plain: String = row.iter().map(|&s| char::from_digit(s.into(), 36).unwrap()).collect();
        prop_assert_eq!(Guess::parse(rules, &plain.to_uppercase()), made);
        prop_assert_eq!(Secret::parse(rules, &plain.to_uppercase()), Secret::new(rules, &row));
        prop_assert_eq!(Guess::parse(rules, &plain).ok(), made.ok());
        prop_assert_eq!(Guess::parse(rules, &plain.replace("", "\u{3000}")).ok(), made.ok());
    }

    #[test]
    fn guesses_of_any_lengths_order_as_their_symbols(
        a in any_rules(),
        b in any_rules(),
        pick in 0..9_u64,
    ) {
        let (a, b) = (pick_guess(a, pick), pick_guess(b, pick));
        prop_assert_eq!(a.partial_cmp(&b), Some(symbols(a).cmp(&symbols(b))));
        let hasher = std::hash::RandomState::new();
        prop_assert_eq!(hasher.hash_one(a) == hasher.hash_one(b), symbols(a) == symbols(b));
    }
}
