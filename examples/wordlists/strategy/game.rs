//! The game to plan for: its secrets, the guesses that may be played, and their spelling.

use std::path::Path;

use strikeball::{Candidates, Guess, Rules, Secret};

use crate::common::Error;
use crate::common::flags::Variant;
use crate::list::{self as words, WordList};

pub struct Setup {
    pub candidates: Candidates,
    /// `None` if every legal guess may be played.
    pub guesses: Option<Vec<Guess>>,
    words: Option<WordList>,
}

impl Setup {
    /// Every secret of the rules, and any file of guesses in their symbols.
    pub fn of_rules(rules: Rules, guesses: Option<&Path>) -> Result<Self, Error> {
        let read = |path: &Path| -> Result<Vec<Guess>, Error> {
            let parse = |word: &String| {
                Guess::parse(rules, word)
                    .map_err(|error| format!("{word} in {}: {error}", path.display()))
            };
            Ok(words::file::read(path)?.iter().map(parse).collect::<Result<_, _>>()?)
        };
        Ok(Self {
            guesses: guesses.map(read).transpose()?,
            candidates: Candidates::new(rules)?,
            words: None,
        })
    }

    /// The words of a file. They decide the rules, apart from the counting.
    pub fn of_words(
        secrets: &Path,
        guesses: Option<&Path>,
        variant: Variant,
    ) -> Result<Self, Error> {
        let words = WordList::read(Some(secrets), guesses)?;
        let rules = variant.rules(words.rules)?;
        if rules != words.rules.with_counting(rules.counting()) {
            return Err("--list decides the rules, so only --counting may change them".into());
        }
        let secrets =
            words.secrets.iter().flat_map(|word| Secret::from_guess(rules, word.reveal()));
        let candidates = Candidates::from_secrets(rules, secrets)?;
        Ok(Self { candidates, guesses: Some(words.guesses.clone()), words: Some(words) })
    }

    /// Reads any legal guess, even one that is not listed.
    pub fn parse(&self, text: &str) -> Result<Guess, Error> {
        let rules = self.candidates.rules();
        Ok(match &self.words {
            Some(words) => words
                .parse(text)
                .or_else(|_| words.letters.parse(rules, text))
                .map_err(words::in_letters)?,
            None => Guess::parse(rules, text)?,
        })
    }

    pub fn spell(&self, guess: Guess) -> String {
        self.words.as_ref().map_or_else(|| guess.to_string(), |words| words.spell(guess))
    }

    pub fn title(&self) -> String {
        let (rules, count) = (self.candidates.rules(), self.candidates.count());
        match self.words {
            Some(_) => format!("{count} words of length {}", rules.length()),
            None => format!("{rules} ({count} secrets)"),
        }
    }
}
