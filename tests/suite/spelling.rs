//! Keyboards, clusters and rules, against the naive keyboard.

use std::iter;

use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};
use strikeball::Marks;
use strikeball::words::{Spelling, WordError, WordGame, WordList, WordListError};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::common::naive_spelling::Keyboard;
use crate::common::seeded;

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const KORDLE: &str = "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ";

fn keyboard(keys: &str) -> Spelling {
    Spelling::keyboard(keys.split(""))
}

fn list(words: &str, spelling: &Spelling) -> WordList {
    WordList::with_spelling(words.split(' '), [""], spelling).unwrap()
}

fn marks(list: &WordList, secret: &str, guess: &str) -> String {
    WordGame::new(list, secret).unwrap().play(guess).unwrap().to_string()
}

#[test]
fn a_word_is_typed_without_its_accents_and_shown_with_them() {
    let list = list("ações cacos", &keyboard(LATIN));
    assert_eq!((&*marks(&list, "ações", "cacos"), list.find("ACOES")), ("YY-YG", Ok("ações")));
    assert_eq!(list.written_tiles("ACOES").unwrap(), ["a", "ç", "õ", "e", "s"]);
    assert_eq!((list.tiles("k"), list.letters().collect()), (Ok(vec!["k"]), LATIN.to_owned()));
    let mut game = WordGame::new(&list, "cacos").unwrap();
    game.play("ações").unwrap();
    assert_eq!(game.grid().best_mark("Ç"), Some(strikeball::Mark::Ball));
}

#[test]
fn an_accent_that_a_key_has_makes_another_letter() {
    let spanish = list("niños pérez enfer", &keyboard(&format!("{LATIN}ñ")));
    assert!(matches!(spanish.find("ninos"), Err(WordError::NotInList { .. })));
    assert_eq!(
        (spanish.find("NIÑOS"), &*marks(&spanish, "pérez", "enfer")),
        (Ok("niños"), "Y--GY")
    );
    assert_eq!(spanish.tiles("ã").unwrap(), ["a"]);

    let vietnamese = list("ậăãđ", &keyboard("aâăđ"));
    assert_eq!(vietnamese.tiles("ẬĂÃĐ").unwrap(), ["â", "ă", "a", "đ"]);
    let guarani = list("g\u{303}g\u{331}", &Spelling::keyboard(["g", "g\u{303}"]));
    assert_eq!(guarani.tiles("G\u{303}G").unwrap(), ["g\u{303}", "g"]);
}

#[test]
fn a_rule_gives_no_letter_or_one_or_several() {
    let spelling = keyboard(LATIN).with_rule("Œ", "oe").with_rule("·", "").with_rule("ø", "O");
    let list = list("cœur al·lès ·sǿren", &spelling.with_rule("þ", "œ"));
    assert_eq!(list.written_tiles("COEUR").unwrap(), ["c", "o", "e", "u", "r"]);
    assert_eq!(list.written_tiles("alles").unwrap(), ["a", "l·", "l", "è", "s"]);
    assert_eq!(list.written_tiles("soren").unwrap(), ["·s", "ǿ", "r", "e", "n"]);
    assert_eq!(list.find("cþur"), Ok("cœur"));

    let chinese = self::list("當然", &Spelling::clusters().with_rule("當", "当"));
    assert_eq!((chinese.find("当然"), chinese.tiles("當")), (Ok("當然"), Ok(vec!["当"])));
    let hindi = Spelling::clusters().with_rule("\u{93c}", "").with_rule("ँ", "ं");
    assert_eq!(self::list("\u{95b}ाँम", &hindi).tiles("ज़ाँम").unwrap(), ["जां", "म"]);
}

#[test]
fn a_character_with_no_key_is_refused_with_its_word() {
    let refusal = |answer, guess| WordList::with_spelling([answer], ["", guess], &keyboard(LATIN));
    assert_eq!(
        refusal("Größe", "").unwrap_err().to_string(),
        r#"answer 1, "größe", has "ß", which is not a key; add that key, or use `with_rule`"#
    );
    for guess in ["a-b", "\u{301}ab", "a한", "aςb"] {
        let error = refusal("ab", guess);
        assert!(matches!(error, Err(WordListError::NotALetter { index: 1, is_answer: false, .. })));
    }
    let list = list("grose", &keyboard(LATIN));
    assert!(matches!(list.find("größe"), Err(WordError::NotALetter { position: 3, .. })));
    assert_eq!(list.find("g-r-o-s-e"), Ok("grose"));
}

#[test]
fn a_final_form_is_its_usual_form() {
    let greek = list("λόγος", &keyboard("αβγδεζηθικλμνξοπρστυφχψω"));
    assert_eq!(greek.written_tiles("ΛΟΓΟΣ").unwrap(), ["λ", "ό", "γ", "ο", "ς"]);
    assert_eq!(greek.tiles("ΛΟΓΟΣ").unwrap(), ["λ", "ο", "γ", "ο", "σ"]);
}

#[test]
fn a_capital_i_is_dotless_exactly_if_that_is_a_key() {
    for keys in ["ıilk", "IİLK"] {
        let turkish = list("ılık ilik", &keyboard(keys));
        assert_eq!([turkish.find("ILIK"), turkish.find("İLİK")], [Ok("ılık"), Ok("ilik")]);
    }
    assert!(list("ILIK İLKİ", &keyboard("ILK")).answers().eq(["ilik", "ilki"]));
}

#[test]
fn a_key_may_have_several_characters_and_any_apostrophe() {
    let list = list("c’hoar llaor", &Spelling::keyboard(["c'h", "ll", "l", "a", "o", "r"]));
    assert_eq!(list.written_tiles("CʼHOAR").unwrap(), ["c’h", "o", "a", "r"]);
    assert_eq!((list.tiles("lll"), list.tiles("ac’")), (Ok(vec!["ll", "l"]), Ok(vec!["a"])));
    // A key that is only begun has no tile yet, but any other part of a key is a mistake.
    for typed in ["ah", "a'h", "acx"] {
        assert!(matches!(list.tiles(typed), Err(WordError::NotALetter { .. })), "{typed}");
    }
}

#[test]
fn a_character_that_stands_for_a_key_is_that_key() {
    assert_eq!(list("١٢٣", &keyboard("123")).tiles("١٢٣").unwrap(), ["1", "2", "3"]);
    // Of several keys that it could stand for, it is the plainest, in any order of the keys.
    for keys in ["a'’", "a’'"] {
        assert!(list("a`", &keyboard(keys)).letters().eq(["'", "a", "’"]));
        assert_eq!(list("a`", &keyboard(keys)).tiles("a`").unwrap(), ["a", "'"]);
    }
}

#[test]
fn korean_is_played_in_the_jamo_of_its_keyboard() {
    let kordle = list("예상 한국 남침", &keyboard(KORDLE));
    assert_eq!(kordle.written_tiles("예상").unwrap(), ["ㅇ", "ㅕ", "ㅣ", "ㅅ", "ㅏ", "ㅇ"]);
    assert_eq!(marks(&kordle, "한국", "남침"), "YG----");
    assert_eq!([kordle.find("ㅎㅏㄴㄱㅜㄱ"), kordle.find("ㅇㅖ상")], [Ok("한국"), Ok("예상")]);

    let all: String = ('ㄱ'..='ㅣ').collect();
    let list = list("감싸 가곡", &keyboard(&all));
    assert_eq!((list.length(), &*marks(&list, "감싸", "가곡")), (5, "GG---"));

    for keys in [KORDLE, &all, &format!("{KORDLE}ㅐㅔㄲ")] {
        let naive = Keyboard { keys: keys.chars().map(String::from).collect(), rules: Vec::new() };
        let list = self::list(&"ㄱ".repeat(9), &keyboard(keys));
        for syllable in ('가'..='힣').map(String::from) {
            assert_eq!(list.tiles(&syllable).unwrap(), naive.letters(&syllable).unwrap());
        }
    }
}

#[test]
fn a_thai_mark_joins_the_tile_before_it() {
    let keys: String = ('ก'..='ฮ').chain("ะาำเแโใไ".chars()).collect();
    let list = list("ประเทศ กรุงเทพ น้ำประปา", &keyboard(&keys).with_rule("ปา", "า"));
    assert_eq!(marks(&list, "ประเทศ", "กรุงเทพ"), "-G-GG-");
    assert_eq!(list.written_tiles("กรงเทพ").unwrap()[1], "รุ");
    assert_eq!(list.find("น้\u{e4d}าประปา"), Ok("น้ำประปา"));
}

#[test]
fn a_mark_that_is_a_key_is_a_letter() {
    let list = list("ऩाम \u{95b}ाम", &keyboard("नजमा"));
    assert_eq!(list.written_tiles("नाम").unwrap(), ["ऩ", "ा", "म"]);
    assert_eq!(list.written_tiles("जाम").unwrap(), ["\u{95b}", "ा", "म"]);
    assert_eq!(self::list("கொ", &keyboard("க\u{bc6}\u{bbe}")).length(), 3);
}

#[test]
fn a_cluster_is_a_character_and_the_marks_after_it() {
    let tamil = list("பனிக்கூழ் கனிப்பால்", &Spelling::clusters());
    assert_eq!(marks(&tamil, "பனிக்கூழ்", "கனிப்பால்"), "-G---");
    let hindi = list("मुक्तिवादी \u{95b}ाकमलक", &Spelling::clusters());
    assert_eq!(hindi.tiles("मुक्तिवादी").unwrap(), ["मु", "क्", "ति", "वा", "दी"]);
    assert_eq!(hindi.tiles("मुक्त").unwrap(), ["मु", "क्"]);
    assert_eq!(hindi.written_tiles("ज\u{93c}ाकमलक").unwrap()[0], "\u{95b}ा");
    let sinhala = list("ශ්\u{200d}රී", &Spelling::clusters());
    assert_eq!(sinhala.written_tiles("ශ්රී").unwrap(), ["ශ්\u{200d}", "රී"]);
    assert_eq!(list("น้ำ", &Spelling::clusters()).tiles("น้ำ").unwrap(), ["น้", "ำ"]);
}

#[test]
fn a_bad_rule_is_refused_with_its_cause() {
    let with = |rules: &[[&str; 2]]| {
        let spelling = rules.iter().fold(keyboard(LATIN), |it, [a, b]| it.with_rule(a, b));
        WordList::with_spelling(["ab"], [""], &spelling).map(drop).map_err(|it| it.to_string())
    };
    for (rules, message) in [
        (&[["", "a"], ["a", "b"]][..], "rule 1 replaces nothing"),
        (&[["ß", "ss"], ["\u{200d} ", ""]], "rule 2 replaces nothing"),
        (&[["A", "ab"]], r#"rule 1 replaces "a", which already has a key or a rule"#),
        (&[["ß", "ss"], ["ẞ", "s"]], r#"rule 2 replaces "ß", which already has a key or a rule"#),
        (&[["ß", "ßs"]], r#"rule 1 gives "ß", which is not a key"#),
        (&[["æ", "œ"], ["œ", "æ"]], r#"rule 1 gives "œ", which is not a key"#),
    ] {
        assert_eq!(with(rules).unwrap_err(), message);
    }
    assert_eq!(with(&[["a", "a"], ["ß", "ss"], ["ß", "SS"], ["é", "éé"], ["cd", "cdcd"]]), Ok(()));
}

#[test]
fn a_huge_keyboard_or_letter_gets_a_result_or_an_error() {
    let keys =
        |count| ('\u{20000}'..='\u{2a6df}').chain('\u{f0000}'..).take(count).map(String::from);
    let with = |spelling| WordList::with_spelling(["\u{20000}"], [""], &spelling);
    assert_eq!(with(Spelling::keyboard(keys(65_535))).unwrap().letters().count(), 65_535);
    for spelling in [keys(65_536), keys(100_000)].map(Spelling::keyboard) {
        assert!(matches!(with(spelling), Err(WordListError::TooManyLetters { .. })));
    }
    let endless = Spelling::keyboard(iter::repeat("\u{20000}"));
    assert!(matches!(with(endless), Err(WordListError::TooManyLetters { .. })));
    assert!(with(Spelling::keyboard(iter::repeat_n("\u{20000}", 4 * 65_535))).is_ok());
    // A rule that is longer than any word matches none, not even the longest.
    let rules = keyboard("a").with_rule("b", "").with_rule(&"b".repeat(5000), "a");
    let longest = list("a", &rules).tiles(&"b".repeat(1024)).map(|tiles| tiles.len());
    assert_eq!(longest, Ok(0));
    assert!(matches!(with(keyboard("")), Err(WordListError::NotALetter { .. })));

    let marked = |marks| format!("á{}", "\u{301}".repeat(marks));
    for spelling in
        [keyboard("a"), Spelling::clusters(), keyboard("a").with_rule(&marked(5000), "a")]
    {
        assert_eq!(
            list(&marked(500), &spelling).written_tiles(&marked(500)).unwrap(),
            [marked(500)]
        );
        let error = WordList::with_spelling([marked(1000)], [""], &spelling);
        assert!(matches!(error, Err(WordListError::TooLong { .. })));
    }
    let long = keyboard("a").with_rule("b", &"a".repeat(64));
    let error = WordList::with_spelling(["b".repeat(1000)], [""], &long);
    assert!(matches!(error, Err(WordListError::TooLong { .. })));
}

/// Pieces of words. The letters of `ll` and `ch` are not keys by themselves.
const BARE: &[&str] = &["a", "e", "o", "n", "u", "σ", "и", "ㄱ", "ㅏ", "ㅣ", "ㅗ"];
const MORE_KEYS: &[&str] =
    &["ñ", "â", "ê", "é", "ü", "й", "ẹ", "n\u{308}", "ll", "ch", "ㅐ", "ㄲ", "ㅘ"];
const OTHERS: &[&str] = &["ậ", "ế", "ã", "ǖ", "ö", "œ", "ǣ", "ѝ", "개", "꽉", "괘", "·"];
const ACCENTS: &[&str] = &["", "", "", "\u{301}", "\u{323}", "\u{302}\u{303}", "\u{331}"];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_word_is_read_as_the_naive_keyboard_reads_it_however_it_is_typed(
        more_keys in prop::sample::subsequence(MORE_KEYS, 0..=MORE_KEYS.len()),
        rules in prop::sample::subsequence(&[["œ", "oe"], ["æ", "a"], ["·", ""], ["ö", "oe"]], 2..=4),
        words in prop::collection::vec(
            prop::collection::vec(
                (prop::sample::select([BARE, BARE, MORE_KEYS, OTHERS].concat()), prop::sample::select(ACCENTS)),
                1..5,
            ),
            12,
        ),
    ) {
        let keys = [BARE, &more_keys].concat();
        let spelling = rules.iter().fold(Spelling::keyboard(&keys), |it, [a, b]| it.with_rule(a, b));
        let naive = Keyboard {
            keys: keys.into_iter().map(String::from).collect(),
            rules: rules.iter().map(|rule| rule.map(String::from)).collect(),
        };
        let mut read: Vec<(String, Vec<String>)> = Vec::new();
        for pieces in words {
            let word: String = pieces.iter().flat_map(|&(a, b)| [a, b]).collect::<String>().nfc().collect();
            match (naive.letters(&word), WordList::with_spelling([&word], [""], &spelling)) {
                (Some(letters), Ok(_)) => read.push((word, letters)),
                (Some(letters), Err(WordListError::NoAnswers)) => prop_assert!(letters.is_empty()),
                (letters, list) => prop_assert!(letters.is_none() && list.is_err(), "{word}"),
            }
        }
        for (secret, held) in &read {
            let alike = || read.iter().filter(|(_, letters)| letters.len() == held.len());
            let list = WordList::with_spelling(alike().map(|it| &it.0), [""], &spelling).unwrap();
            for (word, letters) in alike() {
                let wanted = Marks::of(held, letters).unwrap();
                let forms = [word.clone(), word.nfd().collect(), word.to_uppercase(), letters.join("-")];
                for typed in &forms {
                    prop_assert_eq!(&list.tiles(typed).unwrap(), letters);
                    prop_assert_eq!(WordGame::new(&list, secret).unwrap().play(typed), Ok(wanted));
                }
                prop_assert!(forms[..2].iter().all(|typed| list.find(typed) == Ok(word)));
                let chars: Vec<_> = word.chars().collect();
                let is_split = |cluster: &[char]| {
                    naive.letters(&cluster.iter().collect::<String>()).is_some_and(|it| it.len() > 1)
                };
                if !chars.chunk_by(|_, &next| is_combining_mark(next)).any(is_split) {
                    prop_assert_eq!(&list.written_tiles(word).unwrap().concat(), word);
                }
            }
        }
    }
}
