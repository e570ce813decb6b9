//! A whole game plan, grown from a rule that picks each guess.

use alloc::vec::Vec;
use core::fmt;

use super::progress::SolveError;
use super::stored::{Header, Node, Record};
use crate::code::Code;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::rules::Rules;
use crate::score::score;
use crate::secret::Secret;
use crate::space::index_of;

/// A guess for every turn of every game, from a [`Planner`](super::Planner).
///
/// ```
/// use strikeball::solve::{Node, Planner, Strategy};
/// use strikeball::{Candidates, Rules};
///
/// let tree = Planner::new(&Candidates::new(Rules::MASTERMIND)?).greedy(Strategy::Minimax)?;
/// assert_eq!(tree.root().guess().to_string(), "1122");
/// assert!(tree.total_turns() <= 1296 * u64::from(tree.worst_case()));
/// assert_eq!(Node::from_bytes(tree.as_bytes())?, tree.root());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Tree {
    header: Header,
    bytes: Vec<u8>,
    total_turns: u64,
    worst_case: u32,
}

impl Tree {
    /// The first turn.
    #[must_use]
    pub fn root(&self) -> Node<'_> {
        Node::root(self.header, &self.bytes)
    }

    /// The turns of all the games added up, one game for each candidate. The winning turn counts.
    #[must_use]
    pub fn total_turns(&self) -> u64 {
        self.total_turns
    }

    /// The turns of the longest game.
    #[must_use]
    pub fn worst_case(&self) -> u32 {
        self.worst_case
    }

    /// The stored form, for [`Node::from_bytes`]. It holds the rules, and every later release of
    /// this crate opens it.
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The tree that plays what `pick` says, which must win or split the secrets at every point.
    pub(super) fn grow(
        rules: Rules,
        secrets: &[Code],
        pick: &mut dyn FnMut(Point<'_>) -> Result<Code, SolveError>,
    ) -> Result<Self, SolveError> {
        let mut grower = Grower { rules, pick, levels: Vec::new(), total_turns: 0 };
        grower.visit(Point { secrets, turns_taken: 0, played: 0, finished: 0 }, Feedback::OUT)?;
        let Grower { levels, total_turns, .. } = grower;
        let header = Header::new(rules, levels.iter().map(Vec::len).sum());
        let mut next_level = 0;
        let bytes = header.write(levels.iter().flat_map(|level| {
            next_level += level.len();
            level.iter().map(move |&r| Record { first_child: next_level + r.first_child, ..r })
        }));
        Ok(Self { header, bytes, total_turns, worst_case: levels.len() as u32 })
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tree")
            .field("rules", &self.root().rules())
            .field("total_turns", &self.total_turns)
            .field("worst_case", &self.worst_case)
            .finish_non_exhaustive()
    }
}

/// A place in a growing tree that needs a guess.
#[derive(Clone, Copy)]
pub(super) struct Point<'a> {
    /// The secrets that come here, in order.
    pub secrets: &'a [Code],
    pub turns_taken: u32,
    /// The mask of the symbols in the guesses that led here.
    pub played: u64,
    /// How many secrets lie in the branches that are finished.
    pub finished: usize,
}

/// Grows depth first, but files each node under its depth, which gives the stored order.
struct Grower<'a> {
    rules: Rules,
    pick: &'a mut dyn FnMut(Point<'_>) -> Result<Code, SolveError>,
    /// Here `first_child` counts from the start of the next level.
    levels: Vec<Vec<Record>>,
    total_turns: u64,
}

impl Grower<'_> {
    fn visit(&mut self, point: Point<'_>, answer: Feedback) -> Result<(), SolveError> {
        let (secrets, depth) = (point.secrets, point.turns_taken as usize);
        let code = if let [only] = *secrets { only } else { (self.pick)(point)? };
        if self.levels.len() == depth {
            self.levels.push(Vec::new());
        }
        let first_child = self.levels.get(depth + 1).map_or(0, Vec::len);
        let guess = index_of(self.rules.guess_shape(), code);
        self.levels[depth].push(Record { answer: answer.0, guess, first_child });
        self.total_turns += secrets.len() as u64;
        if secrets == [code] {
            return Ok(());
        }

        let guess = Guess::from_code(code);
        let mut scored = Vec::with_capacity(secrets.len());
        for &secret in secrets.iter().filter(|&&secret| secret != code) {
            scored.push((score(Secret::from_code(self.rules, secret), guess), secret));
        }
        scored.sort_by_key(|&(answer, _)| answer);
        let sorted: Vec<_> = scored.iter().map(|&(_, secret)| secret).collect();
        let (turns_taken, played) = (point.turns_taken + 1, point.played | code.mask());
        let mut start = 0;
        for part in scored.chunk_by(|a, b| a.0 == b.0) {
            let (secrets, finished) = (&sorted[start..][..part.len()], point.finished + start);
            self.visit(Point { secrets, turns_taken, played, finished }, part[0].0)?;
            start += part.len();
        }
        Ok(())
    }
}
