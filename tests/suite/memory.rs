use std::fmt::Write;

use allocation_counter::measure;
use strikeball::{Game, Notation, Rules, Secret};

#[test]
fn the_core_never_allocates() {
    let (mut text, mut bytes) = (String::with_capacity(256), [0; 64]);
    let used = measure(|| {
        let mut game = Game::new(Secret::from_seed(Rules::PNZ, 42));
        let (clue, error) = (game.play_str("１ ９ ６").unwrap(), game.play_str("1").unwrap_err());
        write!(text, "{:>9}, {error:>9}", Notation::Bagels.render(clue.feedback)).unwrap();
        assert_eq!(Notation::Pnz.parse("pnn"), Ok(clue.feedback));
        assert_eq!(postcard::from_bytes(postcard::to_slice(&game, &mut bytes).unwrap()), Ok(game));
    });
    assert_eq!((used.count_total, &text[..15]), (0, "Fermi Pico Pico"));
}

#[cfg(feature = "alloc")]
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
