//! A game's words in any alphabet, and their codes.

pub mod file;
mod spelling;
mod table;

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use strikeball::{Guess, Palette, PaletteError, PegError, Repeats, Rules, Secret};
use unicode_normalization::UnicodeNormalization;

use self::spelling::{FINAL_FORMS, normalise, usual_form};
use crate::common::Error;

pub struct WordList {
    pub rules: Rules,
    pub letters: Palette<'static>,
    /// The words that can be the secret. A seed picks one by its index here.
    pub secrets: Vec<Secret>,
    /// The words that may be played, including the secrets.
    pub guesses: Vec<Guess>,
    spellings: HashMap<Guess, String>,
    /// Each guess, by its composed spelling.
    codes: HashMap<String, Guess>,
}

impl WordList {
    /// Reads the secrets from a file, or with no file takes the five-digit primes. A second file
    /// gives more words that may be guessed.
    pub fn read(secrets: Option<&Path>, guesses: Option<&Path>) -> Result<Self, Error> {
        let mut words = secrets.map_or_else(|| Ok(primes()), file::read)?;
        let (secret_count, length) = (words.len(), words[0].chars().count());
        if let Some(path) = guesses {
            words.extend(file::read(path)?);
            let found = words[secret_count].chars().count();
            if found != length {
                let path = path.display();
                return Err(
                    format!("the words of {path} have {found} letters, not {length}").into()
                );
            }
        }
        let alphabet: BTreeSet<_> =
            words.iter().flat_map(|word| word.chars()).map(usual_form).collect();
        let alphabet = Vec::from_iter(alphabet);
        let letters = palette(&alphabet)?;
        let rules = Rules::try_new(length, letters.alphabet(), Repeats::Anywhere)?;

        let symbol = |letter| alphabet.partition_point(|&other| other < usual_form(letter)) as u8;
        let code = |word: &String| Guess::new(rules, &word.chars().map(symbol).collect::<Vec<_>>());
        let guesses = words.iter().map(code).collect::<Result<Vec<_>, _>>()?;
        let secrets = guesses[..secret_count].iter().map(|&word| Secret::from_guess(rules, word));
        Ok(Self {
            rules,
            letters,
            secrets: secrets.collect::<Result<_, _>>()?,
            codes: words
                .iter()
                .map(|word| word.nfc().collect())
                .zip(guesses.iter().copied())
                .collect(),
            spellings: guesses.iter().copied().zip(words).collect(),
            guesses,
        })
    }

    /// Reads a word of the list.
    pub fn parse(&self, text: &str) -> Result<Guess, Error> {
        // The palette comes first, since only it knows whether `I` is the capital of `ı`.
        let read = self.letters.parse(self.rules, text);
        let as_listed =
            || self.codes.get(&normalise(text.trim()).nfc().collect::<String>()).copied();
        match read.ok().filter(|word| self.spellings.contains_key(word)).or_else(as_listed) {
            Some(word) => Ok(word),
            None => {
                Err(format!("{} is not in the list", self.spell(read.map_err(in_letters)?)).into())
            }
        }
    }

    /// A word as the list writes it, with any final forms.
    pub fn spell(&self, word: Guess) -> String {
        self.spellings.get(&word).cloned().unwrap_or_else(|| self.letters.render(word).to_string())
    }
}

/// The message of an error, with "letter" where the crate says "peg".
pub fn in_letters(error: PegError) -> String {
    match error {
        PegError::Unknown { index, found, .. } => {
            format!("{found} at place {} is not a letter of this game", index + 1)
        }
        PegError::WrongLength { expected, found, .. } => {
            format!("the word needs {expected} letters, but this has {found}")
        }
        other => other.to_string(),
    }
}

fn primes() -> Vec<String> {
    let is_prime =
        |&number: &u32| (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor));
    (10_000..100_000).filter(is_prime).map(|prime| prime.to_string()).collect()
}

/// A final form is a second name of its letter. A palette borrows its names, and this one is needed
/// until the program ends, so they are leaked.
fn palette(alphabet: &[char]) -> Result<Palette<'static>, Error> {
    let names = |&letter: &char| {
        let finals = FINAL_FORMS.iter().filter(|forms| forms.1 == letter).map(|forms| forms.0);
        let forms = [letter].into_iter().chain(finals);
        &*forms.map(|form| &*form.to_string().leak()).collect::<Vec<_>>().leak()
    };
    Palette::try_new(alphabet.iter().map(names).collect::<Vec<_>>().leak()).map_err(|error| {
        let cause = match error {
            PaletteError::SharedName { symbol, earlier, .. } => {
                let [first, second] = [earlier, symbol].map(|index| alphabet[usize::from(index)]);
                format!("{first} and {second} are typed alike")
            }
            PaletteError::WrongSize { found, .. } => format!("a game needs 2 to 36, not {found}"),
            _ => "one of them cannot be seen".into(),
        };
        format!("the list's letters are {}, but {cause}", String::from_iter(alphabet)).into()
    })
}
