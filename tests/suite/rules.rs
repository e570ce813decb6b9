use proptest::prelude::*;
use strikeball::error::{AlphabetError, RulesError};
use strikeball::{Alphabet, Guess, LeadingZero, Repeats, Rules, Secret};

use crate::common::*;

#[test]
fn the_presets_have_their_known_counts() {
    let counts = PRESETS.map(|rules| (rules.secret_count(), rules.guess_count()));
    assert_eq!(counts, [(720, 1000), (504, 504), (504, 729), (5040, 5040), (1296, 1296)]);
    assert_eq!(Rules::BULLS_AND_COWS.with_leading_zero(LeadingZero::Never).secret_count(), 4536);
    assert_eq!(mastermind(10, 36).secret_count(), 36_u64.pow(10));
}

#[test]
fn an_alphabet_is_a_set_of_base_36_digits() {
    assert_eq!(Alphabet::new("RGBY"), Alphabet::new("bgry"));
    assert!(Alphabet::new("z0A9").symbols().eq([0, 9, 10, 35]));
    assert!(Alphabet::LETTERS.symbols().rev().eq((10..36).rev()));
    assert!((0..=255).filter(|&symbol| Alphabet::radix(36).contains(symbol)).eq(0..36));
    assert_eq!((Alphabet::NONZERO_DIGITS.size(), Alphabet::DIGITS.symbols().len()), (9, 10));
}

#[test]
fn a_bad_alphabet_is_refused_with_its_cause() {
    for bad in [' ', '\0', '/', ':', '@', '[', '`', '{', 'é', 'я', '가', '０', '🎲'] {
        let error = Alphabet::try_new(&format!("AB{bad}C")).unwrap_err();
        assert!(
            matches!(error, AlphabetError::NotASymbol { position: 2, found, .. } if found == bad)
        );
    }
    let message = |text| Alphabet::try_new(text).unwrap_err().to_string();
    assert_eq!(message("A\n"), r"'\n' at place 2 is not one of 0-9 and A-Z");
    assert_eq!(message("RGBb"), "'b' at place 4 is already in the alphabet");
    assert_eq!(message(""), "an alphabet has 2 to 36 symbols, not 0");
    assert_eq!(message("7"), "an alphabet has 2 to 36 symbols, not 1");
    assert!((0..=255).filter(|&n| Alphabet::try_radix(n).is_ok()).eq(2..=36));
}

#[test]
fn rules_that_cannot_be_played_are_refused() {
    for length in [0, 11, 259, usize::MAX] {
        let error = Rules::try_new(length, Alphabet::LETTERS, Repeats::Anywhere).unwrap_err();
        assert!(matches!(error, RulesError::WrongLength { found, .. } if found == length));
        assert_eq!(error.to_string(), format!("a code has 1 to 10 symbols, not {length}"));
    }
    for repeats in [Repeats::Never, Repeats::InGuess] {
        assert!(Rules::try_new(4, Alphabet::radix(4), repeats).is_ok());
        assert_eq!(
            Rules::try_new(5, Alphabet::radix(4), repeats).unwrap_err().to_string(),
            "a secret needs 5 different symbols, but the alphabet has only 4"
        );
    }
}

#[test]
#[should_panic = "too small"]
fn the_short_constructor_panics_instead() {
    let _ = Rules::new(3, Alphabet::radix(2), Repeats::Never);
}

#[test]
fn only_a_strike_in_every_place_wins() {
    assert!(every_feedback().filter(|&f| Rules::PNZ.is_win(f)).eq([feedback(3, 0)]));
}

#[test]
fn feedback_that_no_guess_can_get_is_not_allowed() {
    let allowed = |text: &str| {
        let rules: Rules = text.parse().unwrap();
        every_feedback()
            .filter(|&f| rules.allows(f))
            .map(|f| f.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(allowed("2 of 0-9"), "OUT 0S1B 0S2B 1S0B 2S0B");
    assert_eq!(allowed("2 of 0-9, counting per guess symbol"), allowed("2 of 0-9"));
    assert_eq!(
        allowed("2 of 0-9, repeats in guess, counting per guess symbol"),
        "OUT 0S1B 0S2B 1S0B 1S1B 2S0B"
    );
    assert_eq!(allowed("1 of 0-9, repeats in guess, counting per guess symbol"), "OUT 1S0B");
    assert_eq!(allowed("2 of 0-9, counting strikes only"), "OUT 1S0B 2S0B");
    assert_eq!(allowed("3 of 0-3"), "0S2B 0S3B 1S1B 1S2B 2S0B 3S0B");
}

#[test]
fn the_largest_game_is_counted_and_reversed_at_once() {
    let rules = mastermind(10, 36);
    let count = usize::try_from(36_u64.pow(10)).unwrap_or(usize::MAX);
    assert_eq!((Secret::all(rules).count(), Guess::all(rules).count()), (count, count));
    assert_eq!(Secret::all(rules).last(), Some(secret(rules, "ZZZZZZZZZZ")));
    assert_eq!(Guess::all(rules).last(), Some(guess(rules, "ZZZZZZZZZZ")));
    assert_eq!(Guess::all(rules).rev().nth(36), Some(guess(rules, "ZZZZZZZZYZ")));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn enumeration_is_that_of_the_reference(rules in rules_up_to(3000)) {
        let (secrets, guesses) = (secret_shape(rules).all(), guess_shape(rules).all());
        prop_assert!(Guess::all(rules).map(symbols).eq(guesses.iter().cloned()));
        prop_assert!(Guess::all(rules).is_sorted());
        prop_assert!(Secret::all(rules).map(|s| symbols(s.reveal())).eq(secrets.iter().cloned()));
        prop_assert!(Secret::all(rules).eq((0..).map_while(|index| Secret::nth(rules, index))));
        prop_assert_eq!(rules.secret_count(), secrets.len() as u64);
        prop_assert_eq!(rules.guess_count(), guesses.len() as u64);
        prop_assert_eq!(Guess::all(rules).size_hint(), (guesses.len(), Some(guesses.len())));
        prop_assert_eq!(Secret::all(rules).size_hint(), (secrets.len(), Some(secrets.len())));
    }

    #[test]
    fn feedback_that_occurs_is_allowed(rules in rules_up_to(130)) {
        for secret in Secret::all(rules) {
            prop_assert!(
                Guess::all(rules).all(|guess| rules.allows(strikeball::score(secret, guess)))
            );
        }
    }

    #[test]
    fn both_ends_of_an_enumeration_meet(
        rules in rules_up_to(60),
        steps in prop::collection::vec((any::<bool>(), 0..9_usize), 0..20),
    ) {
        let mut secrets = Secret::all(rules);
        let mut listed = secret_shape(rules).all().into_iter();
        for (is_back, skipped) in steps {
            let found = if is_back { secrets.nth_back(skipped) } else { secrets.nth(skipped) };
            let wanted = if is_back { listed.nth_back(skipped) } else { listed.nth(skipped) };
            prop_assert_eq!(found.map(|secret| symbols(secret.reveal())), wanted);
            prop_assert_eq!(secrets.clone().count(), listed.len());
        }
        prop_assert!(secrets.map(|secret| symbols(secret.reveal())).eq(listed));
    }

    #[test]
    fn skipping_ahead_lands_where_stepping_would(rules in any_rules(), pick: u64) {
        let start = pick % rules.secret_count();
        let stepped = (start..start + 50).map_while(|index| Secret::nth(rules, index));
        prop_assert!(Secret::all(rules).skip(start as usize).take(50).eq(stepped));
        prop_assert!(secret_shape(rules).allows(&symbols(pick_secret(rules, pick).reveal())));
        let mut spent = Guess::all(rules);
        prop_assert_eq!((spent.nth(usize::MAX), spent.next()), (None, None));
    }
}
