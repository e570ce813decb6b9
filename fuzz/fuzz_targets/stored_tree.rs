//! Any bytes as a stored tree: as they are, and with the checksum put right so as to get past it.
#![no_main]

use strikeball::Guess;
use strikeball::solve::Node;

fn walk(bytes: &[u8]) {
    let Ok(root) = Node::from_bytes(bytes) else { return };
    let nodes = u32::from_le_bytes(bytes[14..18].try_into().unwrap());
    let (mut unseen, mut seen) = (vec![root], 0);
    while let Some(node) = unseen.pop() {
        seen += 1;
        assert!(seen <= nodes, "a node is reached twice");
        assert_eq!(Guess::parse(root.rules(), &node.guess().to_string()), Ok(node.guess()));
        for answer in node.answers() {
            assert!(!root.rules().is_win(answer));
            assert!(usize::from(answer.strikes() + answer.balls()) <= root.rules().length());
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
