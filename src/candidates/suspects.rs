//! Finding the answer that was a mistake.

use alloc::vec;
use alloc::vec::Vec;

use super::Candidates;
use crate::bulk::Selection;
use crate::clue::{Clue, MarkedClue};

impl Candidates {
    /// Finds which clue may be wrong, when the clues contradict each other.
    ///
    /// Returns the indices, in ascending order, of the clues that could be the only mistake: if you
    /// leave out such a clue, one of these candidates fits all the others. Call it on the
    /// candidates as they were before any of the clues.
    ///
    /// The list is empty if all the clues agree, and also if more than one clue must be wrong. If
    /// you got a [`Contradiction`](crate::error::Contradiction), an empty list means the second case.
    ///
    /// ```
    /// use strikeball::{Candidates, Clue, Feedback, Guess, Rules, Secret};
    ///
    /// let rules = Rules::BASEBALL;
    /// let list = ["123", "145"].map(|text| Secret::parse(rules, text).unwrap());
    /// let out = |text| Clue { guess: Guess::parse(rules, text).unwrap(), feedback: Feedback::OUT };
    /// // Both secrets contain a 1, so the second clue is wrong.
    /// assert_eq!(Candidates::from_secrets(rules, list)?.suspects(&[out("789"), out("189")]), [1]);
    /// # Ok::<(), strikeball::error::ListError>(())
    /// ```
    #[must_use]
    pub fn suspects(&self, clues: &[Clue]) -> Vec<usize> {
        self.suspects_among(clues.len(), &|index| self.admitted_by(clues[index]))
    }

    /// Like [`suspects`](Self::suspects), but for clues with marks.
    ///
    /// ```
    /// use strikeball::{Candidates, Guess, MarkedClue, Rules};
    ///
    /// let rules = Rules::BASEBALL;
    /// let clues = [("123", "G--"), ("145", "-Y-"), ("167", "G--")].map(|(guess, marks)| {
    ///     MarkedClue { guess: Guess::parse(rules, guess).unwrap(), marks: marks.parse().unwrap() }
    /// });
    /// assert_eq!(Candidates::new(rules)?.suspects_marked(&clues), [1]);
    /// # Ok::<(), strikeball::error::TooLarge>(())
    /// ```
    #[must_use]
    pub fn suspects_marked(&self, clues: &[MarkedClue]) -> Vec<usize> {
        self.suspects_among(clues.len(), &|index| self.admitted_by_marked(clues[index]))
    }

    fn suspects_among(&self, clues: usize, admitted_by: &dyn Fn(usize) -> Selection) -> Vec<usize> {
        // How many clues each secret contradicts.
        let mut misses = vec![0_u8; self.count()];
        for admitted in (0..clues).map(admitted_by) {
            for (misses, is_admitted) in misses.iter_mut().zip(admitted.flags()) {
                *misses = misses.saturating_add((!is_admitted).into());
            }
        }
        if misses.contains(&0) {
            return Vec::new();
        }
        let is_suspect = |&clue: &usize| {
            let flags = admitted_by(clue).flags();
            misses.iter().zip(flags).any(|(&misses, is_admitted)| misses == 1 && !is_admitted)
        };
        (0..clues).filter(is_suspect).collect()
    }
}
