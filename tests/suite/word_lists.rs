//! Lists of words: their letters, their spelling and their limits.

use std::iter;

use strikeball::words::{Spelling, WordError, WordGame, WordList, WordListError};
use strikeball::{Candidates, Rules, Secret};

fn list(words: &str) -> WordList {
    WordList::new(words.split(' '), [""]).unwrap()
}

fn with_spelling(words: &str, spelling: &Spelling) -> WordList {
    WordList::with_spelling(words.split(' '), [""], spelling).unwrap()
}

/// A list for a keyboard with these keys, or a plain list if there are none.
fn with_keys(words: &str, keys: &str) -> WordList {
    if keys.is_empty() {
        list(words)
    } else {
        with_spelling(words, &Spelling::keyboard(keys.split(' ')))
    }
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
        assert!(
            with_spelling(words, &Spelling::default().with_rule("ё", "е")).answers().eq(["еж"])
        );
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
        ("がらす", "か゛らす", "がらす"),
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
fn any_digits_apostrophes_and_final_forms_find_a_word() {
    for (words, keys, found, typed) in [
        ("м'ясо", "", "м'ясо", "м’ясо мʼясо м`ясо"),
        ("м’ясо", "", "м’ясо", "м'ясо мʼясо"),
        ("м'ясо б’єте зʼїсь", "", "б’єте", "б'єте бʼєте"),
        ("c'hoar", "c'h o a r", "c'hoar", "C’HOAR"),
        ("c’hoar", "c’h o a r", "c’hoar", "c'hoar"),
        ("١٢٣", "", "١٢٣", "123 ۱۲۳ 1,2,3"),
        ("4−1=3", "", "4−1=3", "4-1=3"),
        ("4-1=3", "", "4-1=3", "4ー1=3"),
        ("ατσ", "α τσ", "ατσ", "ΑΤΣ ατς"),
        ("ατς", "Α ΤΣ", "ατς", "ατσ"),
    ] {
        let list = with_keys(words, keys);
        for typed in typed.split(' ') {
            assert_eq!(list.find(typed), Ok(found), "{typed}");
        }
    }
    // A list that mixes apostrophes has one letter for them, and an added guess does not rename it.
    assert_eq!(list("м'ясо б’єте").tiles("б’").unwrap(), ["б", "'"]);
    assert_eq!(WordList::new(["б’єте"], ["м'ясо"]).unwrap().tiles("м'").unwrap(), ["м", "’"]);
}

#[test]
fn the_long_vowel_mark_of_japanese_is_a_letter() {
    assert!(matches!(list("ビル").find("ビール"), Err(WordError::WrongLength { found: 3, .. })));
    assert!(list("ビール").find("ビ-ル").is_err());
    assert_eq!(list("ビール").find("ﾋﾞ-ｰ-ﾙ"), Ok("ビール"));
}

#[test]
fn a_list_is_turkish_only_if_its_answers_are() {
    let english = ["LIGHT", "PIANO", "PLANT"];
    for answers in [english.map(String::from), english.map(str::to_lowercase)] {
        let list = WordList::new(answers, ["İZMİR", "ılgaz"]).unwrap();
        assert!(list.answers().eq(["light", "piano", "plant"]));
        let found = ["LIGHT", "İZMİR", "ILGAZ"].map(|typed| list.find(typed).unwrap());
        assert_eq!(found, ["light", "izmir", "ılgaz"]);
    }
    let has_dotless = |others: u32| {
        let words = (0..others).map(|number| format!("I{number:04}")).chain(["İZMİR".into()]);
        WordList::new(words, [""]).unwrap().letters().any(|letter| letter == "ı")
    };
    assert_eq!([19, 20, 2000].map(has_dotless), [true, false, false]);
    // These answers are read alike either way, so the guesses decide.
    assert_eq!(WordList::new(["KALEM"], ["BALIK", "BİLGİ"]).unwrap().find("balık"), Ok("balık"));
    assert_eq!(WordList::new(["CRANE"], ["LIGHT"]).unwrap().find("light"), Ok("light"));
    // Outside Turkish, a capital is read as dotless only if no word has it with a dot.
    assert_eq!(WordList::new(["ilik"], ["ılık"]).unwrap().find("ILIK"), Ok("ilik"));
}

#[test]
fn a_letter_is_not_turned_into_other_letters() {
    for (word, length) in [("jap´iy", 6), ("o´zbek", 6), ("բարև", 4), ("kʷa", 3), ("½+½=1", 5)]
    {
        assert_eq!((list(word).find(word), list(word).length()), (Ok(word), length));
    }
    assert!(list("2²+5=9 22+5=9").answers().eq(["22+5=9", "2²+5=9"]));
    assert_eq!(list("2²+5=9").find("２²＋５＝９"), Ok("2²+5=9"));
}

#[test]
fn a_fused_letter_and_its_parts_are_the_same_letter() {
    for (fused, parts) in [("\u{95b}", "ज\u{93c}"), ("\u{e33}", "\u{e4d}\u{e32}")] {
        let list = list(&format!("क{fused}म कम{parts} कमल"));
        assert_eq!(list.tiles(&format!("कम{parts}")).unwrap(), ["क", "म", fused]);
        assert_eq!(list.find(&format!("क{parts}म")).unwrap(), format!("क{fused}म"));
        // Here the answers have it only as two letters, and a guess does not change that.
        let list = WordList::new([format!("क{parts}")], [format!("म{fused}")]).unwrap();
        assert_eq!(list.tiles(&format!("म{fused}")).unwrap().len(), 3);
        let named = with_spelling(
            &format!("क{fused} म{parts}"),
            &Spelling::default().with_rule(parts, "x"),
        );
        assert_eq!(named.tiles(fused).unwrap(), ["x"]);
    }
}

#[test]
fn every_start_of_a_word_has_tiles() {
    let hungarian = "a b d dzs i r z";
    for (words, keys, typed) in [
        ("कम\u{95b} जलम", "", "कमज\u{93c}"),
        ("कम\u{95b}", "", "कमज\u{93c}"),
        ("น้ำ", "", "น้\u{e4d}\u{e32}"),
        ("bridzs dabz", hungarian, "bridzs"),
        ("ac'h", "a c'h", "ac’h"),
        ("été", "", "e\u{301}te\u{301}"),
        ("한국", "", "\u{1112}\u{1161}\u{11ab}\u{1100}\u{116e}\u{11a8}"),
    ] {
        let list = with_keys(words, keys);
        assert!(list.find(typed).is_ok());
        for (end, _) in typed.char_indices() {
            assert!(list.tiles(&typed[..end]).is_ok(), "{}", &typed[..end]);
        }
    }
    assert_eq!(with_keys("bridzs dabz", hungarian).tiles("bridz").unwrap(), ["b", "r", "i"]);
}

#[test]
fn joiners_stay_in_the_spelling_and_other_invisible_characters_are_dropped() {
    for (word, length) in [("می\u{200c}روم", 5), ("ශ්\u{200d}රී", 4)] {
        let (list, plain) = (list(word), word.replace(['\u{200c}', '\u{200d}'], ""));
        assert_eq!(
            (list.find(&plain), list.find(word), list.length()),
            (Ok(word), Ok(word), length)
        );
        assert_eq!(list.written_tiles(&plain).unwrap().concat(), word);
    }
    assert!(list("cra\u{200d}ne \u{200c}slate").answers().eq(["crane", "slate"]));
    let unseen =
        "\u{e0100}\u{180b}\u{3164}\u{206a}\u{115f}\u{17b4}\u{ffa0}\u{1d173}\u{fff0}\u{1bca0}";
    for unseen in unseen.chars() {
        assert!(list(&format!("葛{unseen}城")).answers().eq(["葛城"]));
        assert_eq!(list("葛城").find(&format!("葛{unseen}城")), Ok("葛城"));
    }
}

#[test]
fn a_list_that_needs_a_spelling_says_so() {
    let error = WordList::new(["मुक्तिवादी", "नमस्कार"], [""]).unwrap_err().to_string();
    assert!(error.ends_with("7, not 10; a `Spelling` says what counts as one letter"), "{error}");
    assert!(WordList::new(["ab", "c"], [""]).unwrap_err().to_string().ends_with("1, not 2"));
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
fn a_letter_may_have_several_characters_and_spellings() {
    let welsh = with_keys("chosang mochang", "a ch m ng o s");
    let marks = WordGame::new(&welsh, "chosang").unwrap().play("MOCHANG").unwrap();
    assert_eq!(marks.to_string(), "-GYGG");
    assert!(welsh.letters().eq(["a", "ch", "m", "ng", "o", "s"]));
    assert_eq!((welsh.tiles("moc"), welsh.tiles("")), (Ok(vec!["m", "o"]), Ok(vec![])));

    assert!(with_keys("ab", "a b ch").letters().eq(["a", "b", "ch"]));

    let russian = with_spelling("ёжики", &Spelling::default().with_rule("ё", "е"));
    assert_eq!((russian.find("ЕЖИКИ"), russian.tiles("Ё")), (Ok("ёжики"), Ok(vec!["е"])));

    let korean = with_keys("한국", "ㅎ ㅏ ㄴ ㄱ ㅜ");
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
        (&"z".repeat(1025), "the text is too long: over 1024 bytes"),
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
    let refusal = |answers: &[&str], guesses: &[&str]| {
        WordList::new(answers, guesses).unwrap_err().to_string()
    };
    let long = "x".repeat(65);
    for (found, wanted) in [
        (refusal(&["", " "], &["crane"]), "the list has no answers"),
        (
            refusal(&["word", "crane", "slate"], &[]),
            r#"answer 1, "word", has a length of 4, not 5"#,
        ),
        (refusal(&["crane", "cat"], &[]), r#"answer 2, "cat", has a length of 3, not 5"#),
        (refusal(&["crane"], &["", "cat", "dog"]), r#"guess 2, "cat", has a length of 3, not 5"#),
        (refusal(&["crane"], &["cat"]), r#"guess 1, "cat", has a length of 3, not 5"#),
        (refusal(&["a"], &["b", &long]), r#"guess 2, "xxx"#),
        (refusal(&[&"é".repeat(513)], &[]), r#"answer 1, "ééé"#),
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
