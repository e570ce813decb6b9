//! Verdicts, their sentences, and reviews on equal terms.

use strikeball::solve::{Guesser, Position, PositionError, Review, Strategy, Verdict};
use strikeball::{Board, Candidates, Palette, Rules};

use crate::common::*;
use crate::reviews::board;

fn last_turn(guesser: Guesser<'_>, board: &Board) -> Review {
    guesser.review(&Candidates::new(board.game().rules()).unwrap(), board).unwrap().pop().unwrap()
}

#[test]
fn each_verdict_has_its_sentence() {
    const FULL: u64 = u64::MAX;
    const LOW: u64 = 60_000_000;
    for (played, limit, effort, verdict, sentence) in [
        ("1123", 10, FULL, Verdict::Best, "1123 was as good as any guess."),
        ("1123", 10, LOW, Verdict::Best, "1123 was as good as any guess that was found."),
        ("1234", 10, FULL, Verdict::Good, "1234 was nearly as good as 1123."),
        ("1111", 10, FULL, Verdict::Slower, "1111 was 0.5 turns slower than 1123."),
        ("1111", 10, LOW, Verdict::Slower, "1111 was about 0.5 turns slower than 1234."),
        (
            "1111",
            3,
            FULL,
            Verdict::LessLikely,
            "1111 wins for 44 of the 1296 secrets left, and 1123 wins for 132.",
        ),
        ("1111", 4, LOW, Verdict::LessLikely, "1111 wins for about "),
        (
            "1234 3333",
            2,
            FULL,
            Verdict::LessLikely,
            "3333 cannot win for any of the 312 secrets left, and ",
        ),
        (
            "1234 2356",
            5,
            FULL,
            Verdict::GaveUpSureWin,
            "2356 gave up a sure win with 5153: it wins for 306 of the 312",
        ),
        ("1111 1111", 6, LOW, Verdict::GaveUpSureWin, "1111 may have given up a sure win with "),
        (
            "1111",
            10,
            0,
            Verdict::Unknown,
            "1111 could not be judged, because the end was too far away.",
        ),
    ] {
        let board = board(Rules::MASTERMIND, "2125", played).with_turn_limit(limit);
        let turn = last_turn(Guesser::default().with_effort(effort), &board);
        assert_eq!((turn.verdict(), turn.is_proven()), (verdict, effort == FULL), "{turn}");
        assert!(turn.to_string().starts_with(sentence), "{turn}");
    }
}

#[test]
fn advice_has_a_sentence_that_says_what_is_proven() {
    let all = Candidates::new(Rules::MASTERMIND).unwrap();
    for (limit, effort, sentence) in [
        (10, u64::MAX, "1123 is a sure win, in 4.3 turns on average."),
        (10, 60_000_000, "1234 is a sure win, in about 4.4 turns on average."),
        (3, u64::MAX, "1123 wins for 132 of the 1296 secrets left."),
        (4, 60_000_000, "1234 wins for about "),
        (10, 0, "1111 leaves at most 625 secrets."),
    ] {
        let position = Position::new(all.rules()).with_turn_limit(limit);
        let advice = Guesser::default().with_effort(effort).advise(&all, &position).unwrap();
        assert!(advice.to_string().starts_with(sentence), "{advice}");
    }
    let won = Guesser::default().advise(&all, &board(all.rules(), "2125", "2125")).unwrap();
    assert_eq!(format!("{won:>31}"), "  2125 is the only secret left.");
}

#[test]
fn a_mapped_review_names_the_pegs() {
    let pegs = Palette::new(&[&["a"], &["b"], &["c"], &["d"], &["e"], &["f"], &["g"]]);
    let turn = last_turn(Guesser::default(), &board(Rules::MASTERMIND, "2125", "1111"));
    let mapped = turn.map(|guess| pegs.render(guess).to_string());
    assert_eq!(mapped.to_string(), "bbbb was 0.5 turns slower than bbcd.");
}

#[test]
fn a_review_needs_the_candidates_from_before_its_turns() {
    let board = board(Rules::MASTERMIND, "3456", "1123 2445");
    let mut narrowed = Candidates::new(Rules::MASTERMIND).unwrap();
    let advice = Guesser::default().advise(&narrowed, &board);
    for (turn, &clue) in [2, 1].into_iter().zip(board.clues().iter().rev()) {
        narrowed.narrow(clue).unwrap();
        let error = Guesser::default().review(&narrowed, &board).unwrap_err();
        assert!(matches!(error, PositionError::AlreadyNarrowed { turn: it, .. } if it == turn));
        let outlook = Guesser::default().advise(&narrowed, &board).unwrap().outlook();
        assert_eq!(outlook, advice.unwrap().outlook());
    }
}

#[test]
#[ignore = "it takes several seconds, so only CI runs it"]
fn large_first_turns_are_judged_on_equal_terms() {
    // Played out by the advice, 00011 wins 7,291 games and 00112 wins 7,417.
    let five_of_six = board(mastermind(5, 6), "54321", "00011").with_turn_limit(5);
    let turn = last_turn(Guesser::default(), &five_of_six);
    assert_eq!((turn.verdict(), turn.is_proven()), (Verdict::LessLikely, false));
    for strategy in [Strategy::First, Strategy::Entropy] {
        let turn = last_turn(Guesser::new(strategy), &board(mastermind(5, 8), "76543", "11111"));
        assert_eq!(turn.verdict(), Verdict::Slower);
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_review_is_sent_with_its_verdict() {
    use serde_json::{json, to_value};

    let turn = last_turn(Guesser::default(), &board(Rules::BASEBALL, "123", "124 125 456"));
    let rating = |it: strikeball::solve::Rating, total_turns| {
        json!({
            "guess": it.guess().to_string(), "parts": it.parts(), "largest_part": it.largest_part(),
            "expected_size": it.expected_size(), "entropy": it.entropy(), "can_win": it.can_win(),
            "outlook": { "secrets": 5, "wins": 5, "total_turns": total_turns, "is_proven": true },
        })
    };
    let wanted = json!({
        "verdict": "slower", "is_proven": true, "chance_lost": 0.0, "turns_lost": 0.6,
        "before": 5, "after": 4, "has_won": false,
        "played": rating(turn.played, 15), "best": rating(turn.best, 12),
    });
    assert_eq!(to_value(turn).unwrap(), wanted);
    let others = [
        Verdict::Best,
        Verdict::Good,
        Verdict::LessLikely,
        Verdict::GaveUpSureWin,
        Verdict::Unknown,
    ];
    let names = json!(["best", "good", "less_likely", "gave_up_sure_win", "unknown"]);
    assert_eq!(to_value(others).unwrap(), names);
}

#[cfg(feature = "words")]
mod grids {
    use strikeball::solve::Outlook;
    use strikeball::words::{Grid, WordGame, WordList};

    use super::*;
    use crate::common::naive_words::random_words;

    #[test]
    fn a_later_row_never_changes_an_earlier_verdict() {
        let words = random_words(150, 4, 9, 1);
        let list = WordList::new(&words[..40], &words).unwrap();
        // These secrets are not answers, so the answers run out on some turn.
        for secret in &words[100..130] {
            let mut game = WordGame::new(&list, secret).unwrap().with_turn_limit(6);
            let mut earlier = Vec::new();
            for word in words[..4].iter().chain([secret]) {
                let (before, advice) = (game.grid().left().len(), game.grid().advise().outlook());
                _ = game.play(word);
                let review: Vec<_> =
                    game.grid().review().into_iter().map(|it| it.map(String::from)).collect();
                if let Some(turn) = review.get(earlier.len()) {
                    assert_eq!((turn.before, turn.after), (before, game.grid().left().len()));
                    assert_eq!(turn.best.clone().outlook(), advice);
                }
                assert!(review.starts_with(&earlier));
                earlier = review;
            }
        }
    }

    /// With too little effort for all the guesses, both plans must use the same sample of them.
    #[test]
    fn a_good_opening_is_not_blamed_for_losses_at_any_effort() {
        let words = random_words(1500, 5, 20, 1);
        let list = WordList::new(&words, [""]).unwrap();
        let mut judged = 0;
        for effort in (20..29).map(|bits| 1 << bits) {
            let start = Grid::new(&list).with_turn_limit(5).with_effort(effort);
            for opening in start.best_guesses(3) {
                let mut grid = start.clone();
                grid.push(opening.guess(), "GGGGG".parse().unwrap()).unwrap();
                let turn = grid.review()[0];
                assert!(
                    matches!(turn.verdict(), Verdict::Best | Verdict::Good | Verdict::Unknown),
                    "{effort} {turn}"
                );
                judged += usize::from(turn.verdict() != Verdict::Unknown);
            }
        }
        assert!(judged >= 9);
    }

    #[test]
    fn with_two_turns_left_the_advice_has_the_most_parts_at_any_effort() {
        let list = WordList::new(random_words(2000, 8, 12, 3), [""]).unwrap();
        let grid = Grid::new(&list).with_turn_limit(2);
        let most = grid.best_guesses(usize::MAX).iter().map(|it| it.parts()).max();
        for effort in [0, 1 << 20, 1 << 33] {
            assert_eq!(
                grid.clone().with_effort(effort).advise().outlook().map(Outlook::wins),
                most
            );
        }
    }

    #[cfg(feature = "serde")]
    #[test]
    fn a_row_is_sent_as_its_word_and_its_marks() {
        let mut game =
            WordGame::new(&WordList::new(["heron"], ["error"]).unwrap(), "heron").unwrap();
        game.play("error").unwrap();
        let sent = serde_json::to_string(&game.grid().rows().collect::<Vec<_>>()).unwrap();
        assert_eq!(sent, r#"[{"word":"error","marks":"Y-GG-"}]"#);
    }
}
