//! What every example must do.

use std::io::{self, Read};

use super::{command, feed, follow_hints, run};

/// Through a pipe, the games skip blank lines and ask no questions. So this is tested directly.
#[path = "../../../examples/common/lines.rs"]
mod lines;

#[test]
fn one_line_is_one_answer_however_it_ends() {
    let text = format!("a\r\nb\rc\n\r\n{}\r\ny\r\n", "x".repeat(3000));
    let mut lines = lines::Lines::new(text.as_bytes());
    let read = std::iter::from_fn(|| lines.read().unwrap());
    let shapes: Vec<_> = read.map(|line| (line.bytes.len(), line.is_cut)).collect();
    assert_eq!(shapes, [(1, false), (1, false), (1, false), (0, false), (2048, true), (1, false)]);
}

/// The examples with word lists are not part of the published package.
fn is_built(name: &&str) -> bool {
    cfg!(feature = "words") || !matches!(*name, "words" | "strategy")
}

#[test]
fn bad_lines_are_refused_on_standard_error_and_cost_no_turn() {
    let long = io::repeat(b' ').take(1 << 24);
    let ran = feed(
        command(&["pnz", "--secret", "123"]),
        b"04\n\xb3\xb4\xbd\xcc\n".chain(long).chain(&b"456\n123\n"[..]),
    );
    assert_eq!((ran.status, &*ran.out), (Some(0), "PPP\n1\n"));
    let refusals = [
        "the code needs 3 symbols, but this has 2",
        "the input is not UTF-8; set the terminal to UTF-8, or save the file as UTF-8",
        "the text is too long: over 256 bytes",
    ];
    assert!(ran.err.lines().eq(refusals), "{}", ran.err);
}

#[test]
fn every_example_survives_bad_flags_no_input_and_a_closed_pipe() {
    let any = [("--bogus", "no flag --bogus"), ("-x", "'-x'"), ("stray", "stray")];
    let seeded = [
        ("--seed", "missing argument"),
        ("--seed -1", "invalid digit"),
        ("--seed 1 --seed 2", "more than one flag"),
    ];
    let ruled = [
        ("--length 11", "not 11"),
        ("--rules 4", "other rules are written like"),
        ("--strategy best", "not one of"),
    ];
    for name in ["pnz", "baseball", "mastermind", "words", "lock", "guesser", "strategy"]
        .into_iter()
        .filter(is_built)
    {
        let own = if matches!(name, "guesser" | "strategy") { ruled } else { seeded };
        for (flags, cause) in any.into_iter().chain(own) {
            let ran = run(&format!("{name} {flags}"), "");
            assert_eq!((ran.status, &*ran.out), (Some(2), ""), "{name} {flags}");
            assert!(ran.err.lines().next().unwrap().contains(cause), "{name} {flags}: {}", ran.err);
            assert!(ran.err.starts_with("error: ") && ran.err.contains(&format!("usage: {name}")));
        }
        assert!(run(&format!("{name} --help"), "").out.starts_with("usage: "));

        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut closed = command(&[name]);
        closed.stdout(writer);
        let ran = feed(closed, &b"RGBY\n123\n10007\n"[..]);
        assert_eq!(ran.status, Some(0), "{name}: {}", ran.err);
    }
    assert!(run("pnz --secret 1", "").err.starts_with("error: --secret: the code needs 3 symbols"));
    let ran = run("pnz", "");
    assert_eq!(
        (ran.status, &*ran.out, &*ran.err),
        (Some(0), "", "The input ended before the game did.\n")
    );
}

const GAMES: [&str; 7] =
    ["pnz", "baseball", "baseball --korean", "mastermind", "words", "lock", "guesser"];

#[test]
fn every_game_has_help_and_quit() {
    for game in GAMES.into_iter().filter(is_built) {
        let ran = run(game, "Help ｑｕｉｔ never-read");
        assert_eq!((ran.status, &*ran.err), (Some(0), ""), "{game}");
        assert!(
            ran.out.ends_with("quit to stop.\n") || ran.out.ends_with("종료를 입력하세요.\n"),
            "{game}"
        );
    }
}

#[test]
fn no_line_of_a_game_is_over_80_columns() {
    let mut all: Vec<_> =
        GAMES.into_iter().filter(is_built).map(|game| run(game, "help 12 hint")).collect();
    all.extend(
        GAMES
            .into_iter()
            .chain(["strategy"])
            .filter(is_built)
            .map(|game| run(&format!("{game} --help"), "")),
    );
    all.extend((0..20).map(|seed| run(&format!("lock --seed {seed}"), "quit")));
    all.push(run("mastermind --secret RGBY --review", "pppp rgby"));
    all.push(run("guesser --strategy first", "2S 2S 2S 2S 2S 2S 2S 1 out 2 3B"));
    #[cfg(feature = "words")]
    all.push(run("strategy --rules baseball-lenient --hard --marks --turns 9", ""));
    for line in all.iter().flat_map(|ran| ran.out.lines().chain(ran.err.lines())) {
        assert!(textwrap::core::display_width(line) < 80, "{line}");
    }
}

#[test]
fn hard_games_are_won_by_hints_alone_and_no_turn_could_be_better() {
    fn hinted(line: &str) -> Option<&str> {
        let sentence = line.split_once("Hint: ")?.1;
        sentence.split_once(" is ").or(sentence.split_once(" wins ")).map(|(guess, _)| guess)
    }
    for (game, seed) in [("mastermind", "1"), ("mastermind", "2"), ("words", "1"), ("words", "2")]
        .into_iter()
        .filter(|it| is_built(&it.0))
    {
        let game = command(&[game, "--hard", "--review", "--seed", seed]);
        let out = follow_hints(game, "hint", hinted);
        let turns = out.matches("was as good as any").count();
        assert!(out.contains(&format!("You win on turn {turns}.")), "{out}");
    }
    let out = follow_hints(command(&["standalone"]), "?", hinted);
    assert!(out.contains("4S0B\nThe secret was ") && !out.contains(" than "), "{out}");
}

#[cfg(feature = "words")]
#[test]
fn a_review_says_when_a_turn_passed_up_a_win() {
    let ran = run("words --secret 10007 --review", "70001 99991 10007");
    assert!(ran.out.contains("99991 was 1.0 turns slower than 10007.\n"), "{}", ran.out);
}
