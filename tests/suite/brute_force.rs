//! The reference for optima: every guess on every set, with no bounds and no symmetry.

use std::collections::{BTreeMap, HashMap};

use strikeball::solve::{Answer, Node, Outlook, Planner, SolveError, Tree};
use strikeball::{Board, Candidates, Guess, HardMode, Secret, mark, score};

use crate::common::*;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub by_marks: bool,
    pub is_hard: bool,
    pub mode: HardMode,
    pub list: Option<Vec<Guess>>,
    pub opening: Option<Guess>,
    pub turns: u32,
}

impl Options {
    pub fn planner<'a>(&'a self, candidates: &'a Candidates) -> Planner<'a> {
        let planner = Planner::new(candidates).with_hard_mode(self.mode);
        let planner = if self.is_hard { planner.only_candidates() } else { planner };
        let planner = self.list.iter().fold(planner, |planner, list| planner.with_guesses(list));
        self.opening.into_iter().fold(planner, Planner::with_opening)
    }

    /// The guesses that may be played besides the candidates.
    fn others(&self, candidates: &Candidates) -> Vec<Vec<u8>> {
        let shape = guess_shape(candidates.rules());
        match &self.list {
            _ if self.is_hard => Vec::new(),
            Some(list) => {
                list.iter().map(|&guess| symbols(guess)).filter(|g| shape.allows(g)).collect()
            }
            None => shape.all(),
        }
    }
}

/// How the games of a plan end. A lower one is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    pub lost: usize,
    /// The turns of all the games. A lost game counts the turns that it had.
    pub turns: u64,
}

impl From<Outlook> for Outcome {
    fn from(outlook: Outlook) -> Self {
        Self { lost: outlook.secrets() - outlook.wins(), turns: outlook.total_turns() }
    }
}

pub struct BruteForce {
    /// By guess, then by secret: a number for the answer, or `None` for the win. The secrets are
    /// the first guesses, and the opening is the last.
    given: Vec<Vec<Option<usize>>>,
    guesses: Vec<Guess>,
    has_mode: bool,
    /// For each secret, a board on which nothing was played.
    boards: Vec<Board>,
    /// For a guess and its answer, whether a board then accepts each guess.
    accepted: HashMap<(usize, Option<usize>), Vec<bool>>,
    costs: HashMap<Position, Outcome>,
}

/// The secrets that are left, the other guesses that may be played, and the turns that are left.
type Position = (Vec<usize>, Vec<usize>, u32);

impl BruteForce {
    /// The fewest turns that win every game, if any plan does.
    pub fn solve(candidates: &Candidates, options: &Options) -> Option<u64> {
        let Outcome { lost, turns } = Self::best(candidates, options);
        (lost == 0).then_some(turns)
    }

    pub fn best(candidates: &Candidates, options: &Options) -> Outcome {
        let rules = candidates.rules();
        let secrets: Vec<_> = candidates.iter().map(|secret| symbols(secret.reveal())).collect();
        let mut guesses = [secrets.clone(), options.others(candidates)].concat();
        let others = secrets.len()..guesses.len();
        guesses.extend(options.opening.map(symbols));

        let mut numbers = HashMap::new();
        let mut answer = |secret: &Vec<u8>, guess: &Vec<u8>| {
            let marks = options.by_marks.then(|| judge_marks(rules, secret, guess));
            let next = numbers.len();
            (secret != guess)
                .then(|| *numbers.entry((judge(rules, secret, guess), marks)).or_insert(next))
        };
        let given =
            guesses.iter().map(|g| secrets.iter().map(|s| answer(s, g)).collect()).collect();
        let guesses: Vec<_> = guesses.iter().map(|it| Guess::new(rules, it).unwrap()).collect();
        let board = |secret| Board::new(secret).with_hard_mode(options.mode);
        let boards: Vec<_> = candidates.iter().map(board).collect();
        let others: Vec<_> = others.filter(|&it| boards[0].check(guesses[it]).is_ok()).collect();
        let (all, last): (Vec<_>, _) = ((0..secrets.len()).collect(), guesses.len() - 1);
        let mut search = Self {
            given,
            guesses,
            has_mode: options.mode != HardMode::Off,
            boards,
            accepted: HashMap::new(),
            costs: HashMap::new(),
        };
        match options.opening {
            Some(_) => search.cost_after(last, &all, &others, options.turns),
            None => search.cost(&all, &others, options.turns),
        }
    }

    fn cost(&mut self, set: &[usize], others: &[usize], turns: u32) -> Outcome {
        let turns = turns.min(set.len() as u32);
        // A guess that does not split a set does not split any part of it.
        let splits = |&it: &usize| set.iter().any(|&s| self.given[it][s] != self.given[it][set[0]]);
        let useful = || others.iter().copied().filter(splits).collect();
        let key = (set.to_vec(), if self.has_mode { useful() } else { Vec::new() }, turns);
        if let Some(&cost) = self.costs.get(&key) {
            return cost;
        }
        let others: Vec<_> = useful();
        let guesses = others.iter().chain(set);
        let cost = guesses.map(|&guess| self.cost_after(guess, set, &others, turns)).min().unwrap();
        self.costs.insert(key, cost);
        cost
    }

    fn cost_after(&mut self, guess: usize, set: &[usize], others: &[usize], turns: u32) -> Outcome {
        let Some(turns_left) = turns.checked_sub(1) else {
            return Outcome { lost: set.len(), turns: 0 };
        };
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for &secret in set {
            parts.entry(self.given[guess][secret]).or_default().push(secret);
        }
        parts.remove(&None);
        let mut total = Outcome { lost: 0, turns: set.len() as u64 };
        let mut add = |part: Outcome| {
            total = Outcome { lost: total.lost + part.lost, turns: total.turns + part.turns };
        };
        for (answer, part) in parts {
            if !self.has_mode || part.len() == 1 {
                add(self.cost(&part, if self.has_mode { &[] } else { others }, turns_left));
                continue;
            }
            let accepted = self.accepted.entry((guess, answer)).or_insert_with(|| {
                let mut board = self.boards[part[0]].clone();
                board.play(self.guesses[guess]).unwrap();
                self.guesses.iter().map(|&next| board.check(next).is_ok()).collect()
            });
            let others: Vec<_> = others.iter().copied().filter(|&it| accepted[it]).collect();
            add(self.cost(&part, &others, turns_left));
        }
        total
    }
}

/// Plays a stored tree against every candidate, and gives the total. Each guess must be allowed.
pub fn play_all<A: Answer>(
    tree: &Tree<A>,
    stored: Node<'_, A>,
    answer: fn(Secret, Guess) -> A,
    candidates: &Candidates,
    options: &Options,
) -> u64 {
    let others = options.others(candidates);
    let (mut total, mut worst) = (0, 0);
    let mut unvisited = vec![(stored, candidates.iter().collect::<Vec<_>>(), 1)];
    while let Some((node, secrets, turn)) = unvisited.pop() {
        let guess = node.guess();
        let is_allowed = match options.opening.filter(|_| turn == 1) {
            Some(opening) => guess == opening,
            None => secrets.iter().any(|s| s.reveal() == guess) || others.contains(&symbols(guess)),
        };
        assert!(is_allowed, "{guess} on turn {turn}, {options:?}");
        total += secrets.len() as u64;
        worst = worst.max(turn);
        let mut parts = HashMap::<_, Vec<_>>::new();
        for secret in secrets.into_iter().filter(|secret| secret.reveal() != guess) {
            parts.entry(answer(secret, guess)).or_default().push(secret);
        }
        assert!(
            node.answers().len() == parts.len() && node.answers().all(|a| parts.contains_key(&a))
        );
        unvisited
            .extend(parts.into_iter().map(|(a, part)| (node.after(a).unwrap(), part, turn + 1)));
    }
    for secret in candidates {
        let mut board = Board::new(secret).with_hard_mode(options.mode);
        let next = |node: &Node<'_, A>| answer(secret, node.guess());
        for node in std::iter::successors(Some(stored), |node| node.after(next(node))) {
            assert!(board.play(node.guess()).is_ok(), "{board:?} {options:?}");
        }
    }
    assert_eq!((stored, total, worst), (tree.root(), tree.total_turns(), tree.worst_case()));
    assert!(worst <= options.turns);
    total
}

/// The total of the planner's optimum, once its tree has been stored, read back and played.
pub fn planned_total(candidates: &Candidates, options: &Options) -> Option<u64> {
    let planner = options.planner(candidates);
    let total = if options.by_marks {
        planner.with_marks().optimal_within(options.turns).map(|tree| {
            play_all(
                &tree,
                Node::from_marked_bytes(tree.as_bytes()).unwrap(),
                mark,
                candidates,
                options,
            )
        })
    } else {
        planner.optimal_within(options.turns).map(|tree| {
            play_all(&tree, Node::from_bytes(tree.as_bytes()).unwrap(), score, candidates, options)
        })
    };
    total.inspect_err(|error| assert!(matches!(error, SolveError::NoStrategy { .. }))).ok()
}

pub fn assert_optimal(candidates: &Candidates, options: &Options) {
    let wanted = BruteForce::solve(candidates, options);
    assert_eq!(planned_total(candidates, options), wanted, "{candidates:?} {options:?}");
}
