//! The secrets that are still possible, scored in bulk.

mod contents;
mod deal;
mod error;
mod partition;
mod suspects;

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::num::NonZero;
use core::{fmt, ops::Range};

use self::contents::{Contents, SharedContents};
pub(crate) use self::deal::deal_index;
pub use self::error::{Contradiction, ListError, TooLarge};
pub use self::partition::{MarkedPart, Part, Partition, Parts};
use crate::bulk::{CodeList, SLOTS, Selection};
use crate::clue::{Clue, MarkedClue};
use crate::code::Code;
use crate::code::space::LegalCodes;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::iterator::mapped_iterator;
use crate::marks::Marks;
use crate::memory::Memory;
use crate::rules::Rules;
use crate::secret::{Secret, draw_index, seeded};

/// The set of secrets that are still possible. It is never empty.
///
/// A guess is scored against all of them at once, up to 512 for each vector instruction. The
/// results are the same as calling [`score`](crate::score) on each secret, even for a guess created
/// under other rules.
///
/// ```
/// use strikeball::{Candidates, Clue, Guess, Notation, Rules};
///
/// let mut candidates = Candidates::new(Rules::BASEBALL)?;
/// for (guess, feedback) in [("123", "1S1B"), ("356", "1S"), ("327", "2S"), ("489", "1B")] {
///     let guess = Guess::parse(candidates.rules(), guess)?;
///     candidates.narrow(Clue { guess, feedback: Notation::StrikeBall.parse(feedback)? })?;
/// }
/// assert!(candidates.iter().map(|secret| secret.reveal().to_string()).eq(["324", "328"]));
/// assert_eq!((candidates.count(), candidates.solution()), (2, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Memory
///
/// With `std`, it remembers the costly findings of [`advise`](crate::solve::Guesser::advise) and
/// [`review`](crate::solve::Guesser::review). So a server keeps one for all its games.
///
/// - The memory never changes a result. Every answer is the one that a new set would give.
/// - Clones and threads share it. A slow search does not hold up a different question.
/// - It takes at most 32 MiB, and drops the findings that save the least work.
/// - [`narrow`](Self::narrow) and [`retain`](Self::retain) start a new one.
#[derive(Clone)]
pub struct Candidates {
    rules: Rules,
    pub(crate) codes: SharedContents,
}

impl Candidates {
    const LIMIT: u64 = 1 << 24;

    /// Creates the set of all secrets under these rules. It takes 10 to 40 bytes for each secret,
    /// and up to 560 MB at the limit. For larger games, use [`Deduction`](crate::solve::Deduction).
    ///
    /// # Errors
    /// Fails, before it allocates, if there are more than 2<sup>24</sup> secrets.
    pub fn new(rules: Rules) -> Result<Self, TooLarge> {
        let count = rules.secret_count();
        if count > Self::LIMIT {
            return Err(TooLarge { secrets: count, limit: Self::LIMIT });
        }
        let shape = rules.secret_shape();
        let codes = CodeList::new(shape, count as usize, LegalCodes::new(shape));
        Ok(Self { rules, codes: Contents::shared(codes, Vec::new()) })
    }

    /// Creates a set from a list, such as the words of a word game. It sorts the secrets and
    /// removes duplicates.
    ///
    /// Time and memory depend on the length of the list, not on the rules. It takes up to 100 bytes
    /// for each secret. To make hints come from a list too, see
    /// [`Guesser::with_guesses`](crate::solve::Guesser::with_guesses).
    ///
    /// # Errors
    /// Fails if the list is empty, has more than 2<sup>24</sup> secrets, or has a secret with other
    /// rules.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules, Secret};
    ///
    /// let rules: Rules = "6 of A-Z, repeats anywhere".parse()?;
    /// let words = ["planet", "comets", "planet"].map(|word| Secret::parse(rules, word).unwrap());
    /// let candidates = Candidates::from_secrets(rules, words)?;
    /// assert_eq!(candidates.count(), 2);
    /// assert!(candidates.contains(words[1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_secrets(
        rules: Rules,
        secrets: impl IntoIterator<Item = Secret>,
    ) -> Result<Self, ListError> {
        let mut codes = Vec::new();
        for (index, secret) in secrets.into_iter().enumerate() {
            if index as u64 == Self::LIMIT {
                return Err(ListError::TooMany { limit: Self::LIMIT });
            } else if secret.rules() != rules {
                return Err(ListError::OtherRules { index });
            }
            codes.push(secret.reveal().code());
        }
        let codes = Code::sorted(codes);
        let count = NonZero::new(codes.len()).ok_or(ListError::Empty)?.get();
        let codes = CodeList::new(rules.secret_shape(), count, codes.into_iter());
        Ok(Self { rules, codes: Contents::shared(codes, Vec::new()) })
    }

    /// The rules of the game.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of secrets left. It is at least 1.
    #[must_use]
    pub fn count(&self) -> usize {
        self.codes.len()
    }

    /// The secrets that are left, in lexicographic order.
    pub fn iter(&self) -> Remaining<'_> {
        Remaining { candidates: self, indices: 0..self.count() }
    }

    /// The secret, if only one is left.
    #[must_use]
    pub fn solution(&self) -> Option<Secret> {
        (self.count() == 1).then(|| self.secret(0))
    }

    /// Whether this secret is still possible. It is `false` for a secret with other rules.
    #[must_use]
    pub fn contains(&self, secret: Secret) -> bool {
        secret.rules() == self.rules && self.has_code(secret.reveal().code())
    }

    /// How many of the secrets have this symbol at this position, counted from 0. Use it to show
    /// the player which symbols can go where. It is 0 if the game has no such symbol or position.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules};
    ///
    /// assert_eq!(Candidates::new(Rules::PNZ)?.count_at(0, 7), 9 * 8);
    /// # Ok::<(), strikeball::error::TooLarge>(())
    /// ```
    #[must_use]
    pub fn count_at(&self, position: usize, symbol: u8) -> usize {
        self.codes.count_at(position, symbol)
    }

    /// How many of the secrets contain this symbol anywhere. If that is 0, the symbol is ruled out.
    /// If it is [`count`](Self::count), the symbol is certain.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules};
    ///
    /// let all = Candidates::new(Rules::BASEBALL)?;
    /// assert_eq!([0, 7].map(|symbol| all.count_holding(symbol)), [0, 504 / 3]);
    /// # Ok::<(), strikeball::error::TooLarge>(())
    /// ```
    #[must_use]
    pub fn count_holding(&self, symbol: u8) -> usize {
        self.codes.count_holding(symbol)
    }

    /// Draws one of the secrets from a seed. All are exactly equally likely. The same seed and the
    /// same set always give the same secret, on every platform and in every release.
    ///
    /// It uses the method of [`Secret::from_seed`] on the secrets in the order of
    /// [`iter`](Self::iter). So the order of a list makes no difference, but adding a word does.
    /// For a daily puzzle, use [`deal`](Self::deal), which does not repeat a secret.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules, Secret};
    ///
    /// assert_eq!(Candidates::new(Rules::PNZ)?.draw(42), Secret::from_seed(Rules::PNZ, 42));
    /// # Ok::<(), strikeball::error::TooLarge>(())
    /// ```
    #[must_use]
    pub fn draw(&self, seed: u64) -> Secret {
        self.secret(draw_index(self.count() as u64, &mut seeded(seed)) as usize)
    }

    /// The secret of a day, for a daily puzzle. No secret comes twice in any
    /// [`count`](Self::count) days in a row. The same seed, day and set always give the same secret,
    /// on every platform and in every release.
    ///
    /// The seed shuffles the secrets, and each day takes the next one. After the last, the same
    /// order starts again. Day 0 gives [`draw(seed)`](Self::draw). The time and memory grow with
    /// `day % count()`.
    ///
    /// A player can find a small seed from the secrets of three days. To keep later days hidden, use a random
    /// 64-bit seed, and keep it on a server.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules};
    ///
    /// let all = Candidates::new(Rules::BASEBALL)?;
    /// assert!((1..504).all(|day| all.deal(42, day) != all.deal(42, 0)));
    /// assert_eq!(all.deal(42, 504), all.deal(42, 0));
    /// # Ok::<(), strikeball::error::TooLarge>(())
    /// ```
    #[must_use]
    pub fn deal(&self, seed: u64, day: u64) -> Secret {
        self.secret(deal_index(self.count(), seed, day))
    }

    /// Keeps the secrets that the clue [admits](Clue::admits).
    ///
    /// # Errors
    /// Fails if no secret would be left. The set is then unchanged.
    pub fn narrow(&mut self, clue: Clue) -> Result<(), Contradiction> {
        self.after(clue).map(|left| *self = left)
    }

    /// Keeps the secrets that the marked clue [admits](MarkedClue::admits).
    ///
    /// # Errors
    /// Fails if no secret would be left. The set is then unchanged.
    ///
    /// ```
    /// use strikeball::{Candidates, Guess, MarkedClue, Rules};
    ///
    /// let mut candidates = Candidates::new(Rules::BASEBALL)?;
    /// let guess = Guess::parse(Rules::BASEBALL, "123")?;
    /// candidates.narrow_marked(MarkedClue { guess, marks: "GY-".parse()? })?;
    /// assert_eq!(candidates.count(), 6); // 142, 152 and so on
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn narrow_marked(&mut self, clue: MarkedClue) -> Result<(), Contradiction> {
        self.after_marked(clue).map(|left| *self = left)
    }

    /// Keeps the secrets for which `keep` returns `true`. It is called once for each secret, in
    /// order.
    ///
    /// # Errors
    /// Fails if no secret would be left. The set is then unchanged.
    ///
    /// ```
    /// use strikeball::{Candidates, Rules};
    ///
    /// let mut candidates = Candidates::new(Rules::PNZ)?;
    /// candidates.retain(|secret| secret.reveal().symbols().next() == Some(7))?;
    /// assert_eq!(candidates.count(), 72);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn retain(&mut self, mut keep: impl FnMut(Secret) -> bool) -> Result<(), Contradiction> {
        let mut kept = Selection::none_of(&self.codes);
        for (index, secret) in self.iter().enumerate() {
            if keep(secret) {
                kept.insert(index);
            }
        }
        self.select(&kept, None).map(|left| *self = left)
    }

    /// Replaces the contents of `out` with each secret's feedback, in the order of
    /// [`iter`](Self::iter). Reuse the vector to avoid allocating on each call.
    ///
    /// ```
    /// use strikeball::{Candidates, Guess, Rules};
    ///
    /// let mut feedback = Vec::new();
    /// Candidates::new(Rules::PNZ)?.score_into(Guess::parse(Rules::PNZ, "021")?, &mut feedback);
    /// assert_eq!(feedback[0].to_string(), "1S2B"); // against 012
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score_into(&self, guess: Guess, out: &mut Vec<Feedback>) {
        self.codes.score_into(guess.lanes.symbols(), self.rules.counting(), out);
    }

    /// How many secrets give each feedback to the guess.
    ///
    /// ```
    /// use strikeball::{Candidates, Feedback, Guess, Rules};
    ///
    /// let guess = Guess::parse(Rules::MASTERMIND, "1122")?;
    /// let partition = Candidates::new(Rules::MASTERMIND)?.partition(guess);
    /// assert_eq!(partition.count(Feedback::OUT), 256);
    /// assert_eq!(partition.iter().map(|part| part.count).sum::<usize>(), 1296);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn partition(&self, guess: Guess) -> Partition {
        let mut partition = Partition { sizes: [0; SLOTS] };
        self.codes.partition(guess.lanes.symbols(), self.rules.counting(), &mut partition.sizes);
        partition
    }

    /// How many secrets give each kind of marks to the guess. No part is empty.
    ///
    /// The parts are in ascending order of their marks, which are compared from the first position
    /// with a miss lowest and a strike highest. So the win, if there is one, is last.
    ///
    /// ```
    /// use strikeball::{Candidates, Guess, Rules};
    ///
    /// let guess = Guess::parse(Rules::BASEBALL, "123")?;
    /// let parts = Candidates::new(Rules::BASEBALL)?.partition_marked(guess);
    /// assert_eq!((parts[0].marks.to_string(), parts[0].count), ("---".into(), 6 * 5 * 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn partition_marked(&self, guess: Guess) -> Vec<MarkedPart> {
        let counts = self.codes.partition_marked(guess.lanes.symbols(), self.rules.counting());
        let part = |(count, number): (u32, u16)| MarkedPart {
            marks: Marks::from_number(number, guess.length()),
            count: count as usize,
        };
        counts.into_iter().zip(0..).filter(|&(count, _)| count > 0).map(part).collect()
    }

    /// The secrets that a clue admits, as a new set.
    pub(crate) fn after(&self, clue: Clue) -> Result<Self, Contradiction> {
        self.select(&self.admitted_by(clue), Some(clue.guess))
    }

    pub(crate) fn after_marked(&self, clue: MarkedClue) -> Result<Self, Contradiction> {
        self.select(&self.admitted_by_marked(clue), Some(clue.guess))
    }

    pub(crate) fn was_narrowed_by(&self, guess: Guess) -> bool {
        self.codes.narrowed_by.contains(&guess.code())
    }

    pub(crate) fn memory(&self) -> &Memory {
        &self.codes.memory
    }

    /// Whether these are all the secrets that the rules allow.
    pub(crate) fn is_whole_game(&self) -> bool {
        self.count() as u64 == self.rules().secret_count()
    }

    pub(crate) fn has_code(&self, code: Code) -> bool {
        let mut range = 0..self.count();
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            match self.codes.code(middle).cmp(&code) {
                Ordering::Less => range.start = middle + 1,
                Ordering::Equal => return true,
                Ordering::Greater => range.end = middle,
            }
        }
        false
    }

    fn admitted_by(&self, clue: Clue) -> Selection {
        self.codes.giving(clue.guess.lanes.symbols(), self.rules.counting(), clue.feedback)
    }

    fn admitted_by_marked(&self, clue: MarkedClue) -> Selection {
        self.codes.giving_marks(clue.guess.lanes.symbols(), self.rules.counting(), clue.marks)
    }

    #[inline]
    fn secret(&self, index: usize) -> Secret {
        Secret::from_code(self.rules, self.codes.code(index))
    }

    /// Some of the secrets, with a new memory. `guess` is that of the clue that admits them.
    fn select(&self, kept: &Selection, guess: Option<Guess>) -> Result<Self, Contradiction> {
        let codes = self.codes.select(kept).ok_or(Contradiction)?;
        // A clue that rules out nothing is not noted, so the notes do not grow without end.
        let guess = guess.filter(|_| codes.len() < self.count()).map(|guess| guess.code());
        let narrowed_by = [&self.codes.narrowed_by, guess.as_slice()].concat();
        Ok(Self { rules: self.rules, codes: Contents::shared(codes, narrowed_by) })
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Candidates")
            .field("rules", &self.rules)
            .field("count", &self.count())
            .finish_non_exhaustive()
    }
}

impl<'a> IntoIterator for &'a Candidates {
    type Item = Secret;
    type IntoIter = Remaining<'a>;

    fn into_iter(self) -> Remaining<'a> {
        self.iter()
    }
}

/// The iterator returned by [`Candidates::iter`]. `count`, `nth` and `nth_back` take constant time.
#[derive(Clone, Debug)]
#[must_use]
pub struct Remaining<'a> {
    candidates: &'a Candidates,
    indices: Range<usize>,
}

mapped_iterator!(Remaining<'_> => Secret, indices, |iter, index| iter.candidates.secret(index));
impl ExactSizeIterator for Remaining<'_> {}
