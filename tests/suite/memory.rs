use std::fmt::Write;

use allocation_counter::measure;
use strikeball::{Game, Notation, Palette, Rules, Secret, Wording, mark};

#[test]
fn the_core_never_allocates() {
    let mut text = String::with_capacity(256);
    let used = measure(|| {
        let mut game = Game::new(Secret::from_seed(Rules::PNZ, 42));
        let (clue, error) = (game.play_str("１ ９ ６").unwrap(), game.play_str("1").unwrap_err());
        write!(text, "{:>9}, {error:>9}", Notation::Bagels.render(clue.feedback)).unwrap();
        assert_eq!(Notation::Pnz.parse("pnn"), Ok(clue.feedback));
        #[cfg(feature = "serde")]
        assert_eq!(
            postcard::from_bytes(postcard::to_slice(&game, &mut [0; 64]).unwrap()),
            Ok(game)
        );
    });
    assert_eq!((used.count_total, &text[..15]), (0, "Fermi Pico Pico"));
}

#[test]
fn a_games_own_words_never_allocate() {
    let mut text = String::with_capacity(256);
    let used = measure(|| {
        let rules: Rules = "2 of 0-1, repeats anywhere".parse().unwrap();
        let palette = Palette::new(&[&["ёж"], &["уж"]]);
        let wording = Wording::counted(&["бык"], &["корова"]);
        let guess = palette.parse(rules, "УЖ ЁЖ").unwrap();
        let marks = mark(Secret::parse(rules, "11").unwrap(), guess);
        let feedback = wording.parse("1 БЫК").unwrap();
        write!(text, "{} {marks} {}", palette.render(guess), wording.render(feedback)).unwrap();
    });
    assert_eq!((used.count_total, &*text), (0, "уж ёж G- 1 бык 0 корова"));
}

#[cfg(feature = "solve")]
mod bulk {
    use strikeball::{Candidates, Clue, Feedback};

    use super::*;
    use crate::common::*;

    #[test]
    fn a_game_past_the_limit_allocates_nothing() {
        assert_eq!(measure(|| assert!(Candidates::new(mastermind(9, 9)).is_err())).count_total, 0);
    }

    #[test]
    fn eight_of_eight_takes_under_25_bytes_a_secret_and_gives_them_back() {
        let (rules, mut held) = (mastermind(8, 8), None);
        let built = measure(|| held = Candidates::new(rules).ok());
        assert!((1 << 24..25 << 24).contains(&built.bytes_max));
        let clue = Clue { guess: guess(rules, "01234566"), feedback: Feedback::OUT };
        let narrowed = measure(|| held.as_mut().unwrap().narrow(clue).unwrap());
        assert!(built.bytes_current + narrowed.bytes_current < 1 << 14);
    }

    #[test]
    fn a_list_takes_memory_in_step_with_its_length() {
        let rules = mastermind(10, 36);
        for count in [13_000, 130_000] {
            let secrets: Vec<_> = Secret::all(rules).step_by(9973).take(count).collect();
            let used =
                measure(|| drop(Candidates::from_secrets(rules, secrets.iter().copied()).unwrap()));
            assert!(used.bytes_max < 115 * count as u64, "{used:?}");
        }
    }

    #[test]
    fn a_hint_for_the_largest_game_takes_under_4_mib() {
        let guesser = strikeball::solve::Guesser::new(strikeball::solve::Strategy::Entropy);
        let used = measure(|| assert!(guesser.suggest_from_clues(mastermind(10, 36), &[]).is_ok()));
        assert!(used.bytes_max < 4 << 20, "{used:?}");
    }

    #[test]
    fn bulk_scoring_allocates_only_for_its_first_answers() {
        let (all, mut answers) = (Candidates::new(Rules::PNZ).unwrap(), Vec::new());
        let guess = guess(Rules::PNZ, "123");
        all.score_into(guess, &mut answers);
        let used = measure(|| {
            all.score_into(guess, &mut answers);
            assert_eq!(all.partition(guess).count(Feedback::OUT), 7 * 6 * 5);
        });
        assert_eq!(used.count_total, 0);
    }
}
