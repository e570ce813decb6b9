//! Lists of words: their letters, their spelling and their limits.

use std::iter;

use strikeball::words::{WordError, WordGame, WordList, WordListError};
use strikeball::{Candidates, Rules, Secret};

fn list(words: &str) -> WordList {
    WordList::new(words.split(' '), [""]).unwrap()
}

fn with_letters(words: &str, letters: &[&[&str]]) -> WordList {
    WordList::with_letters(words.split(' '), [""], letters).unwrap()
}

#[test]
fn order_duplicates_case_and_blanks_make_no_difference() {
    let messy =
        WordList::new("\u{feff}Slate\r\n\r\n CRANE \ncrane".lines(), ["", "slate", "audio"]);
    for list in
        [messy.unwrap(), WordList::new(["crane", "slate"], vec![String::from("audio")]).unwrap()]
    {
        assert!(list.answers().eq(["crane", "slate"]));
        assert_eq!(list.letters().collect::<String>(), "acdeilnorstu");
        assert_eq!((list.length(), list.codes().unwrap().guesses().len()), (5, 3));
    }
    for words in ["ёж еж", "еж ёж"] {
        assert!(with_letters(words, &[&["е", "ё"]]).answers().eq(["еж"]));
    }
}

#[test]
fn a_word_is_found_however_it_is_typed() {
    for (words, typed, found) in [
        ("école", " E\u{301}CO\u{200b}LE\r\n", "école"),
        ("crane", "ＣＲＡＮＥ", "crane"),
        ("crane", "c-r-a-n-e", "crane"),
        ("10007", "١،٠،٠،٠،٧", "10007"),
        ("12+35=47", "12 + 35 = 47", "12+35=47"),
        ("47-35=12", "47 − 35 ＝ 12", "47-35=12"),
        ("BALIK BİLGİ", "BALIK", "balık"),
        ("balık bilgi", "BİLGİ", "bilgi"),
        ("σοφός", "σοφόσ", "σοφός"),
        ("לבנים", "לבנימ", "לבנים"),
        ("ךםןףץ", "כמנפצ", "ךםןףץ"),
        ("ﬁne", "fine", "fine"),
        ("\u{f0c}\u{f40}", "\u{f0b}\u{f40}", "\u{f0b}\u{f40}"),
        ("ガラス", "ｶﾞﾗｽ", "ガラス"),
        ("한국", "\u{1112}\u{1161}\u{11ab}\u{1100}\u{116e}\u{11a8}", "한국"),
        ("\u{958}लमी", "क\u{93c}लमी", "\u{958}लमी"),
        ("J\u{30c}a", "ǰa", "ǰa"),
    ] {
        let list = list(words);
        assert_eq!(list.find(typed), Ok(found));
        assert_eq!(list.tiles(typed).unwrap().len(), list.length(), "{typed}");
    }
}

#[test]
fn a_syllable_or_a_letter_with_a_sign_is_one_tile() {
    assert_eq!(list("한국").tiles("한국").unwrap(), ["한", "국"]);
    // In Tamil, a two-part vowel sign may be stored as one character or as two.
    assert_eq!(
        list("\u{b95}\u{bc6}\u{bbe}").tiles("\u{b95}\u{bca}").unwrap(),
        ["\u{b95}", "\u{bca}"]
    );
}

#[test]
fn a_special_letter_may_have_several_characters_and_names() {
    let welsh = with_letters("chosang mochang", &[&["ch"], &["ng"]]);
    let marks = WordGame::new(&welsh, "chosang").unwrap().play("MOCHANG").unwrap();
    assert_eq!(marks.to_string(), "-GYGG");
    assert!(welsh.letters().eq(["a", "ch", "m", "ng", "o", "s"]));
    assert_eq!((welsh.tiles("moc"), welsh.tiles("")), (Ok(vec!["m", "o"]), Ok(vec![])));

    assert!(with_letters("ab", &[&["ch"]]).letters().eq(["a", "b", "ch"]));

    let russian = with_letters("ёжики", &[&["е", "ё"]]);
    assert_eq!((russian.find("ЕЖИКИ"), russian.tiles("Ё")), (Ok("ёжики"), Ok(vec!["е"])));

    let jamo: &[&[&str]] = &[
        &["ㅎ", "\u{1112}"],
        &["ㅏ", "\u{1161}"],
        &["ㄴ", "\u{1102}", "\u{11ab}"],
        &["ㄱ", "\u{1100}", "\u{11a8}"],
        &["ㅜ", "\u{116e}"],
    ];
    let korean = with_letters("한국", jamo);
    assert_eq!(korean.tiles("한국").unwrap(), ["ㅎ", "ㅏ", "ㄴ", "ㄱ", "ㅜ", "ㄱ"]);
    assert_eq!(korean.find("ㅎㅏㄴㄱㅜㄱ"), Ok("한국"));
}

#[test]
fn a_refused_word_gets_its_cause() {
    let list = WordList::new(["слово", "pizza"], [""]).unwrap();
    for (typed, message) in [
        ("zzzzz", "zzzzz is not in the list"),
        ("слоvо", r#""v" at place 4 is not a letter of this game"#),
        ("сло\x1bо", r#""\u{1b}" at place 4 is not a letter of this game"#),
        ("cat", "the word needs 5 letters, but this has 3"),
        ("", "the word needs 5 letters, but this has 0"),
        (&"z".repeat(1024), "the word needs 5 letters, but this has 1024"),
        (&"z".repeat(100_000_000), "the text is too long: over 1024 bytes"),
    ] {
        assert_eq!(list.find(typed).unwrap_err().to_string(), message);
    }
    assert!(matches!(list.tiles("zv"), Err(WordError::NotALetter { position: 1, .. })));
    assert!(matches!(list.tiles("zzzzzz"), Err(WordError::WrongLength { found: 6, .. })));
    assert_eq!(list.tiles("zzzzz").unwrap().len(), 5);
    assert_eq!(self::list("น้ำ").find("้้้").unwrap_err().to_string(), "้้้ is not in the list");
}

#[test]
fn a_bad_list_is_refused_with_its_cause() {
    let refusal = |answers: &[&str], guesses: &[&str], letters: &[&[&str]]| {
        WordList::with_letters(answers, guesses, letters).unwrap_err().to_string()
    };
    let long = "x".repeat(65);
    for (found, wanted) in [
        (refusal(&["", " "], &["crane"], &[]), "the list has no answers"),
        (
            refusal(&["word", "crane", "slate"], &[], &[]),
            r#"answer 1, "word", has a length of 4, not 5"#,
        ),
        (refusal(&["crane", "cat"], &[], &[]), r#"answer 2, "cat", has a length of 3, not 5"#),
        (
            refusal(&["crane"], &["", "cat", "dog"], &[]),
            r#"guess 2, "cat", has a length of 3, not 5"#,
        ),
        (refusal(&["crane"], &["cat"], &[]), r#"guess 1, "cat", has a length of 3, not 5"#),
        (refusal(&["a"], &["b", &long], &[]), r#"guess 2, "xxx"#),
        (refusal(&[&"é".repeat(50_000_000)], &[], &[]), r#"answer 1, "ééé"#),
        (refusal(&["a"], &[], &[&["ch"], &[]]), "special letter 2 has a blank name"),
        (refusal(&["a"], &[], &[&["ch", " "]]), "special letter 1 has a blank name"),
        (refusal(&["a"], &[], &[&["е", "ё"], &["э", "Ё"]]), r#"two letters have the name "Ё""#),
        (refusal(&["a"], &[], &[&["ch"], &["CH"]]), r#"two letters have the name "ch""#),
    ] {
        assert!(found.starts_with(wanted), "{found}");
    }
    assert_eq!(list(&long[1..]).length(), 64);

    // An entry that is too long to type must not be cut down to a word.
    let padded = |bytes: usize| format!("a{}bc", " ".repeat(bytes - 3));
    assert!(WordList::new([padded(1024)], [""]).unwrap().answers().eq(["abc"]));
    assert!((1025..1030).all(|bytes| WordList::new([padded(bytes)], [""]).is_err()));
}

#[test]
fn a_list_may_reach_its_limits_but_not_pass_them() {
    let numbers = |count| (0..count).map(|number: u32| format!("{number:06x}"));
    assert_eq!(WordList::new(numbers(1 << 20), numbers(9)).unwrap().answers().len(), 1 << 20);
    for error in
        [WordList::new(["000000"], numbers((1 << 20) + 1)), WordList::new(["a"], iter::repeat("a"))]
    {
        assert!(matches!(error, Err(WordListError::TooManyWords { limit: 1_048_576, .. })));
    }
    let letters = |count| ('\u{f0000}'..).take(count).map(String::from);
    let most = WordList::new(letters(65_535), [""]).unwrap();
    assert_eq!((most.letters().count(), most.find("\u{ffffe}")), (65_535, Ok("\u{ffffe}")));
    let error = WordList::new(letters(65_536), [""]);
    assert!(matches!(error, Err(WordListError::TooManyLetters { limit: 65_535, .. })));
}

#[test]
fn a_list_has_codes_only_if_it_fits_rules() {
    let letters = |count| WordList::new(('一'..).take(count).map(String::from), [""]).unwrap();
    assert!([letters(1), letters(36), list("abcdefghij")].iter().all(|it| it.codes().is_some()));
    assert!([letters(37), letters(258), list("abcdefghijk")].iter().all(|it| it.codes().is_none()));

    let list = WordList::new(["ёж", "уж"], ["да"]).unwrap();
    let codes = list.codes().unwrap();
    assert!(codes.guesses().iter().map(ToString::to_string).eq(["10", "32", "42"]));
    assert_eq!((codes.secrets().count(), codes.word(codes.code("УЖ").unwrap())), (2, Some("уж")));
    assert_eq!(codes.word(crate::common::guess(codes.secrets().rules(), "00")), None);
}

#[test]
fn a_list_deals_as_candidates_do() {
    let all = Candidates::new(Rules::PNZ).unwrap();
    let spell = |secret: Secret| secret.reveal().to_string();
    let list = WordList::new(all.iter().rev().map(spell), ["000"]).unwrap();
    assert!((0..2000).step_by(37).all(|day| list.deal(42, day) == spell(all.deal(42, day))));
}
