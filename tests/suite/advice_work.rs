//! Upper limits on the effort that advice needs. If more is needed, the search has lost a shortcut.

use strikeball::solve::{Guesser, Outlook, Strategy};
use strikeball::{Board, Candidates, HardMode};

use crate::brute_force::Outcome;

/// Checks that the first effort is enough for a plan, and the second for a proof. Both are in thousands.
/// `plans` has the most losses and turns of that first plan, and of the plan at half the effort of the proof.
fn assert_needs(
    efforts: [u64; 2],
    plans: [(usize, u64); 2],
    advise: impl Fn(u64) -> Option<Outlook>,
) {
    let [first, proof] = efforts.map(|it| advise(1000 * it));
    assert!(first.is_some() && proof.is_some_and(Outlook::is_proven), "{efforts:?}");
    for (found, (lost, turns)) in [first, advise(500 * efforts[1])].into_iter().zip(plans) {
        let found = Outcome::from(found.unwrap());
        assert!(found <= Outcome { lost, turns }, "{efforts:?}: {found:?}");
    }
}

#[test]
fn advice_for_a_board_needs_a_known_effort() {
    for (rules, mode, limit, opening, efforts, plans) in [
        ("mastermind", HardMode::Off, 10, None, [16_000, 250_000], [(0, 5732), (0, 5710)]),
        ("mastermind", HardMode::Off, 4, None, [12_000, 1_700_000], [(578, 5102), (528, 5091)]),
        ("mastermind", HardMode::Off, 4, Some("1111"), [3400, 66_000], [(499, 1862), (499, 1862)]),
        ("mastermind", HardMode::Consistent, 5, None, [9800, 1_200_000], [(78, 5733), (9, 5662)]),
        ("mastermind", HardMode::KeepMarks, 10, None, [5500, 590_000], [(0, 4413), (0, 4409)]),
        (
            "bulls-and-cows",
            HardMode::Off,
            10,
            Some("0123"),
            [3800, 190_000],
            [(0, 1039), (0, 1011)],
        ),
        ("6 of 1-6", HardMode::ConsistentMarks, 4, None, [3400, 590_000], [(58, 2461), (58, 2461)]),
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
        ("mastermind", "1234", [16_000, 250_000], [(0, 5732), (0, 5710)]),
        ("mastermind", "1111", [34_000, 250_000], [(0, 6375), (0, 6357)]),
        ("pnz", "111", [31_000, 190_000], [(0, 4125), (0, 4081)]),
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
        (100, 6, 26, HardMode::Off, 3, [510, 1500], [(0, 231), (0, 231)]),
        (60, 3, 45, HardMode::KeepMarks, 4, [3800, 2_100_000], [(7, 200), (7, 192)]),
        (60, 4, 45, HardMode::Off, 6, [260, 16_000], [(0, 165), (0, 165)]),
        (200, 5, 40, HardMode::Off, 3, [1600, 440_000], [(23, 542), (12, 550)]),
        (100, 4, 45, HardMode::ConsistentMarks, 6, [990, 210_000], [(0, 299), (0, 299)]),
        (100, 4, 45, HardMode::KeepMarks, 4, [900, 370_000], [(2, 297), (0, 303)]),
        (120, 4, 50, HardMode::Off, 5, [1100, 300_000], [(0, 382), (0, 380)]),
        (25, 2, 90, HardMode::KeepMarks, 20, [220, 590_000], [(0, 103), (0, 103)]),
    ] {
        let words = random_words(2 * answers, length, letters, 1);
        let list = WordList::new(&words[..answers], &words).unwrap();
        let grid = Grid::new(&list).with_hard_mode(mode).with_turn_limit(limit);
        assert_needs(efforts, plans, |effort| grid.clone().with_effort(effort).advise().outlook());
    }
}
