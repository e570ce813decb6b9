use strikeball::solve::{Node, TreeError};
use strikeball::{Alphabet, Counting, LeadingZero, Repeats, Rules, Secret, mark, score};

use crate::common::*;

// Users have trees like this on their disks: never edit or replace it.
const BASEBALL: &[u8] = include_bytes!("../data/baseball-v1.tree");

/// A tree of four nodes, spelled out from the format's description.
const HEADER: &[u8] = b"SBTR\x01\x02\x01\x00\x01\x02\x04\x00\x00\x08\x04\x00\x00\x00";
const NODES: [[u8; 3]; 4] = [[0x00, 1, 1], [0x02, 3, 3], [0x10, 2, 3], [0x01, 7, 4]];

fn sealed(header: &[u8], nodes: &[[u8; 3]]) -> Vec<u8> {
    let body = [header, nodes.as_flattened()].concat();
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    [&body[..], &body.iter().fold(2_166_136_261, step).to_le_bytes()].concat()
}

fn refusal(bytes: &[u8]) -> String {
    Node::from_bytes(bytes).unwrap_err().to_string()
}

#[test]
fn the_stored_sample_plays_perfect_baseball_in_every_release() {
    let root = Node::from_bytes(BASEBALL).unwrap();
    assert_eq!(root.rules(), Rules::BASEBALL);
    let turns = |secret: Secret| {
        let walk =
            std::iter::successors(Some(root), |node| node.after(score(secret, node.guess())));
        assert_eq!(walk.clone().last().map(Node::guess), Some(secret.reveal()));
        walk.count()
    };
    assert_eq!(Secret::all(Rules::BASEBALL).map(turns).sum::<usize>(), 2337);
    assert!(root.answers().eq(every_feedback().filter(|&answer| root.after(answer).is_some())));
    assert_eq!(root.answers().len(), 8);
}

// Never edit or replace this either.
const STRIKES_ONLY: &[u8] = include_bytes!("../data/strikes-only-v1.tree");

#[test]
fn the_stored_sample_with_strikes_only_plays_in_every_release() {
    let rules = mastermind(2, 3).with_counting(Counting::StrikesOnly);
    let root = Node::from_bytes(STRIKES_ONLY).unwrap();
    assert_eq!((root.rules(), STRIKES_ONLY[8]), (rules, 2));
    for secret in Secret::all(rules) {
        let walk =
            std::iter::successors(Some(root), |node| node.after(score(secret, node.guess())));
        assert_eq!(walk.last().map(Node::guess), Some(secret.reveal()));
    }
}

#[test]
fn the_format_is_as_described() {
    let bytes = sealed(HEADER, &NODES);
    let root = Node::from_bytes(&bytes).unwrap();
    let rules = Rules::new(2, Alphabet::new("1AZ"), Repeats::InGuess);
    assert_eq!(
        root.rules(),
        rules.with_leading_zero(LeadingZero::Never).with_counting(Counting::PerGuessSymbol)
    );
    let (swapped, one) = (root.after(feedback(0, 2)).unwrap(), root.after(feedback(1, 0)).unwrap());
    let last = one.after(feedback(0, 1)).unwrap();
    assert_eq!(
        [root, swapped, one, last].map(|node| node.guess().to_string()),
        ["1A", "A1", "1Z", "ZA"]
    );
    assert_eq!([root, swapped, one, last].map(|node| node.answers().len()), [2, 0, 1, 0]);
    assert_eq!((root.after(feedback(2, 0)), root.after(feedback(0, 1))), (None, None));
}

#[test]
fn any_cut_and_any_damaged_byte_is_refused() {
    for index in 0..BASEBALL.len() {
        assert!(matches!(Node::from_bytes(&BASEBALL[..index]), Err(TreeError::WrongSize { .. })));
        let mut damaged = BASEBALL.to_vec();
        damaged[index] ^= 1 << (index % 8);
        assert!(Node::from_bytes(&damaged).is_err(), "{index}");
    }
    let mut bytes = sealed(HEADER, &NODES);
    assert_eq!(refusal(&[&bytes[..], b"\n"].concat()), "the tree needs 34 bytes, but there are 35");
    bytes[19] = 0;
    assert_eq!(refusal(&bytes), "the tree is damaged: its checksum does not match");
    assert_eq!(refusal(b"{}"), "the bytes are not a stored tree");
    assert_eq!(refusal(b"SBTR\x03"), "the tree has format 3, but this release reads 1 and 2");
}

#[test]
fn a_bad_header_is_refused_whatever_the_checksum() {
    let one_symbol = &[(5, 1), (9, 0), (10, 0)][..];
    for edits in [
        &[(5, 0)],
        &[(5, 4)],
        &[(6, 3)],
        &[(7, 3)],
        &[(8, 3)],
        &[(13, 0x18)],
        &[(14, 0)],
        one_symbol,
    ] {
        let mut header = HEADER.to_vec();
        for &(offset, byte) in edits {
            header[offset] = byte;
        }
        assert_eq!(
            Node::from_bytes(&sealed(&header, &NODES)),
            Err(TreeError::BadHeader),
            "{edits:?}"
        );
    }
    let two_symbols = [&HEADER[..13], &[0], &[1, 0, 0, 0]].concat();
    assert!(Node::from_bytes(&sealed(&two_symbols, &[[0, 3, 1]])).is_ok());
    let endless = [&HEADER[..14], &[0xff; 4]].concat();
    assert!(matches!(
        Node::from_bytes(&sealed(&endless, &NODES)),
        Err(TreeError::WrongSize { .. })
    ));
}

#[test]
fn a_bad_node_is_refused_whatever_the_checksum() {
    for (why, node, field, byte, blamed) in [
        ("an answer leads to the root", 0, 0, 0x01, 0),
        ("a guess past the last", 3, 1, 9, 3),
        ("the root is its own child", 0, 2, 0, 0),
        ("a node has no parent", 0, 2, 2, 0),
        ("a node is its own child", 1, 2, 1, 1),
        ("children run backwards", 2, 2, 2, 1),
        ("children run past the end", 3, 2, 5, 2),
        ("play goes on after a win", 2, 0, 0x20, 0),
        ("more matches than symbols", 2, 0, 0x12, 0),
        ("an answer comes twice", 2, 0, 0x02, 0),
        ("answers are out of order", 2, 0, 0x01, 0),
    ] {
        let mut nodes = NODES;
        nodes[node][field] = byte;
        let message = format!("the tree has a bad node at byte {}", 18 + 3 * blamed);
        assert_eq!(refusal(&sealed(HEADER, &nodes)), message, "{why}");
    }
}

#[test]
fn a_chain_of_a_million_nodes_needs_no_stack() {
    const LENGTH: u32 = 1_000_000;
    let mut bytes = [&HEADER[..14], &LENGTH.to_le_bytes()].concat();
    (1..=LENGTH).for_each(|child| bytes.extend([&[0, 0], &child.to_le_bytes()[..3]].concat()));
    let bytes = sealed(&bytes, &[]);
    let walk =
        std::iter::successors(Node::from_bytes(&bytes).ok(), |node| node.after(feedback(0, 0)));
    assert_eq!(walk.count(), LENGTH as usize);
}

// Never edit or replace this either.
const BY_MARKS: &[u8] = include_bytes!("../data/baseball-marks-v2.tree");

#[test]
fn the_stored_sample_by_marks_plays_in_every_release() {
    let root = Node::from_marked_bytes(BY_MARKS).unwrap();
    assert_eq!(root.rules(), Rules::BASEBALL);
    let turns = |secret: Secret| {
        let walk = std::iter::successors(Some(root), |node| node.after(mark(secret, node.guess())));
        assert_eq!(walk.clone().last().map(Node::guess), Some(secret.reveal()));
        walk.count()
    };
    assert_eq!(Secret::all(Rules::BASEBALL).map(turns).sum::<usize>(), 1914);
}

#[test]
fn the_format_is_as_described_for_marks() {
    // Six places of 0 and 1, so an answer takes two bytes: `G---Y-` is 2 * 243 + 3.
    let header = b"SBTR\x02\x06\x02\x02\x00\x03\x00\x00\x00\x00\x03\x00\x00\x00";
    let tree = |last: u16| {
        let nodes = [&[0, 0, 1, 1][..], &[3, 0, 2, 3], &last.to_le_bytes(), &[63, 3]];
        sealed(&[header, &nodes.concat()[..]].concat(), &[])
    };
    let bytes = tree(489);
    let root = Node::from_marked_bytes(&bytes).unwrap();
    assert!(root.answers().map(|marks| marks.to_string()).eq(["----Y-", "G---Y-"]));
    let after =
        |marks: &str| root.after(marks.parse().unwrap()).map(|node| node.guess().to_string());
    assert_eq!(after("G---Y-").unwrap(), "111111");
    for marks in ["GGGGGG", "Y-", "-----Y-", &"G".repeat(64)] {
        assert_eq!(after(marks), None);
    }
    // A repeated answer, the win, and numbers past it.
    for last in [3, 728, 729, u16::MAX] {
        assert!(matches!(
            Node::from_marked_bytes(&tree(last)),
            Err(TreeError::BadNode { offset: 18, .. })
        ));
    }
}

#[test]
fn a_tree_of_the_other_kind_is_refused_with_the_function_that_reads_it() {
    assert_eq!(refusal(BY_MARKS), "the tree is for a game with marks; use Node::from_marked_bytes");
    let error = Node::from_marked_bytes(BASEBALL).unwrap_err();
    assert_eq!(error.to_string(), "the tree is for a game with counts; use Node::from_bytes");
}

#[test]
fn any_cut_and_any_damaged_byte_of_a_tree_by_marks_is_refused() {
    for index in 0..BY_MARKS.len() {
        let mut damaged = BY_MARKS.to_vec();
        damaged[index] ^= 1 << (index % 8);
        assert!(Node::from_marked_bytes(&damaged).is_err(), "{index}");
        assert!(Node::from_marked_bytes(&BY_MARKS[..index]).is_err(), "{index}");
    }
}
