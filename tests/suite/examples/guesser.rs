//! The `guesser` example.

use std::io::{self, BufRead, Write};

use strikeball::{Notation, score};

use super::{command, run};

#[test]
fn the_guesser_reads_any_notation_and_has_a_mistake_corrected() {
    // The code is 736, but the answer on turn 3 is wrong, and so is the first try to correct it.
    let ran =
        run("guesser --strategy first", "1S1S 1볼 Z 0a2b pn 2bulls 9 3 out 3 3b FermiFermiFermi");
    assert!(ran.out.starts_with(
        "Turn 1: 123\nTurn 2: 245\nTurn 3: 367\nTurn 4: 638\nTurn 5: 936\nNo code fits"
    ));
    assert!(
        ran.out.contains("  turn 3: 367 was 0S2B\n") && ran.out.contains("  turn 3: 367 was OUT\n")
    );
    assert!(ran.out.ends_with("Turn 6: 736\nFound 736 on turn 6.\n"), "{}", ran.out);
    assert!(
        ran.err.lines().eq(["the count at place 3 was already given", "type a turn from 1 to 5"])
    );
}

#[test]
fn the_guesser_refuses_the_impossible_and_says_when_two_answers_are_wrong() {
    let ran = run("guesser --strategy first", "9S 2S1B out out out １ 3S");
    assert!(
        ran.err.starts_with("9S0B is impossible in this game\n2S1B is impossible in this game\n")
    );
    assert!(
        ran.out.ends_with("What is the right answer to 123?\nFound 123 on turn 1.\n"),
        "{}",
        ran.out
    );
    let ran = run("guesser --strategy first", "out out 2B 1 3S");
    assert!(ran.out.contains("may be the mistake"), "{}", ran.out);
    let ran = run("guesser --strategy first", "2S 2S 2S 2S 2S 2S 2S 1 out 2 3B");
    assert!(ran.out.contains("At least two of them are wrong"), "{}", ran.out);
}

#[test]
fn the_guesser_plays_the_largest_game() {
    let rules = "10 of 0-Z, repeats anywhere";
    let held = crate::common::secret(rules.parse().unwrap(), "STRIKEBALL");
    let mut guesser =
        command(&["guesser", "--rules", rules, "--effort", "1000000"]).spawn().unwrap();
    let mut input = guesser.stdin.take().unwrap();
    let lines = io::BufReader::new(guesser.stdout.take().unwrap()).lines().map(Result::unwrap);
    let last = lines.inspect(|line| {
        if let Some((_, text)) = line.split_once(": ") {
            let guess = crate::common::guess(held.rules(), text);
            writeln!(input, "{}", Notation::BlackWhite.render(score(held, guess))).unwrap();
        }
    });
    assert!(last.last().unwrap().starts_with("Found STRIKEBALL on turn"));
    assert!(guesser.wait().unwrap().success());
}

#[test]
fn the_guesser_takes_an_answer_back() {
    let ran = run("guesser --strategy first", "undo out undo 3S");
    assert_eq!(
        ran.out,
        "Turn 1: 123\nTurn 2: 456\nTook back OUT for 123.\nTurn 1: 123\nFound 123 on turn 1.\n"
    );
    assert_eq!(ran.err, "there is no answer to take back\n");
    assert!(
        run("guesser --strategy first", "out out out undo 3S")
            .out
            .ends_with("Found 789 on turn 3.\n")
    );
}
