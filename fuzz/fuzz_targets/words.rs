//! Any text as a list of words with keys or rules, as typed words, and as a saved
//! game. The sections are separated by blank lines.
#![no_main]

use std::fmt::Display;

use strikeball::words::{SavedGame, Spelling, WordGame, WordList};
use strikeball::{HardMode, Status};

fn assert_shown_safely(error: impl Display) {
    assert!(!error.to_string().contains(|c: char| c.is_control() || c == '\u{202e}'));
}

fn check_game(list: &WordList, game: &WordGame) {
    let saved = serde_json::to_string(&game.save()).unwrap();
    let resumed = WordGame::resume(list, &serde_json::from_str(&saved).unwrap()).unwrap();
    assert_eq!(resumed.save(), game.save());
    let grid = game.grid();
    assert!(game.status() != Status::Playing || grid.check(grid.hint()).is_ok());
    for turn in grid.clone().with_effort(1 << 18).review() {
        let [played, best] = [turn.played, turn.best].map(|it| it.outlook().map(|it| it.wins()));
        assert!(played.is_some() == best.is_some() && played <= best && best <= Some(turn.before));
        assert!(turn.after <= turn.before);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut sections = text.split("\n\n");
    let [words, letters, typed, saved] = [(); 4].map(|()| sections.next().unwrap_or_default());
    let letters: Vec<Vec<_>> = letters.lines().map(|line| line.split('|').collect()).collect();
    let letters: Vec<_> = letters.iter().map(Vec::as_slice).collect();
    let (answers, guesses) = (words.lines().step_by(2), words.lines());
    // A line with one name is a key, and a line with two is a rule.
    let with_rules = |spelling| {
        let rules = letters.iter().filter(|names| names.len() == 2);
        rules.fold(spelling, |spelling: Spelling, rule| spelling.with_rule(rule[0], rule[1]))
    };
    let keys = letters.iter().filter(|names| names.len() != 2).copied().flatten();
    let list = match text.len() / HardMode::ALL.len() % 3 {
        0 => WordList::with_spelling(answers, guesses, &with_rules(Spelling::default())),
        1 => WordList::with_spelling(answers, guesses, &with_rules(Spelling::keyboard(keys))),
        _ => WordList::with_spelling(answers, guesses, &with_rules(Spelling::clusters())),
    };
    let list = match list {
        Ok(list) => list,
        Err(error) => return assert_shown_safely(error),
    };
    for word in list.answers() {
        assert_eq!(list.find(word), Ok(word));
        assert_eq!(list.tiles(word).map(|tiles| tiles.len()), Ok(list.length()));
        assert_eq!(list.written_tiles(word).map(|tiles| tiles.len()), Ok(list.length()));
    }

    let mode = HardMode::ALL[text.len() % HardMode::ALL.len()];
    let mut game = WordGame::new(&list, list.deal(0, 0)).unwrap().with_hard_mode(mode);
    for line in typed.lines() {
        _ = list.tiles(line).inspect_err(|&error| assert_shown_safely(error));
        let before = game.save();
        let played = game.play(line).inspect_err(|&error| assert_shown_safely(error));
        assert_eq!(played.is_err(), game.save() == before);
    }
    check_game(&list, &game);

    let binary = postcard::from_bytes::<SavedGame>(saved.as_bytes()).ok();
    for saved in serde_json::from_str(saved).into_iter().chain(binary) {
        match WordGame::resume(&list, &saved) {
            Ok(game) => check_game(&list, &game),
            Err(error) => assert_shown_safely(error),
        }
    }
});
