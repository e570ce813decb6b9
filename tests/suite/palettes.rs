use proptest::prelude::*;
use strikeball::error::PegError;
use strikeball::{Alphabet, LeadingZero, Palette, PlayError, Repeats, Rules, Secret, score};

use crate::common::*;

const COLOURS: Palette<'_> =
    Palette::new(&[&["red", "r", "🔴"], &["green", "g", "🟢"], &["blue", "b", "🔵"]]);

fn read(palette: Palette<'_>, length: usize, text: &str) -> Result<Vec<u8>, PegError> {
    palette.parse(Rules::new(length, palette.alphabet(), Repeats::Anywhere), text).map(symbols)
}

fn write(palette: Palette<'_>, row: &[u8]) -> String {
    palette.render(strikeball::Guess::new(mastermind(row.len(), 36), row).unwrap()).to_string()
}

/// Runs a test with the palette that has one of these names for each symbol.
fn with_palette<T>(names: &str, test: impl FnOnce(Palette<'_>) -> T) -> T {
    let names: Vec<_> = names.split('|').collect();
    test(Palette::new(&names.chunks(1).collect::<Vec<_>>()))
}

#[test]
fn pegs_are_read_by_any_of_their_names() {
    for text in [
        "Red, blue, green",
        "rbg",
        "🔴🔵🟢",
        "red b 🟢",
        "REDBLUEGREEN",
        "red-blue - green",
        "\u{feff} ｒｅｄ、\u{200e}b🟢\u{fe0f}\r\n",
    ] {
        assert_eq!(read(COLOURS, 3, text), Ok(vec![0, 2, 1]), "{text:?}");
    }
    assert_eq!(write(COLOURS, &[0, 2, 1, 3]), "red blue green \u{fffd}");
    assert_eq!(
        (COLOURS.name(2), COLOURS.name(3), COLOURS.alphabet()),
        (Some("blue"), None, Alphabet::radix(3))
    );
}

#[test]
fn the_longest_name_is_taken_first() {
    for (names, text, row) in [
        ("light blue|blue|light green", "light  blue blue", &[0, 1][..]),
        ("1|2|3|4|5|6|7|8|9|10|11|12", "10 11 2", &[9, 10, 1]),
        ("1|2|3|4|5|6|7|8|9|10|11|12", "1 1 2", &[0, 0, 1]),
        ("1|2|-|=", "2-1 = 1", &[1, 2, 0, 3, 0]),
        ("❤\u{fe0f}|⭐", "❤⭐\u{fe0f}❤\u{fe0f}", &[0, 1, 0]),
    ] {
        assert_eq!(
            with_palette(names, |palette| read(palette, row.len(), text)),
            Ok(row.to_vec()),
            "{text}"
        );
    }
}

#[test]
fn between_separators_a_run_of_digits_is_one_peg() {
    with_palette("1|2|3|4|5|6|7|8|9|10|11|12", |numbers| {
        for (text, found) in [
            ("13 2", r#""13" at place 1"#),
            ("2, 13", r#""13" at place 2"#),
            ("１３-２", r#""１３" at place 1"#),
            ("1 112", r#""112" at place 2"#),
            ("20 1", r#""20" at place 1"#),
        ] {
            assert!(read(numbers, 3, text).unwrap_err().to_string().starts_with(found), "{text}");
        }
        assert_eq!(read(numbers, 3, " 132\n"), Ok(vec![0, 2, 1]));
    });
    assert_eq!(with_palette("1|a", |p| read(p, 4, "a1 1a")), Ok(vec![1, 0, 0, 1]));
}

#[test]
fn a_run_of_digits_is_several_pegs_if_no_name_has_two_digits() {
    with_palette("0|1|2|3|4|5|6|7|8|9|+|-|*|/|=", |signs| {
        assert_eq!(read(signs, 8, "12 + 35 = 47"), Ok(vec![1, 2, 10, 3, 5, 14, 4, 7]));
        assert_eq!(read(signs, 8, "47 - 35 = 12"), read(signs, 8, "47-35=12"));
    });
}

#[test]
fn any_alphabet_is_scored_by_its_letters() {
    let letters: Vec<_> = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя".chars().map(String::from).collect();
    with_palette(&letters.join("|"), |russian| {
        let rules = Rules::new(3, russian.alphabet(), Repeats::Anywhere);
        let [cat, smoke] = ["КОТ", "дым"].map(|word| russian.parse(rules, word).unwrap());
        assert_eq!(russian.render(cat).to_string(), "кот");
        assert_eq!(score(Secret::from_guess(rules, cat).unwrap(), smoke), feedback(0, 0));
        assert_eq!(read(russian, 3, "Е\u{308}и\u{306}и"), Ok(vec![6, 10, 9]));
    });
}

#[test]
fn case_and_decomposition_make_no_difference_as_unicode_has_them() {
    use unicode_normalization::UnicodeNormalization;
    let cased = ('\u{80}'..='\u{3e1}').chain('\u{3f0}'..='\u{58f}').chain('\u{1e00}'..='\u{1fff}');
    let uncased = ('ぁ'..='ゖ').chain('ァ'..='ヶ').chain(('가'..='힣').step_by(11));
    for letter in cased
        .chain(uncased)
        .filter(|letter| letter.is_alphabetic() && !matches!(letter, 'İ' | '\u{345}'))
    {
        let small = letter.to_lowercase().to_string();
        let next = char::from_u32(u32::from(letter) + 2).unwrap().to_lowercase().to_string();
        with_palette(&format!("{small}|?"), |palette| {
            assert_eq!(read(palette, 1, &letter.to_string()), Ok(vec![0]), "{letter}");
            let is_same =
                next == small || [&*next, &*small].iter().all(|sigma| "σς".contains(sigma));
            assert_eq!(read(palette, 1, &next).is_ok(), is_same, "{letter} {next}");
            if letter < '\u{1f00}' && small.nfc().eq(small.chars()) && !"ϓϔ".contains(letter)
                || letter > '\u{3000}'
            {
                assert_eq!(
                    read(palette, 1, &small.nfd().collect::<String>()),
                    Ok(vec![0]),
                    "{letter}"
                );
            }
        });
    }
    with_palette("i|ı|ς", |palette| assert_eq!(read(palette, 4, "İıΣσ"), Ok(vec![0, 1, 2, 2])));
}

#[test]
fn two_characters_read_as_one_only_where_unicode_composes_them() {
    let kana = ('ぁ'..='ゖ').chain('ゝ'..='ゟ').chain('ァ'..='ヺ').chain('ヽ'..='ヿ');
    let voiced = kana.flat_map(|kana| ['\u{3099}', '\u{309a}'].map(|mark| (kana, mark)));
    let closed = ('가'..='갹').map(|syllable| (syllable, '\u{11a8}'));
    for (first, second) in voiced.chain(closed) {
        let pair = String::from_iter([first, second]);
        let composed = unicode_normalization::char::compose(first, second);
        for single in (first..).take(100).filter(|single| single.is_alphabetic()) {
            let is_shared = Palette::try_new(&[&[&pair], &[&single.to_string()]]).is_err();
            assert_eq!(is_shared, composed == Some(single), "{pair} {single}");
        }
    }
}

#[test]
fn a_turkish_palette_pairs_each_i_with_its_own_capital() {
    for names in ["a|b|l|k|ı|i", "A|B|L|K|I|İ", "A|B|L|K|I|I\u{307}"] {
        for text in ["balık", "BALIK", "ＢＡＬＩＫ"] {
            assert_eq!(
                with_palette(names, |p| read(p, 5, text)),
                Ok(vec![1, 0, 2, 4, 3]),
                "{text}"
            );
        }
        assert_eq!(with_palette(names, |p| read(p, 4, "iİI\u{307}i\u{307}")), Ok(vec![5; 4]));
    }
    assert_eq!(with_palette("ı|î", |p| read(p, 3, "ÎI\u{302}I")), Ok(vec![1, 1, 0]));
    assert_eq!(with_palette("a|i", |p| read(p, 2, "Iİ")), Ok(vec![1, 1]));
    assert!(with_palette("a|i", |p| read(p, 1, "ı")).is_err());
    // These names say that `I` is not the capital of `ı`.
    assert_eq!(with_palette("I|ı", |p| read(p, 3, "iIı")), Ok(vec![0, 0, 1]));
    assert!(Palette::try_new(&[&["i"], &["İ"]]).is_err());
}

#[test]
fn a_name_may_be_given_decomposed() {
    with_palette("e\u{301}|e", |palette| assert_eq!(read(palette, 2, "Ée"), Ok(vec![0, 1])));
}

#[test]
fn a_joined_emoji_is_one_peg_and_its_pieces_are_others() {
    const FLAG: &str = "🏳\u{fe0f}";
    let pride = format!("{FLAG}\u{200d}🌈");
    with_palette(&format!("{FLAG}|🌈|{pride}"), |flags| {
        assert_eq!(read(flags, 3, &format!("{FLAG}🌈{pride}")), Ok(vec![0, 1, 2]));
    });
    let error = with_palette(&format!("{FLAG}|🌈"), |flags| read(flags, 2, &pride)).unwrap_err();
    assert_eq!(error.to_string(), "\"🏳\u{200d}🌈\" at place 1 is not a peg of this game");
    assert_eq!(read(COLOURS, 2, "r\u{200d}🔴\u{200d}"), Ok(vec![0, 0]));
}

#[test]
fn names_that_compose_are_read_when_they_stand_together() {
    for names in ["\u{1100}|\u{1161}|\u{11a8}", "か|\u{3099}|き", "e|\u{301}|\u{302}"] {
        let text = names.replace('|', "").repeat(2);
        assert_eq!(with_palette(names, |p| read(p, 6, &text)), Ok(vec![0, 1, 2, 0, 1, 2]));
        let error = with_palette(names, |p| read(p, 7, &format!("{text}?"))).unwrap_err();
        assert!(error.to_string().contains("at place 7"), "{error}");
    }
}

#[test]
fn among_names_that_compose_the_longest_is_taken_first() {
    let names = "\u{1100}\u{1161}|\u{1100}|\u{1161}|\u{11a8}";
    assert_eq!(with_palette(names, |p| read(p, 2, "\u{1100}\u{1161}\u{11a8}")), Ok(vec![0, 3]));
}

#[test]
fn a_large_palette_can_be_a_constant() {
    macro_rules! named_five_ways {
        ($($peg:literal)*) => {
            &[$(&[
                concat!("фишка номер ", $peg),
                concat!("фишка ", $peg),
                concat!("peg number ", $peg),
                concat!("peg ", $peg),
                concat!($peg),
            ]),*]
        };
    }
    const LARGE: Palette<'_> = Palette::new(named_five_ways!(
        1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18
        19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36
    ));
    assert_eq!(read(LARGE, 3, "Фишка 36, peg 1, 20"), Ok(vec![35, 0, 19]));
}

#[test]
fn a_refusal_names_pegs_as_the_palette_does() {
    let rules =
        Rules::new(3, COLOURS.alphabet(), Repeats::Never).with_leading_zero(LeadingZero::Never);
    for (text, message) in [
        ("blue red blue", r#""blue" at place 3 is a repeat; all pegs must be different"#),
        ("red pink blue", r#""pink" at place 2 is not a peg of this game"#),
        ("blue,gold", r#""gold" at place 2 is not a peg of this game"#),
        ("bgx", r#""x" at place 3 is not a peg of this game"#),
        ("b,,g r", r#"",g" at place 2 is not a peg of this game"#),
        ("b g r,", r#""," at place 4 is not a peg of this game"#),
        ("b g r , ", r#""," at place 4 is not a peg of this game"#),
        ("bgr-", r#""-" at place 4 is not a peg of this game"#),
        ("b \x1b[2J\u{3164}", r#""\u{1b}[2J\u{3164}" at place 2 is not a peg of this game"#),
        (
            &"x".repeat(99),
            &format!(r#""{}…" at place 1 is not a peg of this game"#, "x".repeat(38)),
        ),
        ("rgb", r#"the code cannot start with "red""#),
        ("", "the code needs 3 pegs, but this has 0"),
        (&"r".repeat(1024), "the code needs 3 pegs, but this has 1024"),
        (&"r".repeat(10), "the code needs 3 pegs, but this has 10"),
        (&"r".repeat(1025), "the text is too long: over 1024 bytes"),
    ] {
        assert_eq!(COLOURS.parse(rules, text).unwrap_err().to_string(), message);
    }
    let error = COLOURS.parse(rules, " red pink").unwrap_err();
    assert!(
        matches!(error, PegError::Unknown { index: 1, position: 5, found, .. } if found.as_str() == "pink")
    );
    let message = |text| COLOURS.parse(mastermind(1, 2), text).unwrap_err().to_string();
    assert_eq!(message("b"), r#""blue" at place 1 is not a peg of this game"#);
    assert_eq!(message("rg"), "the code needs 1 peg, but this has 2");
    let repeat = strikeball::Guess::new(rules, &[1, 1, 2]).unwrap_err();
    assert!(
        COLOURS.explain(repeat.into()).to_string().starts_with(r#""green" at place 2 is a repeat"#)
    );
    assert_eq!(COLOURS.explain(PlayError::Over).to_string(), "the game is over");
}

#[test]
fn an_error_in_typed_symbols_is_explained_by_a_name_or_the_character() {
    let mut game = strikeball::Game::new(secret("3 of 0-2".parse().unwrap(), "012"));
    for (text, start) in [
        ("０１１", r#""green" at place 3 is a repeat"#),
        ("01?", r#""?" at place 3 is not a peg"#),
        ("01７", r#""７" at place 3 is not a peg"#),
        ("01 2", r#"" " at place 3 is not a peg"#),
    ] {
        let message = COLOURS.explain(game.play_str(text).unwrap_err()).to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_bad_palette_is_refused_with_its_cause() {
    let many: Vec<_> = (0..37).map(|number| number.to_string()).collect();
    let many: Vec<_> = many.iter().map(String::as_str).collect();
    let many: Vec<_> = many.chunks(1).collect();
    assert!(Palette::try_new(&many[1..]).is_ok());
    assert!(Palette::try_new(&[&["a", "A"], &["ab"]]).is_ok());
    for (names, message) in [
        (&many[..], "a palette has 2 to 36 pegs, not 37"),
        (&[&["a"]], "a palette has 2 to 36 pegs, not 1"),
        (&[&["a"], &[]], "peg 2 has an empty name"),
        (&[&["a", " \u{200b}"], &["b"]], "peg 1 has an empty name"),
        (&[&["x"], &["blue", "b"], &["black", "B "]], "pegs 2 and 3 share a name"),
        (&[&["Ё"], &["е\u{308}"]], "pegs 1 and 2 share a name"),
        (&[&["❤"], &["❤\u{fe0f}"]], "pegs 1 and 2 share a name"),
    ] {
        assert_eq!(Palette::try_new(names).unwrap_err().to_string(), message);
    }
}

#[test]
fn names_that_would_run_together_are_kept_apart() {
    with_palette("light|blue|light blue", |palette| {
        assert_eq!(
            [write(palette, &[1, 0]), write(palette, &[0, 1])],
            ["blue light", "light, blue"]
        );
    });
    let aliased = Palette::new(&[&["a"], &["b"], &["c", "ab"]]);
    assert_eq!([write(aliased, &[1, 0]), write(aliased, &[0, 1])], ["ba", "a b"]);
}

/// Characters that fold, compose, join or separate.
fn name_piece() -> impl Strategy<Value = &'static str> {
    const PIECES: &str = "i|I|ı|İ|e|é|\u{301}|\u{307}|ß|Σ|ς|й|и|\u{306}|ך|כ|ا|\u{653}|क|\u{93c}|्|ก|ำ|้|\
        \u{1100}|\u{1161}|\u{11a8}|가|각|ㄱ|ㅏ|か|が|\u{3099}|ｶ|ﾞ|ー|1|12|١|-|,|1\u{fe0f}\u{20e3}|\
        🏳\u{fe0f}|🌈|🏳\u{fe0f}\u{200d}🌈|👩|👧|👩\u{200d}👧|\u{200d}|👍|🏽|🇰|🇷";
    prop::sample::select(PIECES.split('|').collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn names_of_many_scripts_and_joined_emoji_are_read_back(
        names in prop::collection::vec(prop::collection::vec(name_piece(), 1..3), 2..9),
        length in 1..=10_usize,
        pick: u64,
    ) {
        let names: Vec<_> = names.iter().map(|pieces| pieces.concat()).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        if let Ok(palette) = Palette::try_new(&names.chunks(1).collect::<Vec<_>>()) {
            let row = symbols(pick_guess(mastermind(length, names.len() as u8), pick));
            let text = write(palette, &row);
            prop_assert_eq!(read(palette, length, &text), Ok(row), "{:?}", text);
        }
    }

    #[test]
    fn any_code_in_any_palette_is_read_back(
        names in prop::collection::vec(prop::collection::vec("[a-dБ1🔴ς-]{1,2}( [a-d])?", 1..3), 2..7),
        length in 1..=10_usize,
        pick: u64,
    ) {
        let names: Vec<Vec<_>> =
            names.iter().map(|own| own.iter().map(String::as_str).collect()).collect();
        let names: Vec<_> = names.iter().map(Vec::as_slice).collect();
        let is_shared = (0..names.len())
            .any(|i| names[i].iter().any(|name| names[..i].concat().contains(name)));
        prop_assert_eq!(Palette::try_new(&names).is_err(), is_shared);
        if let Ok(palette) = Palette::try_new(&names) {
            let row = symbols(pick_guess(mastermind(length, names.len() as u8), pick));
            prop_assert_eq!(read(palette, length, &write(palette, &row).to_uppercase()), Ok(row));
        }
    }
}
