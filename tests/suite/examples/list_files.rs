//! The files that `words` and `strategy` read their lists from.

use std::collections::BTreeSet;
use std::{fs, io};

use super::{Ran, command, feed};

/// Has `strategy` draw a tree that names every word of the list.
fn read_named(name: &str, file: &[u8], flags: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), file).unwrap();
    let mut strategy =
        command(&["strategy", "--list", name, "--strategy", "first", "--dot", "dot"]);
    strategy.args(flags.split_whitespace()).current_dir(&folder);
    let ran = feed(strategy, io::empty());
    let dot = fs::read_to_string(folder.path().join("dot")).unwrap_or_default();
    let nodes = dot.lines().filter(|line| !line.contains("->"));
    let words: BTreeSet<_> = nodes.filter_map(|line| line.split('"').nth(1)).collect();
    Ran { out: Vec::from_iter(words).join(" "), ..ran }
}

fn read(file: &[u8], flags: &str) -> Ran {
    read_named("list", file, flags)
}

/// In these files, `⏎` is a line break.
fn read_text(file: &str, flags: &str) -> Ran {
    read(file.replace('⏎', "\n").as_bytes(), flags)
}

fn assert_reads(file: &str, flags: &str, words: &str) {
    let ran = read_text(file, flags);
    assert_eq!(ran.out, words, "{file}: {}", ran.err);
}

#[test]
fn an_ordinary_file_needs_no_flag() {
    for file in [
        "crane house slate",
        "CRANE;house, Slate crane",
        "word⏎crane⏎house⏎slate",
        "# words from the daily game⏎crane # easy⏎house⏎// mouse⏎slate",
        "My favourite words⏎-----⏎crane⏎house⏎slate",
        "Words, by length⏎crane⏎house⏎slate",
        "My ABC⏎crane\rhouse\r⏎⏎slate",
        "[easy]⏎crane⏎house⏎[basic]⏎slate",
        "crane,120,310,220⏎house,5,310,221⏎slate,77,300,222",
        "crane   120⏎house\u{a0}99⏎slate 7",
        "crane⏎slate,7⏎house,4",
        "crane,⏎slate,7⏎house,4",
        "crane,1.3e-06⏎slate,2.6e-06⏎house,3.9E-06",
        r#"word,count⏎crane,"1,200,000"⏎house,"9,000"⏎slate,"8,000""#,
        "word,count⏎crane,⏎house,99⏎slate,1⏎Total,100",
        "Lista;;⏎⏎Rank;Entry;Share⏎1;crane;0,5⏎2;house;0,3⏎3;slate;0,2",
        r#"["crane", "house",⏎ "slate"]"#,
        r#"{"words":["crane","house","slate"]}"#,
        r#"{"crane":3,"house":2,"slate":1}"#,
        r#"{"keys": ["crane","house","slate"]}"#,
        r#"{"words":["crane","house","slate"],"count":3}"#,
        r#"{"crane":"a bird","house":"a home","slate":"a rock"}"#,
        "Fruit list v=[1999]⏎crane⏎house⏎slate",
        "The best words⏎Second edition⏎crane⏎house⏎slate",
        "colour,word⏎#ff0000,crane⏎#ffffff,house⏎#mouse,3⏎#3 slate⏎#add others",
        "'crane',⏎“house”⏎«slate»",
        "crane: 12⏎house: 7⏎slate: 1",
        "crane=12⏎house=7⏎slate=1",
        "1.crane⏎2.house⏎3.slate",
        "* crane⏎* house⏎- slate",
        "crane 1,200⏎house 900⏎slate 1,000",
        "Words (n=3) [2024]⏎crane⏎house⏎slate",
        "crane⏎house⏎slate # ids=[12345]",
        "Basic:⏎crane⏎Tough:⏎house⏎slate",
        "crane\t9⏎\"\t8⏎house\t7⏎\"\t6⏎slate\t5",
        "audio, mouse⏎crane⏎house⏎slate⏎crane⏎12ab5",
    ] {
        assert_reads(file, "", "crane house slate");
    }
    assert_reads(r#"["\u00e9cole","crane"]"#, "", "crane école");
    assert_reads("🍎🍐🍋⏎🍋🍐🍎", "", "🍋🍐🍎 🍎🍐🍋");
    assert_reads("12+35=47⏎47 - 35 = 12⏎8/4+9=11", "", "12+35=47 47-35=12 8/4+9=11");
    for file in ["prime⏎10007⏎10009", "[10007, 10009]", r#"{"primes":[10007,10009]}"#] {
        assert_reads(file, "", "10007 10009");
    }
}

#[test]
fn a_script_or_a_dictionary_is_refused_with_the_way_to_a_list() {
    for (name, file, advice) in [
        ("a.js", r#"const words = ["crane","house","slate"];"#, "one on each line"),
        ("a.mjs", "export default [⏎'crane',⏎'house',⏎]", "one on each line"),
        ("a.py", "# mouse⏎WORDS = [ # easy⏎'crane', # a bird⏎'house']", "one on each line"),
        ("a.py", "WORDS = 'crane house'.split()", "one on each line"),
        ("a.py", "['crane', # a bird⏎'house']", "one word on each line"),
        ("a.dic", "3⏎crane/210,45⏎lakke/Fw⏎house", "unmunch"),
    ] {
        for (name, flags) in
            [(name, ""), ("list", ""), ("list", "--column all"), ("list", "--column 1")]
        {
            let ran = read_named(name, file.replace('⏎', "\n").as_bytes(), flags);
            assert!(ran.status == Some(1) && ran.err.contains(advice), "{file}: {}", ran.err);
            assert!(!ran.err.contains("--column"), "{}", ran.err);
        }
    }
}

#[test]
fn a_chosen_column_is_read_whatever_the_others_hold() {
    for file in [
        r#"word,clue⏎crane,"a bird; a machine"⏎house,"a home; a hut"⏎slate,"a rock; a list""#,
        r#"clue,word⏎"bird #1",crane⏎"home #2",house⏎rock #3,slate"#,
        "clue,word⏎鳥、機械,crane⏎家、小屋,house⏎石,slate",
        "#,word⏎#ff0000,crane⏎#2,house⏎# three,slate",
        "id,\"the⏎hint\",word⏎1,water,crane⏎2,white,house⏎3,stone,slate",
        "word,note⏎crane,a bird⏎house⏎slate",
        "⏎note;Word⏎;crane⏎;house⏎a, b;slate⏎Total;3",
        "rank word kind⏎1  crane birds⏎2  house homes⏎10 slate rocks",
        r#"[{"word":"crane","t":1.7e15},{"word":"house"},{"word":"slate","n":null}]"#,
        r#"{"all":[{"word":"crane"},{"word":"house"},{"word":"slate"}]}"#,
    ] {
        assert_reads(file, "--column word", "crane house slate");
    }
    assert_reads("heron,a bird⏎egret,white; tall⏎crane,a bird", "--column 1", "crane egret heron");
    assert_reads("guess,NA⏎house,3", "--column 1", "guess house");
    assert_reads("1 10007⏎2 10009", "--column 2", "10007 10009");
}

#[test]
fn a_long_number_keeps_its_digits_or_is_refused() {
    for number in ["12345678901234567890123".to_owned(), "1234567890".repeat(5)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("list"), format!("[{number}]")).unwrap();
        let mut words = command(&["words", "--list", "list"]);
        words.current_dir(&folder);
        let Ran { err, .. } = feed(words, io::empty());
        assert!(err.contains(&format!("\"{number}\"")) || err.contains("in quotes"), "{err}");
    }
}

#[test]
fn the_crate_alone_says_what_a_letter_is() {
    assert_reads("India⏎Italy⏎Diyarbakır", "", "india italy");
    assert_reads("می\u{200c}روم⏎al·là⏎м'ясо⏎crane", "", "al·là crane м'ясо می\u{200c}روم");
    assert_reads("crane⏎-house-⏎x-ray⏎mp3ad⏎crane⏎slate", "", "crane house slate x-ray");
    let codes = "1234⏎12AB⏎ABCD⏎5678";
    assert!(read_text(codes, "").err.contains("add --keys"));
    assert_reads(codes, "--keys 12345678abcd", "1234 12ab 5678 abcd");
    let keys = "--keys abcdefghijklmnopqrstuvwxyz";
    assert_reads("ações⏎größe⏎it's⏎x-rays⏎ÆRNES⏎crane", keys, "ações crane");
    assert_reads("한국⏎예상⏎나라", "--keys ㄱㄴㄹㅅㅇㅎㅏㅕㅜㅣ", "예상 한국");
    assert_reads("मुक्ति⏎कमला⏎वादी⏎भारती", "--clusters", "कमला भारती मुक्ति");
}

#[test]
fn a_file_that_could_mean_two_things_is_refused_until_a_flag_chooses() {
    let decomposed = "\u{1100}\u{1161}\u{11a8}\u{1102}\u{1161}\u{11a8}⏎\u{1100}\u{1161}\u{1102}\u{1161}\u{1100}\u{1161}";
    for (file, doubt, column, words) in [
        ("Words⏎crane⏎slate", "--column Words or --column all", "words", "crane slate"),
        ("guess⏎crane⏎slate", "header or a word", "all", "crane guess slate"),
        ("cat, crane⏎slate, dog⏎ox, house", "several words", "all", "crane house slate"),
        ("words,audio⏎crane,house⏎slate,adieu", "several words", "words", "crane slate"),
        ("solution,opener⏎lemon,crane⏎mango,slate", "several words", "opener", "crane slate"),
        ("lemma\tkinds⏎crane\tnouns⏎slate\tverbs", "several words", "Lemma", "crane slate"),
        ("crane,a bird⏎slate,a rock⏎house", "\"crane,a bird\"", "1", "crane house slate"),
        ("crane,\"a\"\"⏎bird\"⏎slate,rock", "--column", "1", "crane slate"),
        ("rank,prime⏎1,10007⏎2,10009", "\"1,10007\"", "prime", "10007 10009"),
        ("prime,kind⏎10007,twin⏎10009,twin", "\"10007\"", "prime", "10007 10009"),
        ("twin,10007⏎safe,10079", "\"10007\"", "2", "10007 10079"),
        (
            "equation,level⏎48-32=16,easy⏎1+2=3,hard⏎52-34=18,hard",
            "\"48-32=16\"",
            "equation",
            "48-32=16 52-34=18",
        ),
        (r#"{"a":["crane"],"b":["slate"]}"#, "several fields", "b", "slate"),
        (r#"{"crane":["bird"],"slate":["rock"]}"#, "keys", "keys", "crane slate"),
        (
            r#"{"data":{"words":["crane","slate"]},"count":2}"#,
            "several fields",
            "data",
            "crane slate",
        ),
        (r#"{"2022-01-01":"crane","2022-01-02":"slate"}"#, "values", "values", "crane slate"),
        (r#"[{"a":"crane","b":1.7e15},{"a":"slate","b":0}]"#, "several fields", "a", "crane slate"),
    ] {
        let Ran { status, out, err } = read_text(file, "");
        assert!(
            status == Some(1) && err.contains(doubt) && err.contains("--column"),
            "{file}: {out} {err}"
        );
        assert_reads(file, &format!("--column {column}"), words);
    }
    assert!(read_text(decomposed, "").err.contains("jamo or syllables; add --keys or --clusters"));
    assert_reads(decomposed, "--keys ㄱㄴㅏ", "가나가 각낙");
}

#[test]
fn a_file_with_no_usable_list_is_refused_with_its_cause() {
    let many: String = ('a'..='z').chain('а'..='я').flat_map(|letter| [letter, ' ']).collect();
    for (file, flags, cause) in [
        (&b"\xea\xee\xf2"[..], "", "not UTF-8"),
        (b"\n", "", "has no words"),
        (b",\n,", "", "has no words"),
        (b"word,count", "", "several words"),
        (b"\n{\"words\": [1 2", "", "at line 2"),
        (b"[\"crane\"] and more", "", "trailing characters"),
        (b"[[\"crane\", 3]]", "", "is not a word"),
        (&b"[".repeat(100_000), "", "recursion limit"),
        (b"A title\nword,n\ncrane,1", "--column word", "its first row has no column word"),
        (b"crane,x\n\n\nsnowy,\"white\nslate,y\nhouse,\"z\n", "--column 1", "quote in line 4"),
        (b"word,n\ncrane,1\nslate,2", "--column 3", "has no column 3"),
        (b"crane", "--keys xyz", "has no key"),
        (many.as_bytes(), "", "has a length of 1, and 58 letters"),
        (b"abcdefghijkl", "", "has a length of 12"),
    ] {
        let ran = read(file, flags);
        assert!(ran.status == Some(1) && ran.err.contains(cause), "{cause}: {}", ran.err);
    }
}

#[test]
fn it_says_what_it_read_and_all_that_it_skipped() {
    let text = "\u{feff}Кот\r\n123\r\n\r\n\"ДОМ\"\nКот\nкот\nслон\nя и\n---\nме\u{308}д\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for ran in [read(text.as_bytes(), ""), read(&utf16, "")] {
        let said = [
            r#"skipped 1, such as "---": no letter or digit"#,
            r#"skipped 1, such as "123": no word"#,
            r#"skipped 1, such as "я и": more than one word"#,
            r#"skipped 1, such as "Кот": duplicates"#,
            r#"skipped 1, such as "слон": not of length 3"#,
            "skipped 1: played like another word",
            "read 3 words of length 3: \"Кот\" to \"ме\u{308}д\"",
        ];
        assert!(ran.out == "дом кот мёд" && ran.err.lines().eq(said), "{}", ran.err);
    }
}

/// A text file of any shape that has these words, and decoys of the same length in its title, its comments
/// and another column.
fn random_file(words: &[String], rng: &mut fastrand::Rng) -> String {
    let decoy = format!("zz{}", rng.choice(["ark", "oom", "ing"]).unwrap());
    let (has_counts, has_decoys, has_comments) = (rng.bool(), rng.u8(..4) == 0, rng.bool());
    let separator = rng.choice([",", ", ", ";", "\t", " ", " | ", "/"]).unwrap();
    let (quote, is_word_first) = (rng.choice(["", "\""]).unwrap(), rng.bool());
    let row = |word: &str, count: &str, other: &str| {
        let mut cells = vec![word];
        cells.extend(has_counts.then_some(count).into_iter().chain(has_decoys.then_some(other)));
        cells.rotate_left(usize::from(!is_word_first));
        cells.join(separator)
    };
    let mut lines = Vec::new();
    lines.extend(rng.bool().then(|| format!("The {decoy} list of the year")));
    lines.extend(rng.bool().then(|| row("word", "count", "other")));
    for word in words {
        let count = rng.u32(..100_000) >> rng.u32(..12);
        lines.push(row(&format!("{quote}{word}{quote}"), &count.to_string(), &decoy));
        lines.extend((has_comments && rng.bool()).then(|| format!("# {decoy}")));
    }
    lines.join(rng.choice(["\n", "\r\n", "\r", "\n\n"]).unwrap())
}

#[test]
fn a_file_of_any_shape_gives_exactly_its_words_or_is_refused() {
    let (mut rng, mut refused) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..400 {
        let mut words: Vec<String> =
            (0..rng.usize(3..9)).map(|_| (0..5).map(|_| rng.char('f'..='y')).collect()).collect();
        let file = random_file(&words, &mut rng);
        let ran = read(file.as_bytes(), "");
        words.sort();
        if ran.status == Some(0) {
            assert_eq!(ran.out, words.join(" "), "{file}\n{}", ran.err);
        } else {
            assert!(ran.err.contains("--column"), "{file}\n{}", ran.err);
            refused += 1;
        }
    }
    // A quarter of the files have a second column of text.
    assert!(refused < 120, "{refused}");
}
