//! How much effort advice needs, and what it achieves with less. Each figure is what the search takes
//! now. Correct it when the search improves.

use strikeball::solve::{Guesser, Outlook, Strategy};
use strikeball::{Board, Candidates, HardMode};

use crate::brute_force::Outcome;

/// Checks the least effort for a plan and the least for a proof, which are in thousands. Each must be
/// right to within 4%. If more is needed, the search has lost a shortcut. If less is enough, some work may
/// no longer be counted, and then an effort does not limit the time.
///
/// `plans` has the losses and the turns of that first plan, and of the plan at half the effort of the proof.
fn assert_needs(
    efforts: [u64; 2],
    plans: [(usize, u64); 2],
    advise: impl Fn(u64) -> Option<Outlook>,
) {
    let [first, proof] = efforts.map(|it| [960, 1040].map(|factor| advise(factor * it)));
    assert_eq!(first.map(|it| it.is_some()), [false, true], "{efforts:?}");
    assert_eq!(proof.map(|it| it.is_some_and(Outlook::is_proven)), [false, true], "{efforts:?}");
    for (found, (lost, turns)) in [first[1], advise(500 * efforts[1])].into_iter().zip(plans) {
        let found = Outcome::from(found.unwrap());
        assert!(found <= Outcome { lost, turns }, "{efforts:?}: {found:?}");
    }
}

#[test]
fn advice_for_a_board_needs_a_known_effort() {
    for (rules, mode, limit, opening, efforts, plans) in [
        ("mastermind", HardMode::Off, 10, None, [14_900, 213_000], [(0, 5723), (0, 5643)]),
        ("mastermind", HardMode::Off, 4, None, [10_500, 587_000], [(578, 5097), (528, 5084)]),
        ("mastermind", HardMode::Off, 4, Some("1111"), [3980, 28_200], [(499, 1862), (499, 1862)]),
        ("mastermind", HardMode::Consistent, 5, None, [10_200, 397_000], [(72, 5735), (15, 5656)]),
        ("mastermind", HardMode::KeepMarks, 10, None, [8770, 254_000], [(0, 4413), (0, 4409)]),
        (
            "bulls-and-cows",
            HardMode::Off,
            10,
            Some("0123"),
            [8060, 155_000],
            [(0, 1019), (0, 1013)],
        ),
        ("6 of 1-6", HardMode::ConsistentMarks, 4, None, [3380, 74_600], [(58, 2461), (58, 2461)]),
    ] {
        let all = Candidates::new(rules.parse().unwrap()).unwrap();
        let mut board = Board::new(all.draw(1)).with_hard_mode(mode).with_turn_limit(limit);
        opening.inspect(|text| assert!(board.play_str(text).is_ok()));
        assert_needs(efforts, plans, |effort| {
            let guesser = Guesser::new(Strategy::Entropy).with_effort(effort);
            guesser.advise(&all, &board).unwrap().outlook()
        });
    }
}

#[test]
fn a_played_guess_needs_a_known_effort() {
    for (rules, played, efforts, plans) in [
        ("mastermind", "1234", [14_900, 168_000], [(0, 5723), (0, 5709)]),
        ("mastermind", "1111", [14_900, 213_000], [(0, 6361), (0, 6350)]),
        ("pnz", "111", [23_200, 116_000], [(0, 4069), (0, 4069)]),
    ] {
        let all = Candidates::new(rules.parse().unwrap()).unwrap();
        let mut board = Board::new(all.draw(1));
        board.play_str(played).unwrap();
        assert_needs(efforts, plans, |effort| {
            let guesser = Guesser::new(Strategy::Entropy).with_effort(effort);
            guesser.review(&all, &board).unwrap()[0].played.outlook()
        });
    }
}

#[cfg(feature = "words")]
#[test]
fn advice_for_a_grid_needs_a_known_effort() {
    use strikeball::words::{Grid, WordList};

    use crate::common::naive_words::random_words;

    // The first two lists have codes, and the others have too many letters for that.
    for (answers, length, letters, mode, limit, efforts, plans) in [
        (100, 6, 26, HardMode::Off, 3, [348, 1840], [(0, 231), (0, 231)]),
        (60, 3, 45, HardMode::KeepMarks, 4, [6880, 686_000], [(8, 198), (7, 192)]),
        (60, 4, 45, HardMode::Off, 6, [250, 8130], [(0, 165), (0, 165)]),
        (200, 5, 40, HardMode::Off, 3, [1370, 173_000], [(16, 548), (12, 550)]),
        (100, 4, 45, HardMode::ConsistentMarks, 6, [1060, 67_700], [(0, 299), (0, 299)]),
        (100, 4, 45, HardMode::KeepMarks, 4, [810, 80_100], [(2, 297), (0, 303)]),
        (120, 4, 50, HardMode::Off, 5, [1040, 118_000], [(0, 382), (0, 380)]),
        (25, 2, 90, HardMode::KeepMarks, 20, [203, 211_000], [(0, 103), (0, 103)]),
    ] {
        let words = random_words(2 * answers, length, letters, 1);
        let list = WordList::new(&words[..answers], &words).unwrap();
        let grid = Grid::new(&list).with_hard_mode(mode).with_turn_limit(limit);
        assert_needs(efforts, plans, |effort| grid.clone().with_effort(effort).advise().outlook());
    }
}
