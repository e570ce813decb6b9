//! The `strategy` example.

use std::fs;
use std::io;

use strikeball::Rules;
use strikeball::solve::Node;

use super::{command, feed, run};

#[test]
fn strategy_reports_a_tree_and_writes_it() {
    let folder = tempfile::tempdir().unwrap();
    let (out, dot) = (folder.path().join("tree"), folder.path().join("dot"));
    let mut knuth = command(&["strategy", "--strategy", "minimax", "--out"]);
    knuth.arg(&out).arg("--dot").arg(&dot);
    let ran = feed(knuth, io::empty());
    assert!(ran.out.contains("total 5801, mean 4.4761, worst case 5, opens 1122"));
    let games = ran.out.lines().skip(2).map(|line| line.split_whitespace().nth(1).unwrap());
    assert!(games.eq(["1", "6", "62", "533", "694"]));
    assert_eq!(Node::from_bytes(&fs::read(out).unwrap()).unwrap().rules(), Rules::MASTERMIND);
    assert!(
        fs::read_to_string(dot)
            .unwrap()
            .contains("n0 [label=\"1122\"];\n  n0 -> n1 [label=\"OUT\"];\n  n1 [label=\"3345\"]")
    );

    assert!(run("strategy --turns 5", "").out.contains("total 5626,"));
    assert!(
        run("strategy --length 3 --alphabet 0123456789 --repeats in-guess", "")
            .out
            .contains("total 3575,")
    );
    assert!(run("strategy --hard --strategy optimal", "").out.contains("total 5660,"));
    assert!(run("strategy --hard-mode consistent --threads 3", "").out.contains("total 5660,"));
    assert!(run("strategy --hard-mode keep-marks", "").err.contains("needs --marks"));
    // The search would take years.
    for flag in ["--out", "--dot"] {
        let ran = run(&format!("strategy --length 5 --alphabet 1-8 {flag} no/such/file"), "");
        assert!(ran.status == Some(1) && ran.err.starts_with("error: cannot write no/such/file"));
    }
    let ran = run("strategy --rules baseball --turns 3", "");
    assert_eq!((ran.status, &*ran.err), (Some(1), "error: no strategy always wins by turn 3\n"));
}

#[test]
fn strategy_plans_for_lists_of_words_by_marks() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("words"), "word,count\nBatch,3\nlatch,5\nmatch,2\npatch,9\n").unwrap();
    fs::write(path("more"), "blimp\ncrane\n").unwrap();
    fs::write(path("codes"), "1122\n3344\n").unwrap();
    let strategy = |flags: &str| {
        let mut command = command(&["strategy"]);
        command.args(flags.split(' ')).current_dir(&folder);
        feed(command, io::empty())
    };
    for (flags, result) in [
        ("--marks --list words", "total 10, mean 2.5000, worst case 4, opens batch"),
        (
            "--marks --list words --guesses more --out tree --dot dot",
            "total 8, mean 2.0000, worst case 2, opens blimp",
        ),
        (
            "--marks --list words --guesses more --opening ECCCE",
            "total 12, mean 3.0000, worst case 3, opens eccce",
        ),
        ("--marks --list words --guesses more --hard --strategy entropy", "total 10,"),
        ("--list words --guesses more --counting strikes-only", "worst case 4"),
        ("--guesses codes --opening 1234", "opens 1234"),
    ] {
        let ran = strategy(flags);
        assert!(ran.out.contains(result), "{flags}: {} {}", ran.out, ran.err);
    }
    assert_eq!(
        Node::from_marked_bytes(&fs::read(path("tree")).unwrap()).unwrap().answers().len(),
        4
    );
    assert!(
        fs::read_to_string(path("dot"))
            .unwrap()
            .contains("[label=\"G----\"];\n  n4 [label=\"batch\"]")
    );
    for (flags, cause) in [
        ("--list none", "cannot read none"),
        ("--list words --guesses codes", "have 4 letters, not 5"),
        ("--list words --length 4", "only --counting"),
        ("--list words --opening salet", "--opening: \"s"),
        ("--guesses more", "blimp in more: 'b' at place 1"),
    ] {
        let ran = strategy(flags);
        assert!(ran.status == Some(1) && ran.err.contains(cause), "{flags}: {}", ran.err);
    }
}

/// `first` always plays the lowest word that is left, so its tree changes only if the symbols do.
#[test]
fn the_stored_sample_of_a_list_has_the_same_symbols_in_every_release() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list"), "Zebra\nÉcole\nσοφός\nσοφία\nמוגדר\nלבנים\nслово\n")
        .unwrap();
    let mut strategy =
        command(&["strategy", "--list", "list", "--marks", "--strategy", "first", "--out", "tree"]);
    strategy.current_dir(&folder);
    assert_eq!(feed(strategy, io::empty()).status, Some(0));
    // Never edit or replace this file.
    let stored = include_bytes!("../../data/letters-marks-v2.tree");
    assert_eq!(fs::read(folder.path().join("tree")).unwrap(), stored);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_keeps_the_old_file() {
    for flag in ["--out", "--dot"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("tree"), "old").unwrap();
        let script = format!("ulimit -c 0; ulimit -f 1; exec \"$0\" {flag} tree");
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", &script, &super::PROGRAMS["strategy"]]).current_dir(&folder);
        assert!(!limited.output().unwrap().status.success());
        assert_eq!(fs::read(folder.path().join("tree")).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
    assert!(run("strategy --rules pnz --dot /dev/stdout", "").out.starts_with("digraph"));
}

#[test]
fn an_alphabet_that_may_be_numbers_is_refused_with_both_readings() {
    let strategy = |args: &[&str]| feed(command(&[&["strategy"], args].concat()), io::empty());
    for flags in [&["--rules", "3 of 1-49"][..], &["--rules", "baseball", "--alphabet", "1-49"]] {
        let ran = strategy(flags);
        assert!(ran.status == Some(2) && ran.err.contains("write 1-4, 9\n"), "{}", ran.err);
    }
    assert!(strategy(&["--rules", "3 of 1-4, 9"]).out.contains("(60 secrets)"));
    let ran = strategy(&["--rules", "2 of numbers"]);
    assert!(ran.out.starts_with("2 of 0-9 ") && ran.err.is_empty());
}
