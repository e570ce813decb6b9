//! A whole strategy, built by calling a function that picks each guess.

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use crate::code::Code;
use crate::code::space::index_of;
use crate::feedback::Feedback;
use crate::guess::Guess;
use crate::rules::Rules;
use crate::secret::Secret;
use crate::solve::answer::{Answer, AnswerKind};
use crate::solve::common::{Accepted, Meter, SolveError, Span, Splitter};
use crate::solve::stored::format::{Header, Record};
use crate::solve::stored::node::Node;

/// A guess for every turn of every game, from a [`Planner`](crate::solve::Planner).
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
pub struct Tree<A = Feedback> {
    header: Header,
    bytes: Vec<u8>,
    total_turns: u64,
    worst_case: u32,
    kind: PhantomData<A>,
}

impl<A: Answer> Tree<A> {
    /// The first turn.
    #[must_use]
    pub fn root(&self) -> Node<'_, A> {
        Node::root(self.header, &self.bytes)
    }

    /// The total number of turns, over one game for each candidate. The winning turn counts.
    #[must_use]
    pub fn total_turns(&self) -> u64 {
        self.total_turns
    }

    /// The number of turns in the longest game.
    #[must_use]
    pub fn worst_case(&self) -> u32 {
        self.worst_case
    }

    /// The stored form, for [`Node::from_bytes`] or [`Node::from_marked_bytes`]. It includes the
    /// rules. Every later release of this crate will be able to read it.
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl<A> Tree<A> {
    /// Changes only the type. A `Tree<()>` carries a tree of either kind of answer from this crate's
    /// compiled code to the generic [`Planner`](crate::solve::Planner), which knows the kind.
    pub(super) fn cast<B>(self) -> Tree<B> {
        let Self { header, bytes, total_turns, worst_case, .. } = self;
        Tree { header, bytes, total_turns, worst_case, kind: PhantomData }
    }
}

/// The tree that plays the opening, if there is one, and then what `pick` says, which must win or
/// split the secrets at every point.
pub(super) fn grow<'m, A: AnswerKind>(
    rules: Rules,
    root: Point<'_>,
    opening: Option<Code>,
    meter: &mut Meter<'m>,
    pick: Pick<'_, 'm>,
) -> Result<Tree<A>, SolveError> {
    let splitter = Splitter::<A>::new(rules.length());
    let mut grower =
        Grower { rules, meter, pick, opening, splitter, layers: Vec::new(), total_turns: 0 };
    grower.visit(root, 0)?;
    let Grower { layers, total_turns, .. } = grower;
    let header = Header::new::<A>(rules, layers.iter().map(Vec::len).sum());
    let mut next_layer = 0;
    let bytes = header.write::<A>(layers.iter().flat_map(|layer| {
        next_layer += layer.len();
        layer.iter().map(move |&r| Record { first_child: next_layer + r.first_child, ..r })
    }));
    Ok(Tree { header, bytes, total_turns, worst_case: layers.len() as u32, kind: PhantomData })
}

impl<A: Answer> fmt::Debug for Tree<A> {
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
    /// The secrets that reach this node, in order.
    pub secrets: &'a [Code],
    /// What the hard mode accepts here.
    pub accepted: &'a Accepted,
    pub turns_taken: u32,
    /// The mask of the symbols in the guesses that led here.
    pub played: u64,
    /// Its share of the progress.
    pub span: Span,
}

impl<'a> Point<'a> {
    pub fn root(secrets: &'a [Code], accepted: &'a Accepted, played: u64) -> Self {
        Self { secrets, accepted, turns_taken: 0, played, span: Span::WHOLE }
    }
}

/// Picks the guess at a point with two secrets or more.
pub(super) type Pick<'a, 'm> =
    &'a mut dyn FnMut(Point<'_>, &mut Meter<'m>) -> Result<Code, SolveError>;

/// Builds the tree depth first, but keeps one list of nodes for each depth. That gives the
/// breadth-first order of the stored format.
struct Grower<'a, 'p, 'm, A> {
    rules: Rules,
    meter: &'a mut Meter<'m>,
    pick: Pick<'p, 'm>,
    /// The first guess, until it has been played.
    opening: Option<Code>,
    splitter: Splitter<A>,
    /// The nodes of each depth. Here `first_child` counts from the start of the next layer.
    layers: Vec<Vec<Record>>,
    total_turns: u64,
}

impl<A: AnswerKind> Grower<'_, '_, '_, A> {
    fn visit(&mut self, point: Point<'_>, answer: u16) -> Result<(), SolveError> {
        let secrets = point.secrets;
        debug_assert!(secrets.is_sorted());
        let guess = match (self.opening.take(), secrets) {
            (Some(guess), _) | (None, &[guess]) => guess,
            (None, _) => (self.pick)(point, self.meter)?,
        };
        self.file(point.turns_taken as usize, answer, guess);
        self.total_turns += secrets.len() as u64;
        if secrets == [guess] {
            return Ok(());
        }

        self.meter.handle(secrets.len())?;
        let unpacked = secrets.iter().map(|&secret| Secret::from_code(self.rules, secret));
        let split = self.splitter.split(unpacked, Guess::from_code(guess), |index| secrets[index]);
        let played = point.played | guess.mask();
        let turns_taken = point.turns_taken + 1;
        let (mut rest, mut secrets_left) = (point.span, secrets.len());
        for (answer, secrets) in split.answers() {
            let span = rest.take(secrets.len(), secrets_left);
            secrets_left -= secrets.len();
            let secret = Secret::from_code(self.rules, secrets[0]);
            let accepted = &point.accepted.clone().after(secret, guess, self.rules.counting());
            self.visit(Point { secrets, accepted, turns_taken, played, span }, answer)?;
        }
        Ok(())
    }

    fn file(&mut self, depth: usize, answer: u16, guess: Code) {
        if self.layers.len() == depth {
            self.layers.push(Vec::new());
        }
        let first_child = self.layers.get(depth + 1).map_or(0, Vec::len);
        let guess = index_of(self.rules.guess_shape(), guess);
        self.layers[depth].push(Record { answer, guess, first_child });
    }
}
