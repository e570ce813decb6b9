//! Any text as feedback in every notation.
#![no_main]

use strikeball::Notation;
use strikeball::error::FeedbackError;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut agreed = None;
    for &notation in Notation::ALL {
        let read = notation.parse(text);
        assert_eq!(notation.parse(&text.to_ascii_lowercase()).ok(), read.ok());
        if text.len() <= 253 {
            // An invisible character at the end sends any text to the full parser.
            assert_eq!(notation.parse(&format!("{text}\u{200b}")), read);
        }
        match read {
            Ok(feedback) => {
                assert_eq!(notation.parse(&notation.render(feedback).to_string()), read);
                assert_eq!(*agreed.get_or_insert(feedback), feedback, "two notations disagree");
                if notation == Notation::Pnz && text.is_ascii() {
                    let count = |letter| {
                        text.to_uppercase().replace("AND", "").matches(letter).count() as u8
                    };
                    assert_eq!((feedback.strikes(), feedback.balls()), (count('P'), count('N')));
                }
            }
            Err(FeedbackError::Unexpected { position, found, .. }) => {
                assert_eq!(text.chars().nth(position), Some(found));
            }
            Err(
                FeedbackError::MissingCount { position, .. }
                | FeedbackError::CountedTwice { position, .. },
            ) => {
                assert!(
                    text.chars().nth(position).is_some_and(char::is_alphanumeric)
                        || !text.is_ascii()
                );
            }
            Err(error) => {
                assert_eq!(matches!(error, FeedbackError::TooLong { .. }), text.len() > 256)
            }
        }
        assert!(read.err().is_none_or(|error| !error.to_string().contains(char::is_control)));
    }
});
