use std::fmt::Display;

use strikeball::error::*;
use strikeball::solve::TreeError;
use strikeball::*;

use crate::common::*;

#[test]
fn values_are_small() {
    assert_eq!(size_of::<Feedback>(), 1);
    assert!(size_of::<Guess>() <= 64 && size_of::<Secret>() <= 64);
}

fn assert_pads_as_a_string(value: impl Display) {
    let text = value.to_string();
    for width in [0, text.chars().count() + 1, 99, 100] {
        assert_eq!(
            format!("{value:width$}|{value:*<width$}|{value:·^width$}|{value:>width$}"),
            format!("{text:width$}|{text:*<width$}|{text:·^width$}|{text:>width$}")
        );
    }
}

#[test]
fn every_display_honours_width_and_alignment() {
    assert_pads_as_a_string(guess(Rules::PNZ, "047"));
    assert_pads_as_a_string(feedback(1, 2));
    assert_pads_as_a_string(Notation::Korean.render(feedback(1, 2)));
    assert_pads_as_a_string(Alphabet::try_new("가").unwrap_err());
    assert_pads_as_a_string(Rules::try_new(0, Alphabet::DIGITS, Repeats::Never).unwrap_err());
    assert_pads_as_a_string(Notation::Pnz.parse("x").unwrap_err());
    assert_pads_as_a_string(PlayError::Over);
    assert_pads_as_a_string(PlayError::Invalid(CodeError::LeadingZero));
    assert_pads_as_a_string(TreeError::NotATree);
    let palette = Palette::new(&[&["ёж"], &["уж"]]);
    assert_pads_as_a_string(palette.render(guess(Rules::PNZ, "010")));
    assert_pads_as_a_string(palette.parse(Rules::PNZ, "кот").unwrap_err());
    assert_pads_as_a_string(palette.explain(CodeError::LeadingZero.into()));
    assert_pads_as_a_string(Palette::try_new(&[]).unwrap_err());
    assert_pads_as_a_string(Wording::repeated(&["●"], &["○"]).render(feedback(1, 2)));
    assert_pads_as_a_string("GY-".parse::<Marks>().unwrap());
    assert_pads_as_a_string("?".parse::<Marks>().unwrap_err());
    assert_pads_as_a_string("?".parse::<Rules>().unwrap_err());
    assert_pads_as_a_string("?".parse::<Repeats>().unwrap_err());
    assert_pads_as_a_string(HardModeError::NotASecret(CodeError::LeadingZero));
    assert_pads_as_a_string(Rules::PNZ);
    assert_pads_as_a_string(Alphabet::DIGITS);
    assert_pads_as_a_string(Counting::StrikesOnly);
    #[cfg(feature = "solve")]
    {
        assert_pads_as_a_string(Candidates::new(mastermind(9, 9)).unwrap_err());
        assert_pads_as_a_string(
            Candidates::new(Rules::PNZ).unwrap().retain(|_| false).unwrap_err(),
        );
        assert_pads_as_a_string(solve::SolveError::Stopped);
        assert_pads_as_a_string(solve::SuggestError::OutOfEffort);
        assert_pads_as_a_string(ListError::Empty);
    }
}

#[test]
fn debug_output_shows_values_and_not_their_packing() {
    let clue = Clue { guess: guess(Rules::PNZ, "047"), feedback: feedback(1, 2) };
    let text = format!("{clue:?} {:?}", Alphabet::new("b1"));
    assert!(["047", "strikes: 1", "balls: 2", "1B"].iter().all(|it| text.contains(it)), "{text}");
    assert!(format!("{:?}", "often".parse::<Repeats>()).contains("often"));
}

#[cfg(feature = "solve")]
#[test]
fn debug_output_sums_up_what_is_large() {
    let all = Candidates::new(Rules::PNZ).unwrap();
    let planner = solve::Planner::new(&all);
    let (before, tree) = (format!("{planner:?}"), planner.greedy(solve::Strategy::First).unwrap());
    let (root, total) = (tree.root(), tree.total_turns().to_string());
    let partition = format!("{:?}", all.partition(root.guess()));
    for (text, value) in [
        (before, "720"),
        (format!("{tree:?}"), &total),
        (format!("{root:?}"), "012"),
        (partition, "210"),
    ] {
        assert!(text.len() < 1000 && text.contains(value), "{text}");
    }
}
