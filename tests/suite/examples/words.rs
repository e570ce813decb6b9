//! The `words` example and its lists.

use std::fs;

use super::{Ran, command, feed, run};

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
fn a_command_that_is_a_legal_guess_is_played() {
    let ran = words("help\nquit\nhint\nword", "word", "help quit hint /hint /quit word");
    assert_eq!(
        (&*rows(&ran), &*ran.err),
        ("help ----\nquit ----\nhint ----\n1 left; try word\n", "")
    );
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
