//! The `pnz`, `baseball` and `lock` examples.

use strikeball::{Alphabet, Repeats, Rules, Secret};

use super::{command, feed, run};

#[test]
fn pnz_plays_its_three_transcripts() {
    for (secret, guesses, output) in [
        ("123", "147 152 126 123", "P PN PP PPP 4 "),
        ("047", "123 456 478 947 047", "Z N NN PP PPP 5 "),
        ("258", "123 111 222 452 562 275 258", "N Z P PN NN PN PPP 7 "),
    ] {
        let ran = run(&format!("pnz --secret {secret}"), guesses);
        assert_eq!(
            (ran.status, ran.out, ran.err),
            (Some(0), output.replace(' ', "\n"), String::new())
        );
    }
}

#[test]
fn baseball_follows_its_flags() {
    assert_eq!(run("baseball --secret 123 --lenient", "111").out, "1S2B\n");
    assert_eq!(
        run("baseball --secret 123", "111 102 456 123").out,
        "OUT\n3S0B\nYou win on turn 2.\n"
    );
    assert_eq!(
        run("baseball --seed 42 --turns 1", "567 576").out,
        "1S2B\nYou lose. The secret was 576.\n"
    );
    assert_eq!(run("pnz --seed 42", "169").out, "PPP\n1\n");
}

#[test]
fn with_no_flag_the_secret_varies() {
    let endings: std::collections::HashSet<_> =
        (0..8).map(|_| run("baseball --turns 1", "123").out).collect();
    assert!(endings.len() > 1);
}

#[test]
fn a_list_saved_on_windows_plays_as_a_clean_one() {
    for game in ["pnz", "baseball"] {
        let messy = feed(
            command(&[game, "--secret", "123"]),
            "\u{feff}147 \r\n\r\n152\t\r\n  \r\n123".as_bytes(),
        );
        assert_eq!(
            (messy.out, messy.err),
            (run(&format!("{game} --secret 123"), "147 152 123").out, String::new())
        );
    }
}

#[test]
fn a_lock_has_one_solution_and_no_clue_to_spare() {
    let rules = Rules::new(3, Alphabet::DIGITS, Repeats::Never);
    for seed in 0..20 {
        let code = Secret::from_seed(rules, seed);
        let out = run(&format!("lock --seed {seed}"), &code.reveal().to_string()).out;
        assert!(out.ends_with("The lock opens.\n"));
        let read = |line: &str| {
            let (text, sentence) = line.split_once(": ")?;
            let count = |place| {
                let counts = ["one digit is", "two digits are", "three digits are"].iter().zip(1..);
                counts
                    .filter(|(words, _)| sentence.contains(&format!("{words} right {place}")))
                    .map(|pair| pair.1)
                    .sum()
            };
            Some(crate::common::clue(rules, text, count("and"), count("but")))
        };
        let clues: Vec<_> = out.replace(",\n", ",").lines().filter_map(read).collect();
        let fitting = |skipped| {
            let fits = |&secret: &Secret| {
                clues.iter().enumerate().all(|(i, clue)| i == skipped || clue.admits(secret))
            };
            Secret::all(rules).filter(fits).collect::<Vec<_>>()
        };
        assert_eq!(fitting(usize::MAX), [code]);
        assert!((0..clues.len()).all(|skipped| fitting(skipped).len() > 1), "{out}");
    }
}

#[test]
fn baseball_plays_wholly_in_korean() {
    let ran = run(
        "baseball --korean --secret 123",
        &format!("도움말 12 112 1x3 {} 456 132 123", "1".repeat(300)),
    );
    assert!(
        ran.out.ends_with("낫싱\n2볼 1스트라이크\n3스트라이크\n정답입니다! 3번 만에 맞혔습니다.\n")
    );
    let starts = ["숫자 3개를", "1: 중복된", "2번째 글자", "입력이 너무"];
    assert!(
        ran.err.lines().count() == 4
            && ran.err.lines().zip(starts).all(|(line, start)| line.starts_with(start))
    );
    let lost = run("baseball --korean --secret 123 --turns 1", "456");
    assert!(lost.out.ends_with("정답은 123입니다.\n"));
    let unread = feed(command(&["baseball", "--korean"]), &b"\xb3\xb4\n"[..]);
    for ran in [ran, lost, unread, run("baseball --korean", "종료")] {
        assert!(!(ran.out + &ran.err).contains(|c: char| c.is_ascii_alphabetic()));
    }
}
