//! The files that `words` and `strategy` read their lists from.

use std::collections::BTreeSet;
use std::{fs, io};

use super::{Ran, command, feed};

/// Has `strategy` draw a tree that names every word of the list.
fn read(file: &[u8], flags: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list"), file).unwrap();
    let mut strategy =
        command(&["strategy", "--list", "list", "--strategy", "first", "--dot", "dot"]);
    strategy.args(flags.split_whitespace()).current_dir(&folder);
    let ran = feed(strategy, io::empty());
    let dot = fs::read_to_string(folder.path().join("dot")).unwrap_or_default();
    let nodes = dot.lines().filter(|line| !line.contains("->"));
    let words: BTreeSet<_> = nodes.filter_map(|line| line.split('"').nth(1)).collect();
    Ran { out: Vec::from_iter(words).join(" "), ..ran }
}

/// In these files, `/` is a line break.
fn assert_reads(file: &str, flags: &str, words: &str) {
    let ran = read(file.replace('/', "\n").as_bytes(), flags);
    assert_eq!(ran.out, words, "{file}: {}", ran.err);
}

#[test]
fn the_words_are_found_among_titles_counts_and_comments() {
    for file in [
        "crane house slate",
        "CRANE;house/Slate/crane",
        "word/crane/house/slate",
        "# words from the daily game/crane # easy/house/slate",
        "My favourite words/crane/house/slate",
        "crane,120,310,220/house,5,310,221/slate,77,300,222",
        "crane 120/house 99/slate 7",
        "crane/slate,7/house,4",
        "crane,/slate,7/house,4",
        "crane,1.3e-06/slate,2.6e-06/house,3.9E-06",
        r#"word,count/crane,"1,200,000"/house,"9,000"/slate,"8,000""#,
        "word,count/crane,/house,99/slate,1/Total,100",
        "Lista;;//Rank;Entry;Share/1;crane;0,5/2;house;0,3/3;slate;0,2",
        "kind\tword/noun\tcrane/verb\thouse/other\tslate",
        "crane,a bird/house,part of a street/slate,a rock",
        "cat, crane, slate/house, dog, crane/slate, house, ox",
        r#"["crane", "house",/ "slate"]"#,
        r#"{"words":["crane","house","slate"],"version":1}"#,
        r#"{"crane":3,"house":2,"slate":1}"#,
        r#"[{"word":"crane","n":30},{"word":"house","n":2},{"word":"slate","n":100}]"#,
        r#"[["crane",30],["house",2],["slate",100]]"#,
        r#"const WORDS = ["crane","house","slate"];"#,
        "export default [/'crane',/'house',/'slate',/]",
    ] {
        assert_reads(file, "", "crane house slate");
    }
    assert_reads(r#"["\u00e9cole","crane"]"#, "", "crane école");
    assert_reads("1234/12AB/ABCD/5678", "", "1234 12ab 5678 abcd");
    assert_reads("12+35=47/47 - 35 = 12", "", "12+35=47 47-35=12");
    for file in ["prime/10007/10009", "rank,prime/1,10007/2,10009", "[10007, 10009]"] {
        assert_reads(file, "", "10007 10009");
    }
}

#[test]
fn a_file_that_could_mean_two_things_is_refused_until_a_flag_chooses() {
    for (file, doubt, flags, words) in [
        ("Words/crane/slate", "--column Words or --column all", "--column words", "crane slate"),
        ("guess/crane/slate", "header or a word", "--column all", "crane guess slate"),
        (
            "guess,audio/crane,house/slate,adieu",
            "header or a word",
            "--column guess",
            "crane slate",
        ),
        (
            "answer,guess/crane,audio/slate,adieu",
            "column answer or guess",
            "--column guess",
            "adieu audio",
        ),
        ("batch,noun/latch,verb", "in column 1 or 2", "--column 1", "batch latch"),
        ("10007,120/10009,310/10037,220", "in column 1 or 2", "--column 2", "120 220 310"),
        (r#"{"a":["crane"],"b":["slate"]}"#, "column a or b", "--column b", "slate"),
        (
            r#"[{"a":"crane","b":"audio"},{"a":"slate","b":"adieu"}]"#,
            "name the field",
            "--column a",
            "crane slate",
        ),
    ] {
        let ran = read(file.replace('/', "\n").as_bytes(), "");
        assert!(
            ran.status == Some(1) && ran.err.contains(doubt),
            "{file}: {} {}",
            ran.out,
            ran.err
        );
        assert_reads(file, flags, words);
    }
}

#[test]
fn a_file_with_no_usable_list_is_refused_with_its_cause() {
    let many: String = ('a'..='z').chain('а'..='я').flat_map(|letter| [letter, ' ']).collect();
    for (file, flags, cause) in [
        (&b"\xea\xee\xf2"[..], "", "not UTF-8"),
        (b"\n", "", "has no words"),
        (b"word,count\n,12\n,90\n,77", "", "has no words"),
        (br#"{"words": ["#, "", "EOF while parsing"),
        (b"a = ['crane'];\nb = ['slate'];", "", "more than one list"),
        (b"word,n\ncrane,1\nslate,2", "--column 3", "has no column 3"),
        (many.as_bytes(), "", "has a length of 1, and 58 letters"),
        (b"abcdefghijkl", "", "has a length of 12"),
    ] {
        let ran = read(file, flags);
        assert!(ran.status == Some(1) && ran.err.contains(cause), "{cause}: {}", ran.err);
    }
}

#[test]
fn each_entry_that_is_skipped_is_reported() {
    let text = "\u{feff}Кот, 12\r\n\r\n\"ДОМ\";ме\u{308}д\r\nКот\nслон\nиз-за\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for ran in [read(text.as_bytes(), ""), read(&utf16, "")] {
        let skipped = [
            r#"skipped 1, such as "Кот": duplicates"#,
            r#"skipped 1, such as "из-за": not all letters or digits"#,
            r#"skipped 1, such as "12": numbers"#,
            r#"skipped 1, such as "слон": not of length 3"#,
        ];
        assert!(ran.out == "дом кот мёд" && ran.err.lines().eq(skipped), "{}", ran.err);
    }
}
