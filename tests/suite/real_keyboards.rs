//! Keyboards, input methods and encodings as people really have them.

use strikeball::words::{Spelling, WordError, WordGame, WordList, WordListError};

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

fn keyboard(keys: impl IntoIterator<Item = char>) -> Spelling {
    Spelling::keyboard(keys.into_iter().map(String::from))
}

fn list(words: &str, spelling: &Spelling) -> WordList {
    WordList::with_spelling(words.split(' '), [""], spelling).unwrap()
}

fn marks(secret: &str, guess: &str, spelling: &Spelling) -> String {
    let list = list(&format!("{secret} {guess}"), spelling);
    WordGame::new(&list, secret).unwrap().play(guess).unwrap().to_string()
}

#[test]
fn a_final_form_is_its_usual_letter_even_if_it_has_a_key() {
    for (keys, secret, guess, wanted) in
        [('א'..='ת', "חניקה", "גופתן", "----Y"), ('α'..='ω', "σοφια", "γελας", "---YY")]
    {
        let spelling = keyboard(keys);
        assert_eq!(
            [marks(secret, guess, &spelling), marks(secret, guess, &Spelling::default())],
            [wanted; 2]
        );
        assert!(list(guess, &spelling).letters().all(|letter| !"ςךםןףץ".contains(letter)));
        assert_eq!(list(guess, &spelling).written_tiles(guess).unwrap().concat(), guess);
    }
}

#[test]
fn a_rule_may_name_a_key() {
    let spelling = keyboard(LATIN.chars().chain(['ç'])).with_rule("č", "çç").with_rule("ç", "c");
    assert_eq!(marks("desço", "clase", &spelling), "Y--YY");
    let list = list("desço", &spelling);
    assert_eq!((list.letters().collect(), list.tiles("čḉ")), (LATIN.to_owned(), Ok(vec!["c"; 3])));
    for clash in [spelling.with_rule("ç", "s"), keyboard(['a']).with_rule("a", "aa")] {
        assert!(matches!(
            WordList::with_spelling(["a"], [""], &clash),
            Err(WordListError::RuleClash { .. })
        ));
    }
}

#[test]
fn rules_that_double_each_other_are_refused_at_the_length_of_a_word() {
    for (start, unit) in
        [(keyboard(['a']), 'a'), (Spelling::default(), 'a'), (Spelling::clusters(), '\u{301}')]
    {
        let names: Vec<_> = [unit].into_iter().chain('一'..).take(41).map(String::from).collect();
        let spelling =
            names.windows(2).fold(start, |it, pair| it.with_rule(&pair[1], &pair[0].repeat(2)));
        let error = WordList::with_spelling(["a"], [""], &spelling).unwrap_err();
        assert!(matches!(error, WordListError::RuleTooLong { index: 6 | 9, .. }), "{error}");
    }
    let longest = keyboard(['a']).with_rule("b", &"a".repeat(64));
    assert_eq!(list("b", &longest).length(), 64);
}

#[test]
fn a_winning_row_is_spelled_as_the_secret_is() {
    let list = list("élève élevé", &keyboard(LATIN.chars()));
    for secret in ["élève", "élevé"] {
        for typed in ["ELEVE", "élève", "élevé"] {
            let mut game = WordGame::new(&list, secret).unwrap();
            game.play(typed).unwrap();
            assert!(game.grid().rows().map(|row| row.word).eq([secret]));
        }
    }
}

#[test]
fn the_length_of_a_word_is_that_of_its_list() {
    let french = keyboard(LATIN.chars()).with_rule("œ", "oe");
    assert_eq!(["Cœurs\r\n", " "].map(|word| french.length_of(word)), [Ok(6), Ok(0)]);
    assert!(matches!(french.length_of("à-pic"), Err(WordError::NotALetter { position: 1, .. })));
    assert!(matches!(french.length_of(&"a".repeat(1025)), Err(WordError::TooLong { .. })));
    for spelling in
        [Spelling::default(), Spelling::clusters(), Spelling::default().with_rule("ß", "ss")]
    {
        for word in [
            "crane",
            "İNCİR",
            "Größe",
            "น้ำ",
            "\u{95b}मीन",
            "ज\u{93c}मीन",
            "l’eau",
            "한국",
            "അവൻ",
            "12+35=47",
        ] {
            assert_eq!(spelling.length_of(word), Ok(list(word, &spelling).length()), "{word}");
        }
    }
}

#[test]
fn the_default_spelling_is_that_of_a_plain_list() {
    for words in ["BALIK BİLGİ IRMAK", "l'eau d’eau", "น้ำ บ้า", "σοφός λόγος"]
    {
        let (plain, default) =
            (WordList::new(words.split(' '), [""]).unwrap(), list(words, &Spelling::default()));
        assert!(plain.letters().eq(default.letters()) && plain.answers().eq(default.answers()));
    }
    let turkish = list("BALIK BİLGİ", &Spelling::default().with_rule("I", "İ"));
    assert_eq!(
        (turkish.find("balik"), turkish.letters().collect()),
        (Ok("balık"), "abgikl".to_owned())
    );
}

#[test]
fn the_start_of_a_letter_is_accepted_as_an_input_method_shows_it() {
    let korean = list("한국 하나 닭발 달걀 과일", &Spelling::default());
    for (typed, tiles) in
        [("ㅎ", ""), ("하", "하"), ("한ㄱ", "한"), ("한구", "한"), ("고", ""), ("달갸", "달")]
    {
        assert_eq!(korean.tiles(typed).unwrap().concat(), tiles, "{typed}");
    }
    let open = list("하나 달기", &Spelling::default());
    assert_eq!([open.tiles("한"), open.tiles("닭")], [Ok(vec!["하"]), Ok(vec!["달"])]);
    assert!(["ㅋ", "한ㅋ", "핰", "ㅏ"].iter().all(|typed| korean.tiles(typed).is_err()));

    let yoruba = list("é", &keyboard(['é']));
    assert_eq!([yoruba.tiles("ẹ"), yoruba.tiles("ẹ\u{301}")], [Ok(vec![]), Ok(vec!["é"])]);
    let vietnamese = list("ậ", &Spelling::default());
    assert!(
        vietnamese.tiles("â").is_ok()
            && vietnamese.tiles("ă").is_err()
            && yoruba.tiles("ọ").is_err()
    );
}

#[test]
fn an_i_with_a_second_dot_is_an_i() {
    for spelling in [Spelling::default(), Spelling::clusters(), keyboard("cinrıbalk".chars())] {
        assert_eq!(list("incir balık", &spelling).find(&"İNCİR".to_lowercase()), Ok("incir"));
    }
}

#[test]
fn an_accent_may_stand_inside_a_key() {
    let dutch = Spelling::keyboard(["h", "i", "j", "ij", "o", "e", "oe"]);
    assert_eq!(list("híj", &dutch).written_tiles("hij").unwrap(), ["h", "íj"]);
    assert_eq!(
        ["hij\u{301}", "hoë", "hóé"].map(|word| dutch.length_of(word)),
        [Ok(2), Ok(3), Ok(2)]
    );
    assert_eq!(Spelling::keyboard(["h", "í", "i", "j", "ij"]).length_of("híj"), Ok(3));

    let hebrew = Spelling::keyboard(["ש", "ש\u{5c1}", "ל", "ו", "מ"]);
    let pointed = "ש\u{5b8}\u{5c1}לו\u{5b9}ם";
    assert_eq!(list(pointed, &hebrew).tiles(pointed).unwrap(), ["ש\u{5c1}", "ל", "ו", "מ"]);
}

#[test]
fn a_kana_sign_that_joins_nothing_is_shown_as_it_was_written() {
    let keys = list("あ゜ ぱ", &keyboard("あは゜".chars()));
    assert_eq!(
        (keys.written_tiles("あ゜"), keys.tiles("ぱ")),
        (Ok(vec!["あ", "゜"]), Ok(vec!["は", "゜"]))
    );
    assert_eq!(
        [keys.find("あ\u{309a}"), keys.find("あﾟ"), keys.find("は゜")],
        [Ok("あ゜"), Ok("あ゜"), Ok("ぱ")]
    );
    for spelling in [Spelling::default(), Spelling::clusters(), keyboard(['あ'])] {
        assert_eq!(list("あ゜", &spelling).find("あ\u{309a}"), Ok("あ゜"));
    }
}

#[test]
fn equivalent_encodings_are_read_alike() {
    let (atomic, old) = ("അവൻ", "അവന്\u{200d}");
    let malayalam = [
        Spelling::default(),
        Spelling::clusters(),
        keyboard("അവനൻ".chars()),
        keyboard("അവന".chars()),
    ];
    let cases = malayalam.into_iter().map(|spelling| (spelling, atomic, old));
    for (spelling, one, other) in cases.chain([
        (Spelling::clusters(), "น้ำ", "น้\u{e4d}า"),
        (Spelling::clusters(), "ນ້ຳ", "ນ້\u{ecd}າ"),
        (Spelling::default(), "d´a", "d\u{1ffd}a"),
    ]) {
        assert!(
            list(one, &spelling).find(other).is_ok() && list(other, &spelling).find(one).is_ok(),
            "{other}"
        );
    }
    assert_eq!(list(old, &keyboard("അവനൻ".chars())).tiles(old).unwrap(), ["അ", "വ", "ൻ"]);
    assert_eq!(marks("അവൻ", "ഇവന്\u{200d}", &Spelling::default()), "-GG");
}

#[test]
fn a_raised_or_lowered_letter_stays_as_it_is() {
    for letter in
        ["\u{2c7c}", "\u{2c7d}", "\u{a770}", "\u{ab5c}", "\u{10784}", "\u{1e030}", "\u{1fc1}"]
    {
        assert!(list(letter, &Spelling::default()).answers().eq([letter]), "{letter}");
    }
}

#[cfg(feature = "serde")]
mod saves {
    use strikeball::words::SavedGame;
    use strikeball::{HardMode, Status};

    use super::*;

    fn rows(game: &WordGame) -> Vec<String> {
        game.grid().rows().map(|row| format!("{} {}", row.word, row.marks)).collect()
    }

    #[test]
    fn a_save_is_read_alike_whatever_other_words_the_list_has_now() {
        for (then, secret, guess, now) in [
            ("ทำนา นานา", "ทำนา", "นานา", "นานา"),
            ("l'eau d’eau", "l'eau", "d’eau", "table"),
            ("l'eau d’eau", "l'eau", "d’eau", "aujou j’ose"),
            ("\u{95b}मीन ज\u{93c}रूर", "ज\u{93c}रूर", "ज\u{93c}रूर", "कमला"),
            ("ज\u{93c}रा कमला", "ज\u{93c}रा", "कमला", "सत्य"),
            ("അവൻ ഇവന്\u{200d}", "ഇവന്\u{200d}", "ഇവന്\u{200d}", "കമല"),
        ] {
            let mut game = WordGame::new(&list(then, &Spelling::default()), secret).unwrap();
            game.play(guess).unwrap();
            let resumed = WordGame::resume(&list(now, &Spelling::default()), &game.save()).unwrap();
            assert_eq!((rows(&resumed), resumed.save()), (rows(&game), game.save()));
        }
    }

    #[derive(serde::Deserialize)]
    struct Sample {
        keys: String,
        answers: String,
        guesses: String,
        save: SavedGame,
    }

    /// When these were saved, a final form with a key was a letter of its own, and the first row had a miss.
    #[test]
    fn a_stored_sample_opens_although_its_corrected_marks_break_its_hard_mode() {
        for line in include_str!("../data/word-games-with-final-keys-v1.jsonl").lines() {
            let Sample { keys, answers, guesses, save } = serde_json::from_str(line).unwrap();
            let spelling = Spelling::keyboard(keys.split(' '));
            let list = WordList::with_spelling([&answers], guesses.split(' '), &spelling).unwrap();
            let mut game = WordGame::resume(&list, &save).unwrap();
            assert_eq!((game.save(), game.grid().hard_mode()), (save, HardMode::KeepMarks));
            assert!(rows(&game)[0].ends_with('Y') && game.grid().review().len() == 2);

            // The mode holds for the next turn, against all the rows.
            let second = guesses.split(' ').nth(1).unwrap();
            assert!(matches!(game.play(second), Err(WordError::LetterMissing { turn: 1, .. })));
            assert_eq!(game.grid().advise().guess(), answers);
            assert!(game.undo() && game.play(second).is_err() && game.play(&answers).is_ok());
            assert_eq!(game.status(), Status::Won);
        }
    }

    #[test]
    fn a_save_opens_although_a_row_before_its_last_has_become_the_secret() {
        let mut game = WordGame::new(&list("força forca", &Spelling::default()), "força").unwrap();
        assert!(game.play("forca").is_ok() && game.play("força").is_ok());
        let resumed =
            WordGame::resume(&list("força forca", &keyboard(LATIN.chars())), &game.save()).unwrap();
        assert_eq!((rows(&resumed).len(), resumed.status()), (2, Status::Won));
        assert_eq!(
            WordGame::resume(resumed.grid().list(), &resumed.save()).map(|it| it.save()),
            Ok(game.save())
        );
    }
}

#[test]
fn a_word_is_found_when_normalization_moves_an_accent_before_its_joiner() {
    let list = WordList::new(["ǜ\u{328}\u{d4d}\u{200d}\u{31e}"], [""]).unwrap();
    let word = list.answers().next().unwrap();
    assert_eq!((list.find(word), word.contains('\u{200d}')), (Ok(word), false));
}
