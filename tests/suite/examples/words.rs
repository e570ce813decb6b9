//! The `words` example and its lists.

use std::fs;

use super::{Ran, command, feed, follow_hints, run};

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
        "70001 YGGGY\n1 left. Hint: 10007 is the only secret left.\n"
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

/// Plays `words` over a list, with each word of `input` on a line.
fn words(list: &str, secret: &str, input: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, list).unwrap();
    let args = ["words", "--secret", secret, "--list", file.path().to_str().unwrap()];
    feed(command(&args), input.replace(' ', "\n").as_bytes())
}

#[test]
fn words_keeps_the_letters_of_any_script_as_they_are_written() {
    for (list, length) in [
        ("balık\nbilgi\nırmak", 5),
        ("น้ำ\nทำา\nบ้า", 3),
        ("सत्य\nकमला\n\u{958}लमी", 4),
        ("ㄱㅏㄴㅏ\nㅅㅏㄹㅁ", 4),
        ("σοφός\nσοφία", 5),
    ] {
        for word in list.lines() {
            let ran = words(list, word, word);
            let row = format!("{word} {}\nYou win on turn 1.\n", "G".repeat(length));
            assert!(
                ran.out.starts_with(&row) && ran.err.lines().count() == 1,
                "{} {}",
                ran.out,
                ran.err
            );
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
fn words_shows_the_written_tiles_of_a_keyboard() {
    for (list, flags, input, row) in [
        ("ações\ncacos\nao", "--keys aceos --secret cacos", "ACOES", "ações YYY-G\n"),
        ("llama\nmama", "--keys ll_a_m --secret mama", "llama", "llama -GGG (ll a m a)\n"),
        (
            "한국\n나\n가",
            "--keys ㄱㄴㅎㅏㅜ --length 6",
            "한국",
            "한국 GGGGGG (ㅎ ㅏ ㄴ ㄱ ㅜ ㄱ)\n",
        ),
        ("वादी", "--clusters", "वादी", "वादी GG (वा दी)\n"),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, list).unwrap();
        let mut words = command(&["words", "--list", file.path().to_str().unwrap()]);
        words.args(flags.split(' ').map(|flag| flag.replace('_', " ")));
        let ran = feed(words, input.as_bytes());
        assert!(ran.out.starts_with(row), "{} {}", ran.out, ran.err);
    }
}

#[test]
fn a_command_that_is_a_legal_guess_is_played() {
    let ran = words("help\nquit\nhint\nword", "word", "help quit hint /hint /quit word");
    assert_eq!(
        rows(&ran),
        "help ----\nquit ----\nhint ----\n1 left. Hint: word is the only secret left.\n"
    );
    assert_eq!(ran.err, "read 4 words of length 4: \"help\" to \"word\"\n");
}

#[test]
fn words_shows_the_turn_and_a_keyboard_and_speaks_of_letters() {
    let ran = words("those\ngeese", "those", "the thosx geese");
    assert_eq!(ran.out, "geese ---GG\nTurn 2 of 6\neG g- h  o  sG t\n");
    let refusals = [
        "the word needs 5 letters, but this has 3",
        r#""x" at place 5 is not a letter of this game"#,
    ];
    assert!(ran.err.lines().skip(1).take(2).eq(refusals), "{}", ran.err);
}

#[test]
fn words_takes_a_longer_list_of_guesses_and_reviews_the_game() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("words"), "batch latch match patch").unwrap();
    fs::write(folder.path().join("more"), "a an the blimp cat dog crane fox batch").unwrap();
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
    assert!(
        ran.out.starts_with(
            "4 left. Hint: blimp is a sure win, in 2.0 turns on average.\ncrane Y-Y--\n"
        ),
        "{}",
        ran.out
    );
    let review = [
        "   1       4       4  crane was 1.0 turns slower than blimp.",
        "   2       4       1  match was 0.5 turns slower than blimp.",
    ];
    assert!(ran.out.ends_with(&(review.join("\n") + "\n")), "{}", ran.out);
    assert!(play("crane", "crane").out.contains("You win on turn 1."));
}

#[test]
fn words_explains_a_last_turn_on_which_the_guess_could_not_win() {
    let ran = run("words --secret 44119 --review", "59771 65353 50753 50069 34253 18919");
    let words = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    let wanted = "18919 cannot win for any of the 10 secrets left, and 14149 wins for 1.";
    assert!(words.ends_with(wanted), "{}", ran.out);
}

#[test]
fn words_is_won_by_hints_in_any_alphabet_and_at_any_length() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (letters, length) in [('ぁ'..='ゖ', 10), ('a'..='z', 12)] {
        let word =
            |_| (0..length).map(|_| rng.char(letters.clone())).chain(['\n']).collect::<String>();
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, (0..100).map(word).collect::<String>()).unwrap();
        let mut words = command(&["words", "--hard", "--review", "--seed", "1", "--list"]);
        words.arg(file.path());
        let out =
            follow_hints(words, "hint", |line| line.split_once("Hint: ")?.1.split(' ').next());
        let turns = out.matches("was as good as any").count();
        assert!(
            out.starts_with("100 left") && out.contains(&format!("win on turn {turns}.")),
            "{out}"
        );
    }
}
