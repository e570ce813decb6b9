//! The examples, run as a user would pipe them.

use std::collections::HashMap;
use std::io::{self, BufRead, Read, Write};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{fs, thread};

use serde_json::Value;
use strikeball::solve::Node;
use strikeball::{Alphabet, Notation, Repeats, Rules, Secret, score};

/// Asks cargo where the examples are. It also builds them, in case only this test was built.
static PROGRAMS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--examples", "--features=serde", "--message-format=json", "--profile"]);
    cargo.arg(if cfg!(debug_assertions) { "test" } else { "release" });
    if !cfg!(feature = "std") {
        cargo.args(["--no-default-features", "--features=alloc"]);
    }
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let program = |line: Value| {
        Some((line["target"]["name"].as_str()?.into(), line["executable"].as_str()?.into()))
    };
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .filter_map(|line| program(line.unwrap()))
        .collect()
});

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(&PROGRAMS[args[0]]);
    command.args(&args[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(mut command: Command, mut input: impl Read + Send) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may end before it has read everything.
        scope.spawn(move || io::copy(&mut input, &mut stdin).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs the words of `args` with each word of `input` on a line.
fn run(args: &str, input: &str) -> Ran {
    let args: Vec<_> = args.split(' ').collect();
    feed(command(&args), (input.replace(' ', "\n") + "\n").as_bytes())
}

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
    for name in ["pnz", "baseball", "mastermind", "words", "lock", "guesser", "strategy"] {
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

fn mastermind(file: &std::path::Path, secret: &str, input: &str) -> Ran {
    feed(
        command(&["mastermind", "--secret", secret, "--save", file.to_str().unwrap()]),
        input.as_bytes(),
    )
}

// Players have saves like this on their disks: never edit or replace it.
const SAVE: &str = include_str!("../data/mastermind-v1.json");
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
    fs::write(&file, include_str!("../data/mastermind-v2.json")).unwrap();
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
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "ulimit -c 0; ulimit -f 0; exec \"$0\" --save save.json",
        &PROGRAMS["mastermind"],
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

/// What `words` printed, without the turn and a keyboard of one row.
fn rows(ran: &Ran) -> String {
    let mut after_turn = false;
    let is_row =
        |line: &&str| !std::mem::replace(&mut after_turn, line.starts_with("Turn ")) && !after_turn;
    ran.out.split_inclusive('\n').filter(is_row).collect()
}

#[test]
fn words_plays_the_primes_with_hints() {
    let ran = run("words --secret 10007 --hard", "12345 70001 99991 10007");
    assert_eq!(rows(&ran), "70001 YGGGY\n10007 GGGGG\nYou win on turn 2.\n");
    assert!(
        ran.err.lines().eq(["12345 is not in the list", "turn 1 showed that place 2 is \"0\""])
    );
    assert_eq!(
        rows(&run("words --secret 10007", "70001 Hint")),
        "70001 YGGGY\n1 left; try 10007\n"
    );
    assert!(run("words --seed 1", &"99991 ".repeat(6)).out.contains("You lose. The word was "));
}

// Players share these seeds: never edit the words.
#[test]
fn a_seed_stands_for_the_same_word_in_every_release() {
    for (seed, word) in [(0, "57719"), (1, "72869"), (42, "49697"), (u64::MAX, "89363")] {
        assert!(run(&format!("words --seed {seed}"), word).out.contains("You win on turn 1."));
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "Zebra\napple\nÉcole\nmango\nσοφός\nσοφία\nlemon\napple\n").unwrap();
    let path = file.path().to_str().unwrap();
    for (seed, word) in [("0", "zebra"), ("1", "école"), ("3", "σοφός"), ("8", "apple")] {
        let ran = feed(command(&["words", "--seed", seed, "--list", path]), word.as_bytes());
        assert!(ran.out.contains("You win on turn 1."), "{seed}: {}", ran.out);
    }
}

#[test]
fn words_reads_a_list_as_people_save_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("list");
    let play = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        feed(
            command(&["words", "--secret", "мёд", "--list", file.to_str().unwrap()]),
            "?\nДОМ\nмёд\n".as_bytes(),
        )
    };
    let text = "\u{feff}Кот, 12\r\n\r\n\"ДОМ\";ме\u{308}д\r\nкот\nслон\nиз-за\nэлектростанция\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for ran in [play(text.as_bytes()), play(&utf16)] {
        assert_eq!(rows(&ran), "3 left; try дом\nдом Y-Y\nмёд GGG\nYou win on turn 2.\n");
        let skipped = [
            r#"skipped 1, such as "кот": duplicates"#,
            r#"skipped 1, such as "электростанция": longer than 10"#,
            r#"skipped 1, such as "из-за": not all letters or digits"#,
            r#"skipped 1, such as "слон": not of length 3"#,
            r#"skipped 1, such as "12": numbers"#,
        ];
        assert!(ran.err.lines().eq(skipped), "{}", ran.err);
    }
    let many: Vec<_> = ('a'..='z').chain('а'..='я').map(String::from).collect();
    for (bytes, cause) in [
        (&b"\xea\xee\xf2"[..], "not UTF-8"),
        (b"\n", "has no words"),
        (many.join(" ").as_bytes(), "not 58"),
    ] {
        let ran = play(bytes);
        assert!(ran.status == Some(1) && ran.err.contains(cause), "{}", ran.err);
    }
}

/// Plays `words` over a list, with each word of `input` on a line.
fn words(list: &str, secret: &str, input: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, list).unwrap();
    let args = ["words", "--secret", secret, "--list", file.path().to_str().unwrap()];
    feed(command(&args), input.replace(' ', "\n").as_bytes())
}

#[test]
fn words_finds_the_words_of_a_table() {
    for list in [
        "batch,120,310,220\nlatch,5,310,221\nmatch,77,300,222\n",
        "word,count\nbatch,120\nlatch,99\nmatch,12345\n",
        "My favourite words\n\nRank;Entry;Share\n1;batch;0.5\n2;latch;0.3\n3;match;0.2\n",
        "kind\tword\nnoun\tbatch\nverb\tlatch\nother\tmatch\n",
        "batch,a group\nlatch,part of a door\nmatch,a game\n",
        "word,count\nbatch,\nlatch,99\nmatch,1\nTotal,100\n",
        "batch 120\nlatch 99\nmatch 7\n",
        "# words from the daily game\nbatch\nlatch\nmatch\n",
        "[\"batch\", \"latch\",\n \"match\"]",
    ] {
        let ran = words(list, "match", "? count");
        assert!(ran.out.starts_with("3 left; try batch\n"), "{list}: {} {}", ran.out, ran.err);
    }
    for list in ["prime\n10007\n10009\n", "rank,prime\n1,10007\n2,10009\n"] {
        assert!(words(list, "10007", "?").out.starts_with("2 left"), "{list}");
    }
    for list in ["batch,noun\nlatch,verb\n", "10007,120\n10009,310\n10037,220\n"] {
        let ran = words(list, "batch", "");
        assert!(ran.status == Some(1) && ran.err.contains("column 1 or 2"), "{list}: {}", ran.err);
    }
}

#[test]
fn words_keeps_the_letters_of_any_script_as_they_are_written() {
    for (list, length) in [
        ("balık\nbilgi\nırmak", 5),
        ("น้ำ\nทำา\nบ้า", 3),
        ("सत्य\nकमला\n\u{958}लमी", 4),
        ("ㄱㅏㄴㅏ\nㅅㅏㄹㅁ", 4),
        ("\u{1100}\u{1161}\u{1102}\u{1161}\n\u{1109}\u{1100}\u{1102}\u{1161}", 4),
        ("σοφός\nσοφία", 5),
    ] {
        for word in list.lines() {
            let ran = words(list, word, word);
            let row = format!("{word} {}\nYou win on turn 1.\n", "G".repeat(length));
            assert!(ran.out.starts_with(&row) && ran.err.is_empty(), "{} {}", ran.out, ran.err);
        }
    }
    assert!(
        rows(&words("BALIK\nBİLGİ", "balık", "bilgi BALIK"))
            .starts_with("bilgi G-G--\nbalık GGGGG")
    );
    // Decomposed syllables are still syllables.
    let decomposed = "\u{1100}\u{1161}\u{11a8}\u{1102}\u{1161}\n\u{1102}\u{1161}\u{1100}\u{1161}";
    assert!(words(decomposed, "각나", "나가").out.starts_with("나가 Y-\n"));
    assert!(words("מוגדר\nלבנים", "מוגדר", "לבנים").out.starts_with("לבנים ----Y\n"));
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

const GAMES: [&str; 7] =
    ["pnz", "baseball", "baseball --korean", "mastermind", "words", "lock", "guesser"];

#[test]
fn every_game_has_help_and_quit() {
    for game in GAMES {
        let ran = run(game, "Help ｑｕｉｔ never-read");
        assert_eq!((ran.status, &*ran.err), (Some(0), ""), "{game}");
        assert!(
            ran.out.ends_with("quit to stop.\n") || ran.out.ends_with("종료를 입력하세요.\n"),
            "{game}"
        );
    }
}

#[test]
fn a_command_that_is_a_legal_guess_is_played() {
    let ran = words("help\nquit\nhint\nword", "word", "help quit hint /hint /quit word");
    assert_eq!(
        (&*rows(&ran), &*ran.err),
        ("help ----\nquit ----\nhint ----\n1 left; try word\n", "")
    );
}

#[test]
fn no_line_of_a_game_is_over_80_columns() {
    let mut all: Vec<_> = GAMES.iter().map(|game| run(game, "help 12 hint")).collect();
    all.extend(GAMES.iter().chain(&["strategy"]).map(|game| run(&format!("{game} --help"), "")));
    all.extend((0..20).map(|seed| run(&format!("lock --seed {seed}"), "quit")));
    all.push(run("mastermind --secret RGBY --review", "pppp rgby"));
    all.push(run("guesser --strategy first", "2S 2S 2S 2S 2S 2S 2S 1 out 2 3B"));
    all.push(run("strategy --rules baseball-lenient --hard --marks --turns 9", ""));
    for line in all.iter().flat_map(|ran| ran.out.lines().chain(ran.err.lines())) {
        assert!(textwrap::core::display_width(line) < 80, "{line}");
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

#[test]
fn words_shows_the_turn_and_a_keyboard_and_speaks_of_letters() {
    let ran = words("those\ngeese", "those", "the thosx geese");
    assert_eq!(ran.out, "geese ---GG\nTurn 2 of 6\neG g- h  o  sG t\n");
    let refusals = [
        "the word needs 5 letters, but this has 3",
        r#""x" at place 5 is not a letter of this game"#,
    ];
    assert!(ran.err.lines().take(2).eq(refusals), "{}", ran.err);
}

#[test]
fn words_takes_a_longer_list_of_guesses_and_reviews_the_game() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("words"), "batch latch match patch").unwrap();
    fs::write(folder.path().join("more"), "blimp crane batch").unwrap();
    let play = |secret, input: &str| {
        let mut words = command(&[
            "words",
            "--list",
            "words",
            "--guesses",
            "more",
            "--review",
            "--secret",
            secret,
        ]);
        words.current_dir(&folder);
        feed(words, input.as_bytes())
    };
    let ran = play("match", "hint\ncrane\nmatch\n");
    assert!(ran.out.starts_with("4 left; try blimp\ncrane Y-Y--\n"), "{}", ran.out);
    let review = [
        "   1       4       4  crane  0.00 bits   blimp  2.00 bits",
        "   2       4       1  match  0.81 bits   blimp  2.00 bits",
    ];
    assert!(ran.out.ends_with(&(review.join("\n") + "\n")), "{}", ran.out);
    assert!(play("crane", "").err.contains("not in the list of secrets"));
}

#[test]
fn mastermind_gives_hints_that_its_board_accepts_and_a_review() {
    let mut guesses = String::from("rrgg ");
    let ran = loop {
        let ran = run("mastermind --secret RGBY --hard --review", &format!("{guesses}hint"));
        let Some((_, hint)) = ran.out.split_once("Try ") else { break ran };
        assert!(ran.err.starts_with("The input ended"), "{}", ran.err);
        guesses += &(hint[..7].replace(' ', "") + " ");
    };
    assert!(
        ran.out.contains("You win")
            && ran.out.contains("   1    1296     208  R R G G  2.89 bits   B G O P  3.06 bits\n")
    );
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
