//! Word lists for the benches. They are made up, unless `WORD_LISTS` names a folder of real ones.

use std::path::Path;
use std::{env, fs};

use rand_chacha::ChaCha8Rng;
use strikeball::rand_core::{Rng, SeedableRng};
use strikeball::words::WordList;

/// Random words in which, as in a language, some letters are much more common than others.
pub fn words(count: usize, length: usize, first: char, letters: u32) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut letter = || {
        let end = 1 + rng.next_u32() % letters;
        char::from_u32(u32::from(first) + rng.next_u32() % end).unwrap()
    };
    (0..count).map(|_| (0..length).map(|_| letter()).collect()).collect()
}

/// The lines of the file `NAME.txt` in the folder of real lists, if there is such a file.
pub fn real(name: &str) -> Option<Vec<String>> {
    let text =
        fs::read_to_string(Path::new(&env::var_os("WORD_LISTS")?).join(format!("{name}.txt")));
    Some(text.ok()?.lines().map(String::from).collect())
}

/// Wordle's lists, or made-up ones of about the same size.
pub fn english() -> WordList {
    let guesses = real("guesses").unwrap_or_else(|| words(13_000, 5, 'a', 26));
    WordList::new(real("answers").unwrap_or_else(|| guesses[..2300].to_vec()), guesses).unwrap()
}
