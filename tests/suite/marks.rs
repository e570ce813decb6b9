use proptest::prelude::*;
use strikeball::error::MarksError;
use strikeball::{Counting, Guess, Mark, MarkedClue, Marks, Rules, Secret, Tally, mark, score};

use crate::common::*;

#[test]
fn a_repeated_letter_is_marked_as_often_as_the_secret_has_it() {
    for (held, tried, marks) in
        [("heron", "error", "Y-GG-"), ("dread", "added", "YY-YG"), ("xerox", "femme", "-G---")]
    {
        assert_eq!(mark(secret(WORDLE, held), guess(WORDLE, tried)).to_string(), marks);
        assert_eq!(Marks::of(held.chars(), tried.chars()).unwrap().to_string(), marks);
    }
}

#[test]
fn marks_follow_the_counting() {
    let marks = |counting| {
        mark(secret(Rules::PNZ.with_counting(counting), "123"), guess(Rules::PNZ, "111"))
    };
    assert_eq!(COUNTINGS.map(|counting| marks(counting).to_string()), ["G--", "GYY", "G--"]);
}

#[test]
fn every_pair_of_small_games_is_marked_as_the_reference_does() {
    for rules in COUNTINGS.map(|counting| mastermind(5, 3).with_counting(counting)) {
        for secret in Secret::all(rules) {
            for guess in Guess::all(rules) {
                assert_eq!(mark(secret, guess).to_string(), expected_marks(secret, guess));
            }
        }
    }
}

#[test]
fn any_symbols_up_to_64_are_marked() {
    let long = Marks::of("gallbladder".chars(), "drawbridges".chars()).unwrap();
    assert_eq!(long.tally(), Tally { strikes: 3, balls: 4 });
    assert_eq!(Marks::of("кот".chars(), "дым".chars()).unwrap().to_string(), "---");
    let full = Marks::of(0..64, 0..64).unwrap();
    assert!(full.is_win() && full.length() == 64 && full.iter().len() == 64);
    let last_differs = Marks::of(0..64, (0..63).chain([0])).unwrap();
    assert_eq!((last_differs.is_win(), last_differs.iter().next_back()), (false, Some(Mark::Miss)));
}

#[test]
fn rows_that_cannot_be_marked_are_refused() {
    let message = |result: Result<Marks, MarksError>| result.unwrap_err().to_string();
    assert_eq!(message(Marks::of(0..3, 0..2)), "the guess needs a length of 3, not 2");
    assert_eq!(message(Marks::of(0..0, 0..0)), "marks need at least one position");
    for endless in [Marks::of(0..65, 0..65), Marks::of(0.., 0..3), Marks::of(0..3, 0..)] {
        assert_eq!(message(endless), "marks have at most 64 positions");
    }
}

#[test]
fn marks_are_read_as_they_are_shared() {
    for text in
        ["GY-", "gy-\r\n", "g y -", "G, Y, -", "🟩🟨⬛", "🟩🟨⬜\u{fe0f}", "🟧🟦⬛", "ＧＹ－"]
    {
        let marks: Marks = text.parse().unwrap();
        assert!(marks.iter().eq([Mark::Strike, Mark::Ball, Mark::Miss]), "{text}");
        assert_eq!(format!("{marks} {marks:#}"), "GY- 🟩🟨⬛");
        assert!(format!("{marks:?}").contains("GY-"));
    }
    for text in ["BBGGB", "xxGGx", "..gg.", "__GG_", "\n-x G\tG.\n"] {
        assert_eq!(text.parse::<Marks>().unwrap().to_string(), "--GG-", "{text}");
    }
    assert!(format!("{:1024}", "G").parse::<Marks>().is_ok());
    for (text, message) in [
        ("GZ-", "'Z' at place 2 is not a mark; use G, Y and -"),
        ("210", "'2' at place 1 is not a mark; use G, Y and -"),
        ("BB-", "'B' at place 1 may be a miss or a black peg; use G, Y and -"),
        ("⬛Gb", "'b' at place 3 may be a miss or a black peg; use G, Y and -"),
        ("🟩⬛\n🟩🟩", r"'\n' at place 3 is a line break; give one row of marks"),
        ("GY \r\nGG", r"'\r' at place 4 is a line break; give one row of marks"),
        ("G—Y", "'—' at place 2 is not a mark; use G, Y and -"),
        ("G,,Y", "',' at place 3 is not a mark; use G, Y and -"),
        (" ", "marks need at least one position"),
        (&"G".repeat(65), "marks have at most 64 positions"),
        (&format!("{:1025}", "G"), "the text is too long: over 1024 bytes"),
    ] {
        assert_eq!(text.parse::<Marks>().unwrap_err().to_string(), message);
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_guess_is_marked_as_the_reference_does(
        ours in any_rules(),
        theirs in prop::option::of(any_rules()),
        a: u64,
        b: u64,
    ) {
        let (secret, guess) = (pick_secret(ours, a), pick_guess(theirs.unwrap_or(ours), b));
        let marks = mark(secret, guess);
        prop_assert_eq!(marks.to_string(), expected_marks(secret, guess));
        prop_assert_eq!(format!("{marks:#}").parse(), Ok(marks));
        let feedback = score(secret, guess);
        let tally = Tally { strikes: feedback.strikes().into(), balls: feedback.balls().into() };
        prop_assert_eq!(marks.tally(), tally);
        let clue = MarkedClue { guess, marks };
        let other = pick_secret(ours, b);
        prop_assert_eq!(clue.admits(other), expected_marks(other, guess) == marks.to_string());
        if theirs.is_none() && ours.counting() == Counting::Multiset {
            prop_assert_eq!(Marks::of(secret.reveal().symbols(), guess.symbols()), Ok(marks));
        }
    }

    #[test]
    fn long_rows_are_marked_as_the_reference_does(
        pairs in prop::collection::vec((0..9_u8, 0..9_u8), 1..=64),
    ) {
        let (secret, guess): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        prop_assert_eq!(
            Marks::of(&secret, &guess).unwrap().to_string(),
            naive::multiset_marks(&secret, &guess)
        );
    }
}

#[test]
fn marks_are_ordered_from_the_first_position() {
    let rows = ["-", "--", "-GG", "Y", "Y-G", "YY-", "G--", "GG", "GG-"];
    let rows = rows.map(|text| text.parse::<Marks>().unwrap());
    for (a, b) in (0..rows.len()).flat_map(|a| (0..rows.len()).map(move |b| (a, b))) {
        assert_eq!(rows[a].cmp(&rows[b]), a.cmp(&b), "{} {}", rows[a], rows[b]);
    }
    #[cfg(feature = "solve")]
    {
        let all = strikeball::Candidates::new(strikeball::Rules::MASTERMIND).unwrap();
        let parts = all.partition_marked(guess(all.rules(), "1123"));
        assert!(parts.is_sorted_by(|a, b| a.marks < b.marks));
    }
}

#[test]
fn marks_are_made_from_one_to_64_tiles() {
    assert_eq!(Marks::new(&[]), Err(MarksError::Empty));
    assert!(Marks::new(&[Mark::Strike; 64]).unwrap().is_win());
    assert!(matches!(Marks::new(&[Mark::Miss; 65]), Err(MarksError::TooMany { .. })));
}

#[test]
fn two_different_squares_for_one_mark_are_refused() {
    for (text, place) in [("🟦🟨⬜⬜⬜", 1), ("🟩⬛🟧", 2), ("⬛🟩⬜", 2)] {
        let error = text.parse::<Marks>();
        assert!(
            matches!(error, Err(MarksError::NotAMark { position, .. }) if position == place),
            "{text}"
        );
    }
    assert_eq!("🟧🟨⬜🟨-".parse::<Marks>(), "GY-Y-".parse());
}
