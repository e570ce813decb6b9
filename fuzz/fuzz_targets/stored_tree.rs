//! Any bytes as a stored tree of either kind: as they are, and with the checksum corrected.
#![no_main]

use strikeball::solve::{Answer, Node};
use strikeball::{Guess, Rules};

fn walk(bytes: &[u8]) {
    if let Ok(root) = Node::from_bytes(bytes) {
        walk_from(root, bytes, |rules, given| {
            !rules.is_win(given) && usize::from(given.strikes() + given.balls()) <= rules.length()
        });
    }
    if let Ok(root) = Node::from_marked_bytes(bytes) {
        walk_from(root, bytes, |rules, marks| !marks.is_win() && marks.length() == rules.length());
    }
}

fn walk_from<A: Answer>(root: Node<'_, A>, bytes: &[u8], goes_on: fn(Rules, A) -> bool) {
    let nodes = u32::from_le_bytes(bytes[14..18].try_into().unwrap());
    let (mut unseen, mut seen) = (vec![root], 0);
    while let Some(node) = unseen.pop() {
        seen += 1;
        assert!(seen <= nodes, "a node is reached twice");
        assert_eq!(Guess::parse(root.rules(), &node.guess().to_string()), Ok(node.guess()));
        for answer in node.answers() {
            assert!(goes_on(root.rules(), answer));
            unseen.push(node.after(answer).unwrap());
        }
    }
    assert_eq!(seen, nodes, "a node is out of reach");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    walk(bytes);
    let body = &bytes[..bytes.len().saturating_sub(4)];
    let step = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    walk(&[body, &body.iter().fold(2_166_136_261, step).to_le_bytes()].concat());
});
