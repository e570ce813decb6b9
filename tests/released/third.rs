//! What the third release, 65f0a6b, added to the public API: every path, signature, `const`,
//! field, variant and trait. It only has to compile.
//!
//! Never edit this file. What a later release adds gets a file of its own.
#![allow(dead_code, clippy::type_complexity, reason = "the signatures are the test")]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use strikeball::solve::{Answer, Answers, Deduction, Node, TreeError};
use strikeball::{
    CodeError, Feedback, Guess, HardMode, HardModeError, Mark, MarkedClue, Marks, MarksError,
    Rules, UnknownName,
};

fn shared<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn value<T: Copy + Eq + Hash + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn text<T: Display + FromStr<Err = E>, E>() {}
fn yields<I: FusedIterator<Item = T> + ExactSizeIterator, T>() {}
fn ordered<T: Ord>() {}

fn traits() {
    value::<Node<'_, Marks>>();
    shared::<Answers<'_, Marks>>();
    text::<HardMode, UnknownName>();
    ordered::<Mark>();
    any_answer::<Feedback>(&[]);
    any_answer::<Marks>(&[]);
}

/// What code can do if it knows only that a type is an `Answer`.
fn any_answer<'a, A: Answer>(_: &'a [u8]) {
    fn implied<T: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static>() {}
    implied::<A>();
    yields::<Answers<'a, A>, A>();
    let _: fn(Node<'a, A>) -> Rules = Node::rules;
    let _: fn(Node<'a, A>) -> Guess = Node::guess;
    let _: fn(Node<'a, A>, A) -> Option<Node<'a, A>> = Node::after;
    let _: fn(Node<'a, A>) -> Answers<'a, A> = Node::answers;
}

const fn constants(rules: Rules, symbols: &[u8]) {
    let _: Result<(), CodeError> = Rules::check_prefix(rules, symbols);
    let _: &'static [HardMode] = HardMode::ALL;
}

fn functions<'a>(_: &'a [u8]) {
    let _: fn(&[Mark]) -> Result<Marks, MarksError> = Marks::new;
    let _: fn(Rules, &'a [MarkedClue]) -> Deduction<'a> = Deduction::from_marked;
    let _: fn(&'a [u8]) -> Result<Node<'a, Marks>, TreeError> = Node::from_marked_bytes;
    let _: fn(Node<'a>) -> Answers<'a, Feedback> = Node::<'a, Feedback>::answers;
}

/// A program may cast this to a number, so a new variant comes last.
const _: () = assert!(HardMode::ConsistentMarks as u8 == 3);

fn appended_errors(error: HardModeError) {
    let _ = [TreeError::ByMarks, TreeError::ByCounts];
    let HardModeError::InconsistentMarks { turn, position, symbol, mark, instead, .. } = error
    else {
        return;
    };
    let _: (u32, usize, u8, [Mark; 2]) = (turn, position, symbol, [mark, instead]);
}

#[cfg(feature = "alloc")]
mod with_alloc {
    use std::ops::ControlFlow;

    use strikeball::solve::{
        Guesser, Planner, Progress, Rating, SolveError, Strategy, SuggestError, Tree,
    };
    use strikeball::{Board, Candidates, Clue, MarkedPart, PlayError, Secret};

    use super::{Answer, CodeError, Debug, Feedback, Guess, Mark, MarkedClue, Marks, Node, Rules};
    use super::{shared, value};

    fn traits() {
        fn compared<T: Eq>() {}
        value::<(MarkedPart, Rating)>();
        shared::<Tree<Marks>>();
        compared::<Tree<Marks>>();
    }

    fn functions<'a>(_: &'a [u8]) {
        let _: fn(&Board, Guess) -> Result<(), PlayError> = Board::check;
        let _: fn(&Board, u8) -> Option<Mark> = Board::best_mark;

        let _: fn(&Candidates, u8) -> usize = Candidates::count_holding;
        let _: fn(&Candidates, u64) -> Secret = Candidates::draw;
        let _: fn(&Candidates, Guess) -> Vec<MarkedPart> = Candidates::partition_marked;
        let _: fn(&Candidates, &[Clue]) -> Vec<usize> = Candidates::suspects;
        let _: fn(&Candidates, &[MarkedClue]) -> Vec<usize> = Candidates::suspects_marked;

        let _: fn(Guesser<'a>, &Candidates, Guess) -> Rating = Guesser::rate;
        let _: fn(Guesser<'a>, &Candidates) -> Result<Vec<Rating>, SolveError> = Guesser::rank;
        let _: fn(Guesser<'a>, Rules, &[MarkedClue]) -> Result<Guess, SuggestError> =
            Guesser::suggest_from_marked_clues;

        let _: fn(Rating) -> Guess = Rating::guess;
        let _: [fn(Rating) -> usize; 2] = [Rating::parts, Rating::largest_part];
        let _: [fn(Rating) -> f64; 2] = [Rating::expected_size, Rating::entropy];
        let _: fn(Rating) -> bool = Rating::can_win;

        let _: fn(Planner<'a, Feedback>) -> Planner<'a, Marks> = Planner::<'a>::with_marks;
        let _: fn(Tree) -> Tree<Feedback> = |tree| tree;
        let _: fn(CodeError) -> SolveError = SolveError::IllegalOpening;
    }

    fn any_answer<'a, A: Answer>(planner: Planner<'a, A>, calls: &'a mut u32) {
        fn debugged<T: Debug>() {}
        debugged::<(Planner<'a, A>, Tree<A>, Node<'a, A>)>();
        let _: fn(Planner<'a, A>, &'a [Guess]) -> Planner<'a, A> = Planner::with_guesses;
        let _: fn(Planner<'a, A>, Guess) -> Planner<'a, A> = Planner::with_opening;
        let _: fn(Planner<'a, A>) -> Planner<'a, A> = Planner::only_candidates;
        let _: fn(Planner<'a, A>, Strategy) -> Result<Tree<A>, SolveError> = Planner::greedy;
        let _: fn(Planner<'a, A>) -> Result<Tree<A>, SolveError> = Planner::optimal;
        let _: fn(Planner<'a, A>, u32) -> Result<Tree<A>, SolveError> = Planner::optimal_within;
        let _: fn(&Tree<A>) -> Node<'_, A> = Tree::root;
        let _: fn(&Tree<A>) -> u64 = Tree::total_turns;
        let _: fn(&Tree<A>) -> u32 = Tree::worst_case;
        let _: fn(&Tree<A>) -> &[u8] = Tree::as_bytes;

        // The callback may borrow, and it need not be `Send`.
        let not_send = std::rc::Rc::new(1);
        let _: Planner<'a, A> = planner.on_progress(move |_: Progress| {
            *calls += *not_send;
            ControlFlow::Continue(())
        });
    }

    fn exhaustive(MarkedPart { marks, count }: MarkedPart) -> MarkedPart {
        let _: (Marks, usize) = (marks, count);
        MarkedPart { marks, count }
    }
}
