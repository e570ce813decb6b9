//! The `mastermind` example and its saves.

use std::fs;

use strikeball::{Alphabet, Repeats, Rules, Secret};

use super::{Ran, command, feed, run};

fn mastermind(file: &std::path::Path, secret: &str, input: &str) -> Ran {
    feed(
        command(&["mastermind", "--secret", secret, "--save", file.to_str().unwrap()]),
        input.as_bytes(),
    )
}

// Players have saves like this on their disks: never edit or replace it.
const SAVE: &str = include_str!("../../data/mastermind-v1.json");
const BOARD: &str = " 1  R R G G  1 black, 1 white  208 secrets left\n";

#[test]
fn mastermind_can_be_left_and_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.json");
    assert_eq!(mastermind(&file, "RGBY", "rrgg\n").out, BOARD);
    for save in [&fs::read_to_string(&file).unwrap(), SAVE] {
        fs::write(&file, save).unwrap();
        let ending = " 2  R G B Y  4 black, 0 white  1 secret left\nYou win on turn 2.\n";
        assert_eq!(
            mastermind(&file, "PPPP", "r g b y\n").out,
            format!("Resuming the saved game.\n{BOARD}{ending}")
        );
    }
    // A finished game is replaced by a new one.
    assert!(mastermind(&file, "PPPP", &"oooo\n".repeat(11)).out.ends_with(
        "10  O O O O  0 black, 0 white  625 secrets left\nYou lose. The secret was P P P P.\n"
    ));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_stored_sample_of_a_mastermind_board_resumes_in_hard_mode() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.json");
    // Never edit or replace this file either.
    fs::write(&file, include_str!("../../data/mastermind-v2.json")).unwrap();
    let ran = mastermind(&file, "PPPP", "rrrr\nrgby\n");
    assert!(ran.out.contains(BOARD) && ran.out.ends_with("You win on turn 2.\n"), "{}", ran.out);
    assert!(ran.err.starts_with("that cannot be the secret"));
}

#[test]
fn mastermind_takes_colour_names_hard_mode_and_undo() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.json");
    let hard = command(&[
        "mastermind",
        "--secret",
        "red green blue yellow",
        "--hard",
        "--save",
        file.to_str().unwrap(),
    ]);
    let ran = feed(hard, "undo\npppp\nUndo\nRed, red, 🟢 g\nred pink\n".as_bytes());
    assert!(ran.out.ends_with(&format!("Took back P P P P.\n{BOARD}")), "{}", ran.out);
    assert!(ran.err.starts_with("there is no turn to take back\n\"pink\" at place 2 is not a peg"));
    // The save keeps the mode.
    assert!(
        mastermind(&file, "PPPP", "rrrr\n").err.starts_with("that cannot be the secret: turn 1")
    );
}

#[test]
fn a_save_from_a_later_version_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.json");
    fs::write(&file, SAVE.replace("\"version\": 1", "\"theme\": 7, \"version\": 2")).unwrap();
    assert!(mastermind(&file, "RGBY", "").err.contains("a later version"));
}

#[cfg(unix)]
#[test]
fn a_save_through_a_link_keeps_the_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, target] = ["link", "target"].map(|name| folder.path().join(name));
    symlink("target", &link).unwrap();
    mastermind(&link, "RGBY", "");
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    mastermind(&link, "RGBY", "rrgg\n");
    assert!(link.is_symlink() && mastermind(&target, "PPPP", "").out.ends_with(BOARD));
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_read_only_save_is_refused_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.json");
    fs::write(&file, SAVE).unwrap();
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    let ran = mastermind(&file, "RGBY", "rgby\n");
    assert!(ran.status == Some(1) && ran.err.contains("read-only"), "{}", ran.err);
    assert_eq!(fs::read_to_string(&file).unwrap(), SAVE);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_save_that_fails_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "ulimit -c 0; ulimit -f 0; exec \"$0\" --save save.json",
        &super::PROGRAMS["mastermind"],
    ]);
    assert!(!limited.current_dir(&folder).output().unwrap().status.success());
    assert_eq!(mastermind(&folder.path().join("save/"), "RGBY", "").status, Some(1));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_damaged_save_is_reported_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("save.json");
    let edits = [
        ("RRGG", "RGBY"),
        ("RRGG", "1234"),
        ("\"turns\": 1", "\"turns\": 0"),
        ("\"version\": 1", "\"version\": 2"),
        ("BGOPRY", "BGOPRYZ"),
    ];
    for damaged in
        edits.map(|(a, b)| SAVE.replace(a, b)).into_iter().chain([SAVE[..99].into(), String::new()])
    {
        fs::write(&file, &damaged).unwrap();
        let ran = mastermind(&file, "RGBY", "rgby\n");
        assert_eq!((ran.status, &*ran.out), (Some(1), ""), "{damaged}");
        assert!(ran.err.contains("cannot resume"));
        assert_eq!(fs::read_to_string(&file).unwrap(), damaged);
    }
    assert!(mastermind(&folder.path().join("no/save"), "RGBY", "").err.contains("cannot save"));
}

#[test]
fn the_daily_puzzle_is_seeded_by_the_day() {
    let today = || std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let rules = Rules::new(4, Alphabet::new("RGBYOP"), Repeats::Anywhere);
    let (day, code) = (today(), |day| Secret::from_seed(rules, day).reveal());
    let ran = run("mastermind --daily", &code(day).to_string());
    assert!(ran.out.ends_with("You win on turn 1.\n") || today() != day);
}

#[test]
fn mastermind_gives_hints_that_its_board_accepts_and_a_review() {
    let mut guesses = String::from("rrgg ");
    let ran = loop {
        let ran = run("mastermind --secret RGBY --hard --review", &format!("{guesses}hint"));
        let Some((_, hint)) = ran.out.split_once("Hint: ") else { break ran };
        assert!(ran.err.starts_with("The input ended"), "{}", ran.err);
        guesses += &(hint[..7].replace(' ', "") + " ");
    };
    let first_turn = "   1    1296     208  R R G G was nearly as good as ";
    assert!(ran.out.contains("You win") && ran.out.contains(first_turn), "{}", ran.out);
}

#[test]
fn advice_and_reviews_speak_of_wins_and_turns() {
    let ran = run(
        "mastermind --secret YYRG --review",
        "hint bbbb bbbb bbbb bbbb bbbb oooo pppp hint rrrr hint gggg yyrg",
    );
    for wanted in [
        "Hint: B B G O is a sure win, in 4.3 turns on average.\n",
        "   1    1296     625  B B B B was 0.5 turns slower than B B G O.\n",
        "gave up a sure win with",
        ": it wins for",
    ] {
        assert!(ran.out.contains(wanted), "{wanted}: {}", ran.out);
    }
    assert!(ran.out.contains(": it wins ") && !ran.out.contains("about"), "{}", ran.out);
}
