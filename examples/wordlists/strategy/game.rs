//! The game to plan for: its secrets, the guesses that may be played, and their spelling.

use strikeball::words::WordList;
use strikeball::{Candidates, Guess, Rules, Secret};

use crate::common::Error;
use crate::common::flags::Variant;
use crate::list::Lists;

pub struct Setup {
    pub candidates: Candidates,
    /// `None` if every legal guess may be played.
    pub guesses: Option<Vec<Guess>>,
    words: Option<WordList>,
}

impl Setup {
    /// Every secret of the rules, and any file of guesses in their symbols.
    pub fn of_rules(rules: Rules, lists: &Lists) -> Result<Self, Error> {
        let read = |words: Vec<String>| -> Result<Vec<Guess>, String> {
            let path = lists.guesses.as_deref().unwrap_or("".as_ref()).display();
            let parse = |it| Guess::parse(rules, it).map_err(|e| format!("{it} in {path}: {e}"));
            words.iter().map(String::as_str).map(parse).collect()
        };
        Ok(Self {
            guesses: lists.read_guesses(None)?.map(read).transpose()?,
            candidates: Candidates::new(rules)?,
            words: None,
        })
    }

    /// The words of a file. They decide the rules, apart from the counting.
    pub fn of_words(lists: &Lists, variant: Variant) -> Result<Self, Error> {
        let words = lists.read()?;
        let codes = words.codes().ok_or_else(|| {
            let (length, letters) = (words.length(), words.letters().count());
            format!(
                "a plan needs a length of at most 10, and at most 36 different letters; \
                 this list has a length of {length}, and {letters} letters"
            )
        })?;
        let rules = variant.rules(codes.secrets().rules())?;
        if rules != codes.secrets().rules().with_counting(rules.counting()) {
            return Err("--list decides the rules, so only --counting may change them".into());
        }
        let secrets = codes.secrets().iter().flat_map(|it| Secret::from_guess(rules, it.reveal()));
        let candidates = Candidates::from_secrets(rules, secrets)?;
        Ok(Self { candidates, guesses: Some(codes.guesses().into()), words: Some(words) })
    }

    /// Reads any legal guess, even one that is not listed.
    pub fn parse(&self, text: &str) -> Result<Guess, Error> {
        let rules = self.candidates.rules();
        let Some(words) = &self.words else { return Ok(Guess::parse(rules, text)?) };
        let symbol = |tile| words.letters().take_while(|&letter| letter != tile).count() as u8;
        Ok(Guess::new(rules, &words.tiles(text)?.into_iter().map(symbol).collect::<Vec<_>>())?)
    }

    pub fn spell(&self, guess: Guess) -> String {
        let Some(words) = &self.words else { return guess.to_string() };
        let letters = || guess.symbols().filter_map(|it| words.letters().nth(it.into())).collect();
        words.codes().and_then(|codes| codes.word(guess)).map_or_else(letters, String::from)
    }

    pub fn title(&self) -> String {
        let (rules, count) = (self.candidates.rules(), self.candidates.count());
        match self.words {
            Some(_) => format!("{count} words of length {}", rules.length()),
            None => format!("{rules} ({count} secrets)"),
        }
    }
}
