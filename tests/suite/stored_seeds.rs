//! Users store and share seeds, so each must give the same secret in every release. Never edit a value here.

use strikeball::Secret;
#[cfg(feature = "solve")]
use strikeball::{Candidates, Rules};

#[test]
fn a_seed_gives_the_same_secret_in_every_release() {
    let games = [
        "pnz",
        "baseball",
        "bulls-and-cows",
        "mastermind",
        "4 of 0-9, leading zero never",
        "10 of 0-Z, repeats anywhere",
    ];
    for (seed, pinned) in [
        (0, "768 197 1097 6641 6097 L3UQPRW4ZI"),
        (1, "619 143 8032 4334 5032 RGIUS8PBKF"),
        (42, "169 576 4576 6226 4576 2V1A34IQVB"),
        (u64::MAX, "789 476 5376 2254 5376 L22R9ZWR7R"),
    ] {
        let draw = |rules: &str| Secret::from_seed(rules.parse().unwrap(), seed);
        assert_eq!(games.map(|rules| draw(rules).reveal().to_string()).join(" "), pinned);
    }
}

#[cfg(feature = "solve")]
#[test]
fn a_seed_gives_the_same_candidates_in_every_release() {
    let all = Candidates::new(Rules::PNZ).unwrap();
    let days = [0, 1, 2, 719, 20_814, u64::MAX];
    let dealt = days.map(|day| all.deal(42, day).reveal().to_string());
    assert_eq!(dealt, ["169", "184", "864", "493", "570", "708"]);

    let rules: Rules = "5 of 0-9, repeats anywhere".parse().unwrap();
    let is_prime = |&n: &u64| (2..=n.isqrt()).all(|factor| !n.is_multiple_of(factor));
    let primes = || (10_000..100_000).filter(is_prime).map(|n| Secret::nth(rules, n).unwrap());
    for list in [primes().collect::<Vec<_>>(), primes().rev().chain(primes().take(9)).collect()] {
        let drawn = Candidates::from_secrets(rules, list).unwrap().draw(42);
        assert_eq!(drawn.reveal().to_string(), "83071");
    }
}
