//! Grids and word games, against the naive word game.

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, prop_oneof, proptest};
use strikeball::words::{Grid, SavedGame, Spelling, WordError, WordGame, WordList};
use strikeball::{HardMode, Mark, Marks, Status};

use crate::common::naive_words::random_words;
use crate::common::{naive_words as naive, seeded};

const _: () = {
    const fn shared<T: Clone + Send + Sync + std::fmt::Debug + 'static>() {}
    shared::<(WordList, Spelling, Grid, WordGame, SavedGame, WordError)>();
};

fn game(words: &str, secret: &str) -> WordGame {
    WordGame::new(&WordList::new(words.split(' '), [""]).unwrap(), secret).unwrap()
}

#[test]
fn a_key_has_the_best_mark_of_its_letter() {
    let mut game = game("those geese", "those");
    game.play("geese").unwrap();
    let marks = ["E", "g", "t", "x", "", "ge"].map(|key| game.grid().best_mark(key));
    assert_eq!(marks, [Some(Mark::Strike), Some(Mark::Miss), None, None, None, None]);
}

#[test]
fn debug_output_shows_the_turns_but_not_the_secret() {
    let list = WordList::new(["those", "geese"], [""]).unwrap();
    let mut game = WordGame::new(&list, "those").unwrap();
    game.play("geese").unwrap();
    for text in [format!("{game:?}"), format!("{:?}", game.save())] {
        assert!(text.contains("geese") && !text.contains("those"), "{text}");
    }
    assert!(!format!("{list:?} {:?}", list.codes()).contains("those"));
}

#[test]
fn a_hard_mode_names_the_real_letter() {
    let refusal = |mode, word| {
        let mut game = game("слово весло совет книга вагон", "слово").with_hard_mode(mode);
        game.play("весло").unwrap();
        game.play(word).unwrap_err()
    };
    let error = refusal(HardMode::KeepMarks, "совет");
    let WordError::StrikeMoved { turn: 1, position: 4, letter, .. } = error else {
        panic!("{error}")
    };
    assert_eq!(
        (letter.as_str(), &*error.to_string()),
        ("о", r#"turn 1 showed that place 5 is "о""#)
    );
    for (mode, ending) in [
        (HardMode::KeepMarks, r#"the guess needs at least 1 of "л""#),
        (HardMode::Consistent, "turn 1 would have had 3 in the right place, not 1"),
        (HardMode::ConsistentMarks, r#"turn 1 showed that "в" at place 1 belongs elsewhere"#),
    ] {
        let mut game = game("слово весло вески веско", "слово").with_hard_mode(mode);
        game.play("весло").unwrap();
        let word = if mode == HardMode::Consistent { "вески" } else { "веско" };
        let message = game.play(word).unwrap_err().to_string();
        assert!(message.ends_with(ending), "{message}");
    }
}

#[test]
fn a_grid_falls_back_on_the_other_words_and_refuses_marks_that_none_fits() {
    let list = WordList::new(["crane", "soare"], ["piano", "guano", "cyano", "llano"]).unwrap();
    let mut grid = Grid::new(&list);
    for word in ["soare", "piano"] {
        grid.push(word, naive::marks("guano", word).parse().unwrap()).unwrap();
    }
    assert_eq!(grid.left(), ["cyano", "guano", "llano"]);
    assert_eq!(grid.hint(), "cyano");
    assert!(grid.review().iter().map(|turn| (turn.before, turn.after)).eq([(2, 4), (4, 3)]));

    assert_eq!(grid.push("crane", "GGGGG".parse().unwrap()), Err(WordError::NoWordFits));
    let error = grid.push("guano", "GGGG".parse().unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "each letter needs one mark: 5 in all, not 4");
    grid.push("guano", "GGGGG".parse().unwrap()).unwrap();
    assert_eq!((grid.hint(), grid.check("guano")), ("guano", Err(WordError::Over)));
    assert!((0..3).all(|_| grid.undo()) && !grid.undo());

    // Any word of the list can be the secret, and the advice finds it.
    let mut game = WordGame::new(&list, "guano").unwrap().with_turn_limit(5);
    while game.status() == Status::Playing {
        let advised = game.grid().advise().guess().to_owned();
        game.play(&advised).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_turn_limit_ends_the_game_and_undo_opens_it_again() {
    let mut game = game("ab ba", "ab").with_turn_limit(2);
    assert!(game.play("ba").is_ok() && game.play("aa").is_err() && game.play("ba").is_ok());
    assert_eq!((game.status(), game.play("ab")), (Status::Lost, Err(WordError::Over)));
    assert_eq!(game.clone().with_turn_limit(1).status(), Status::Lost);
    assert!(game.undo() && game.play("ab").is_ok_and(Marks::is_win));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_grid_has_the_limit_and_the_mode_of_its_game() {
    let game = game("ab ba", "ab").with_turn_limit(6).with_hard_mode(HardMode::KeepMarks);
    let resumed = WordGame::resume(game.grid().list(), &game.save()).unwrap();
    let grid = resumed.grid();
    assert_eq!((grid.turn_limit(), grid.hard_mode()), (Some(6), HardMode::KeepMarks));

    let mut grid = Grid::new(grid.list());
    assert_eq!((grid.turn_limit(), grid.hard_mode()), (None, HardMode::Off));
    grid.push("ba", "YY".parse().unwrap()).unwrap();
    let mut grid = grid.with_turn_limit(0);
    assert_eq!((grid.turn_limit(), grid.check("ab")), (Some(1), Err(WordError::Over)));
    assert_eq!(grid.push("ab", "GG".parse().unwrap()), Err(WordError::Over));
    assert!(grid.undo() && grid.check("ab").is_ok());
}

#[test]
fn a_save_opens_whole_and_can_be_won_whatever_left_the_list() {
    let mut game = game("слово книга весло", "слово").with_turn_limit(9);
    game.play("книга").unwrap();
    let game = game.with_hard_mode(HardMode::KeepMarks);
    for (answers, guesses) in [
        ("слово книга бажан", ""),
        ("книга", "слово"),
        ("слово", ""),
        ("книга весло", ""),
        ("crane", ""),
    ] {
        let list = WordList::new(answers.split(' '), [guesses]).unwrap();
        let mut resumed = WordGame::resume(&list, &game.save()).unwrap();
        assert_eq!(resumed.save(), game.save());
        assert!(resumed.grid().rows().eq(game.grid().rows()));
        assert!(resumed.grid().list().answers().eq(list.answers()));
        while resumed.status() == Status::Playing {
            let hint = resumed.grid().hint().to_owned();
            resumed.play(&hint).unwrap();
        }
        assert_eq!(resumed.status(), Status::Won, "{answers}");
        assert_eq!(resumed.grid().review()[0].played.guess(), "книга");
    }
}

#[test]
fn a_save_that_cannot_fit_is_refused_without_naming_its_secret() {
    let latin = Spelling::keyboard("acenr".split(""));
    let saved = game("слово книга", "слово").save();
    let damaged = serde_json::to_string(&saved).unwrap().replace("сл", r"\u001bл");
    for (list, saved) in [
        (WordList::new(["кот"], [""]), &saved),
        (WordList::with_spelling(["crane"], [""], &latin), &saved),
        (WordList::new(["книга"], [""]), &serde_json::from_str(&damaged).unwrap()),
    ] {
        let error = WordGame::resume(&list.unwrap(), saved).unwrap_err();
        assert_eq!(error, WordError::SaveDoesNotFit);
        assert_eq!(error.to_string(), "the saved game is for words of another length or alphabet");
    }
}

#[test]
fn a_game_keeps_the_spelling_of_its_secret_and_of_each_row() {
    let keyboard = Spelling::keyboard("abcefimors".split(""));
    let lists = |words: &str| {
        let rules = Spelling::default().with_rule("ç", "c").with_rule("á", "a");
        [&rules, &keyboard].map(|it| WordList::with_spelling(words.split(' '), [""], it).unwrap())
    };
    for list in lists("força forca sábia sabiá") {
        assert!(list.answers().eq(["forca", "sabiá"]));
        let mut game = WordGame::new(&list, "FORÇA").unwrap();
        for typed in ["SÁBIA", "sabiá", "sabia", "forca"] {
            game.play(typed).unwrap();
        }
        // The winning row is spelled as the secret is.
        let rows = ["sábia", "sabiá", "sabiá", "força"];
        for words in ["força forca sábia sabiá", "força fórça", "forca sabia", "mares"] {
            for list in lists(words) {
                let game = WordGame::resume(&list, &game.save()).unwrap();
                assert_eq!((game.secret(), game.status()), ("força", Status::Won));
                assert!(game.grid().rows().map(|row| row.word).eq(rows));
                assert!(game.grid().review().iter().map(|turn| turn.played.guess()).eq(rows));
            }
        }
    }
}

#[test]
fn a_save_that_lacks_the_joiners_of_a_word_gets_them_from_the_list() {
    let list = WordList::new(["می\u{200c}روم", "مدرسه"], [""]).unwrap();
    let resumed = WordGame::resume(&list, &game("میروم", "میروم").save()).unwrap();
    assert_eq!(resumed.secret(), "می\u{200c}روم");
}

#[test]
fn the_stored_sample_of_a_word_game_opens_in_every_release() {
    // Never edit or replace this file, or these bytes.
    const JSON: &str = include_str!("../data/word-game-v1.json");
    const BYTES: &[u8] = b"\x01\x03abc\x01\x06\x02\x01\x02\x04\xc3\xa9ba\x03cba";
    let mut game = game("abc cba éba", "abc").with_turn_limit(6);
    game.play("éba").unwrap();
    let mut game = game.with_hard_mode(HardMode::KeepMarks);
    game.play("cba").unwrap();

    let saved = game.save();
    assert_eq!(serde_json::from_str::<SavedGame>(JSON).unwrap(), saved);
    assert_eq!(serde_json::to_string(&saved).unwrap(), JSON.trim_end());
    assert_eq!(postcard::from_bytes::<SavedGame>(BYTES).unwrap(), saved);
    assert_eq!(postcard::to_slice(&saved, &mut [0; 64]).unwrap(), BYTES);
    for (old, new, cause) in [
        (
            r#"{"version":1"#,
            r#"{"new":0,"version":2"#,
            "the saved game is from a later version (2)",
        ),
        (r#"{"version":1"#, r#"{"new":0,"version":1"#, "the saved game has an unknown field"),
        (r#""free_turns":1"#, r#""free_turns":3"#, "the saved game's free turns do not fit"),
    ] {
        let error = serde_json::from_str::<SavedGame>(&JSON.replace(old, new)).unwrap_err();
        assert!(error.to_string().starts_with(cause), "{error}");
    }
    let too_long = serde_json::from_str(&JSON.replace(":6", ":1")).unwrap();
    let list = WordList::new(["abc", "cba", "éba"], [""]).unwrap();
    assert_eq!(WordGame::resume(&list, &too_long).unwrap_err(), WordError::Over);
}

/// Enough for most of these games. The others would each take a second to review.
const EFFORT: u64 = 1 << 20;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_game_agrees_with_the_naive_one(
        length in prop_oneof![3 => 1..=6_usize, 1 => 1..=64_usize],
        letters in prop_oneof![2..=6_u32, 2..=40_u32, 2..=5000_u32],
        (answers, others, seed) in (1..60_usize, 0..60_usize, any::<u64>()),
        // For each turn: a mode to switch to, a word to try before the hint, and whether to undo it.
        turns in prop::collection::vec(
            (prop::option::weighted(0.4, prop::sample::select(HardMode::ALL)), any::<u16>(), prop::bool::weighted(0.1)),
            1..8,
        ),
    ) {
        let words = random_words(answers + others, length, letters, seed);
        let list = WordList::new(&words[..answers], &words[answers..]).unwrap();
        let general = crate::common::list_without_codes(&words[..answers], &words);

        let secret = list.deal(seed, 0);
        let mut game = WordGame::new(&list, secret).unwrap();
        let mut grid = Grid::new(&general).with_effort(EFFORT);
        let mut mode = HardMode::Off;
        let mut played: Vec<&str> = Vec::new();
        for (switch, pick, is_undone) in turns {
            mode = switch.unwrap_or(mode);
            (game, grid) = (game.with_hard_mode(mode), grid.with_hard_mode(mode));
            let accepts = |mode: &str, word: &str| {
                played.iter().all(|it| naive::accepts(mode, it, &naive::marks(secret, it), word))
            };
            let left: Vec<_> = list.answers().filter(|word| accepts("consistent marks", word)).collect();
            prop_assert_eq!(&game.grid().left(), &left);

            let hint = grid.hint().to_owned();
            prop_assert_eq!(game.grid().hint(), &hint);
            let best = grid.best_guesses(usize::MAX);
            prop_assert_eq!((best[0].guess(), &game.grid().best_guesses(3)[..]), (&*hint, &best[..best.len().min(3)]));
            prop_assert!(best.is_sorted_by(|a, b| a.entropy() >= b.entropy()));
            prop_assert!(best.iter().all(|it| (it.entropy() - naive::entropy(&left, it.guess())).abs() < 1e-6));
            prop_assert_eq!(game.grid().check(grid.advise().guess()), Ok(()));
            for word in &words {
                let is_accepted = accepts(&mode.to_string(), word);
                prop_assert_eq!(game.grid().check(word).is_ok(), is_accepted);
                prop_assert_eq!(best.iter().filter(|it| it.guess() == word).count(), usize::from(is_accepted));
            }

            let before = game.save();
            let mut word = &*words[usize::from(pick) % words.len()];
            if game.play(word).is_err() {
                prop_assert_eq!(&game.save(), &before);
                word = list.find(&hint).unwrap();
                prop_assert!(game.play(word).is_ok());
            }
            let row = game.grid().rows().last().unwrap();
            prop_assert_eq!((row.word, row.marks.to_string()), (word, naive::marks(secret, word)));
            prop_assert_eq!(grid.push(word, row.marks), Ok(()));
            let turn = *grid.review().last().unwrap();
            prop_assert_eq!((turn.before, turn.has_won), (left.len(), word == secret));
            prop_assert!((turn.played.entropy() - naive::entropy(&left, word)).abs() < 1e-6);
            played.push(word);

            if is_undone {
                prop_assert!(game.undo() && grid.undo() && played.pop().is_some());
                prop_assert_eq!(&game.save(), &before);
            } else if word == secret {
                break;
            }
        }
        let same = game.grid().clone().with_effort(EFFORT);
        prop_assert_eq!(same.review(), grid.review());
        let resumed = WordGame::resume(&general, &game.save()).unwrap();
        prop_assert_eq!((resumed.save(), resumed.status()), (game.save(), game.status()));
    }
}
