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
        "3⏎crane/12⏎house⏎slate/7",
        r#"["crane", "house",⏎ "slate"]"#,
        r#"{"words":["crane","house","slate"]}"#,
        r#"{"data":{"words":["crane","house","slate"]}}"#,
        r#"{"crane":3,"house":2,"slate":1}"#,
        r#"{"2022-01-01":"crane","2022-01-02":"slate","2022-01-03":"house"}"#,
        r#"{"0":"crane","1":"slate","2":"house"}"#,
        r#"[{"word":"crane","n":30},{"word":"house","n":2.5},{"word":"slate","n":null}]"#,
        r#"[["crane",30,true],["house",-2],["slate",100]]"#,
        r#"{"keys": ["crane","house","slate"]}"#,
        "crane: 12⏎house: 7⏎slate: 1",
        "crane=12⏎house=7⏎slate=1",
        "1.crane⏎2.house⏎3.slate",
        "* crane⏎* house⏎- slate",
        "crane 1,200⏎house 900⏎slate 1,000",
        "Words (n=3) [2024]⏎crane⏎house⏎slate",
        "crane⏎house⏎slate # ids=[12345]",
        "Basic:⏎crane⏎Tough:⏎house⏎slate",
        "/*⏎ * mouse⏎ */⏎'crane',⏎“house”⏎«slate»",
        "crane\t9⏎\"\t8⏎house\t7⏎\"\t6⏎slate\t5",
        "audio, mouse⏎crane⏎house⏎slate⏎12ab5",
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
fn a_script_or_a_dictionary_is_known_by_its_name() {
    for (name, file) in [
        ("a.js", r#"const words = ["crane","house","slate"]; module.exports = { words };"#),
        ("a.ts", r#"export const WORDS: string[] = ["crane","house","slate"] as const;"#),
        (
            "a.JS",
            r#"// a = ["mouse"]⏎let a = new Set([⏎"crane",⏎// "slave",⏎"house", /* "slave", */ "slate"]);"#,
        ),
        ("a.mjs", "export default [⏎'crane',⏎'house',⏎'slate',⏎]"),
        ("a.py", "# mouse⏎WORDS = ['crane', 'house', 'slate']⏎first = WORDS[0]"),
        ("a.dic", "5⏎a/210,45⏎crane/210,45⏎house⏎slate/7⏎mouse./3"),
        (
            "a.dic",
            "4⏎,\t[CAT=punct]⏎crane/p\t[CAT=nc,G=m]⏎house\t[CAT=nc]⏎slate/S.() po:nom is:fem",
        ),
        ("a.dic", "4⏎crane po:mouse⏎house/M⏎slate⏎green tea/M"),
    ] {
        let file = file.replace('⏎', "\n");
        let ran = read_named(name, file.as_bytes(), "");
        assert_eq!(ran.out, "crane house slate", "{file}: {}", ran.err);
        let is_script = !file.starts_with(char::is_numeric);
        assert!(!is_script || read(file.as_bytes(), "").err.contains("a name that ends in .js"));
    }
    let ran = read_named("a.js", b"a = ['crane'];\nb = ['slate'];", "");
    assert!(ran.err.contains("after its first list"), "{}", ran.err);
}

#[test]
fn a_chosen_column_is_read_whatever_the_others_hold() {
    for file in [
        r#"word,clue⏎crane,"a bird; a machine"⏎house,"a home; a hut"⏎slate,"a rock; a list""#,
        r#"clue,word⏎"bird #1",crane⏎"home #2",house⏎rock #3,slate"#,
        "clue,word⏎鳥、機械,crane⏎家、小屋,house⏎石,slate",
        "#,word,clue⏎1,crane,a bird⏎#2,house,a home⏎# mouse, mouse⏎3,slate,a rock",
        "word,note⏎crane,a bird⏎house⏎slate",
        "A list, of sorts⏎⏎note;Word⏎;crane⏎;house⏎a, b;slate⏎Total;3",
        "clue\tword⏎\"\tcrane⏎x\thouse⏎\"\tslate",
        "rank word kind⏎1 crane birds⏎2 house homes⏎3 slate rocks",
    ] {
        assert_reads(file, "--column word", "crane house slate");
    }
    assert_reads("1. crane (birds)⏎2. slate (rocks)", "--column 2", "birds rocks");
    assert_reads("1 10007⏎2 10009", "--column 2", "10007 10009");
    for flags in ["", "--column 1"] {
        let ran = read_text("crane,NA⏎house,3⏎slate,2", flags);
        assert!(ran.out == "house slate" && ran.err.starts_with("skipped 1, such as \"crane,NA\""));
    }
}

#[test]
fn a_long_number_keeps_its_digits_or_is_refused() {
    for number in ["12345678901234567890123".to_owned(), "1234567890".repeat(5)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("list"), format!("[{number}]")).unwrap();
        let mut words = command(&["words", "--list", "list"]);
        words.current_dir(&folder);
        let Ran { err, .. } = feed(words, io::empty());
        assert!(err.contains(&format!("\"{number}\"")) || err.contains("not valid JSON"), "{err}");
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
        ("audio house⏎crane", "several words", "all", "audio crane house"),
        ("cat, crane⏎slate, dog⏎ox, house", "--column all", "all", "crane house slate"),
        ("[crane, slate]", "line 1 column 2; if it is plain text", "all", "crane slate"),
        ("words,audio⏎crane,house⏎slate,adieu", "such as \"crane,house\"", "1", "crane slate"),
        ("solution,opener⏎lemon,crane⏎mango,slate", "several words", "opener", "crane slate"),
        ("lemma\tkinds⏎crane\tnouns⏎slate\tverbs", "several words", "Lemma", "crane slate"),
        ("crane,a bird⏎slate,a rock", "\"crane,a bird\"", "1", "crane slate"),
        ("crane,\"a\"\"⏎bird\"⏎slate,rock", "--column", "1", "crane slate"),
        ("crane/S⏎slate/MS", "\"crane/S\"", "1", "crane slate"),
        ("rank,prime⏎1,10007⏎2,10009", "\"1,10007\"", "prime", "10007 10009"),
        (r#"{"a":["crane"],"b":["slate"]}"#, "(b)", "b", "slate"),
        (
            r#"{"data":{"words":["crane","slate"]},"count":2}"#,
            "(data.words)",
            "words",
            "crane slate",
        ),
        (r#"{"crane":"a bird","slate":"a rock"}"#, "(values)", "keys", "crane slate"),
        (r#"[{"a":"crane","b":"audio"},{"a":"slate","b":"adieu"}]"#, "(b)", "a", "crane slate"),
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
        (b"word,count\n,12\n,90\n,77", "", "has no words"),
        (b"word,count", "", "may be a header"),
        (b"\n{\"words\": [1 2", "", "expected comma at line 2"),
        (b"// a list\n['crane'] and more", "", "after its first list"),
        (&[&b"['crane']"[..], &b"[".repeat(200_000)].concat(), "", "after its first list"),
        (&b"[".repeat(100_000), "", "nested too deeply"),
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

/// A file of any shape that has these words, and decoys of the same length in its comments, keys and
/// other columns.
fn random_file(words: &[String], rng: &mut fastrand::Rng) -> String {
    let decoy = format!("zz{}", rng.choice(["ark", "oom", "ing"]).unwrap());
    let (has_counts, has_decoys, has_comments) = (rng.bool(), rng.u8(..4) == 0, rng.bool());
    let separator = rng.choice([",", ", ", ";", "\t", " ", " | ", "/"]).unwrap();
    let (quote, is_word_first) = (rng.choice(["", "\""]).unwrap(), rng.bool());
    let shape = rng.u8(..6);
    let row = |word: &str, count: &str, other: &str, separator: &str| {
        let mut cells = vec![word];
        cells.extend(
            [(count, has_counts), (other, has_decoys)].iter().filter(|it| it.1).map(|it| it.0),
        );
        cells.rotate_left(usize::from(!is_word_first));
        cells.join(separator)
    };
    let mut lines = Vec::new();
    if shape <= 1 && rng.bool() {
        lines.push(format!("The {decoy} list of the year"));
    }
    if shape <= 1 && rng.bool() {
        lines.push(row("word", "count", "other", separator));
    }
    for (day, word) in words.iter().enumerate() {
        let count = rng.u32(10_000..100_000).to_string();
        let (word_text, decoy_text) = (format!("\"{word}\""), format!("'{decoy}'"));
        lines.push(match shape {
            0 | 1 => row(&format!("{quote}{word}{quote}"), &count, &decoy, separator),
            2 => format!("{word_text},"),
            3 => format!("[{}],", row(&word_text, &count, &decoy_text, ",")),
            4 => {
                let fields =
                    [format!("w:{word_text}"), format!("n:{count}"), format!("x:{decoy_text}")];
                format!("{{{}}},", row(&fields[0], &fields[1], &fields[2], ","))
            }
            _ if is_word_first => {
                format!("{word_text}: {},", if has_decoys { decoy_text } else { count })
            }
            _ => format!("\"2022-01-{day:02}\": {word_text},"),
        });
        if has_comments && rng.bool() {
            lines.push(if shape <= 1 {
                format!("# {decoy}")
            } else {
                format!("/* \"{decoy}\", */ // '{decoy}'")
            });
        }
    }
    let body = lines.join(rng.choice(["\n", "\r\n", "\r", "\n\n"]).unwrap());
    let list = match shape {
        0 | 1 => return body,
        5 => format!("{{{body}\n}}"),
        _ => format!("[{body}\n]"),
    };
    match rng.u8(..4) {
        0 => format!("// {decoy} = ['{decoy}']\nexport const {decoy}: string[] = {list};"),
        1 => format!("{{\"{decoy}\": {list}}}"),
        2 if has_decoys => format!("{{\"{decoy}\": 1, \"words\": {list}}}"),
        _ => list,
    }
}

#[test]
fn a_file_of_any_shape_gives_exactly_its_words_or_is_refused() {
    let (mut rng, mut refused) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..400 {
        let mut words: Vec<String> =
            (0..rng.usize(3..9)).map(|_| (0..5).map(|_| rng.char('f'..='y')).collect()).collect();
        let file = random_file(&words, &mut rng);
        let name = if file.contains("export const") { "list.ts" } else { "list" };
        let ran = read_named(name, file.as_bytes(), "");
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
