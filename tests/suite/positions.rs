//! Arbitrary positions of small games, and playing one to its end against every secret.

use std::collections::HashMap;

use proptest::prelude::{Strategy as Arbitrary, any, prop};
use strikeball::solve::{Guesser, Strategy};
use strikeball::{Board, Candidates, Guess, HardMode, Status};

use crate::brute_force::{BruteForce, Options, Outcome};
use crate::common::*;
use crate::hints::subset;

/// A board after some bad play, and the options of its guesser.
#[derive(Clone, Debug)]
pub struct Position {
    pub all: Candidates,
    pub board: Board,
    pub list: Option<Vec<Guess>>,
    with_marks: bool,
    only_candidates: bool,
    strategy: Strategy,
}

/// The game starts with about one of these numbers of secrets.
pub fn any_position(sizes: &'static [u64]) -> impl Arbitrary<Value = Position> {
    let game = (rules_up_to(130), prop::sample::select(sizes), any::<u64>());
    let guesser = (
        prop::option::of(prop::collection::vec(any::<u64>(), 0..30)),
        any::<bool>(),
        prop::bool::weighted(0.15),
        prop::sample::select(Strategy::ALL),
    );
    let play = (
        prop::collection::vec(any::<u64>(), 0..3),
        prop::sample::select(HardMode::ALL),
        prop::option::weighted(0.75, 1..6_u32),
    );
    (game, guesser, play).prop_map(|((rules, size, seed), guesser, (played, mode, turns_left))| {
        let (list, with_marks, only_candidates, strategy) = guesser;
        let picked = |picks: Vec<u64>| picks.into_iter().map(move |pick| pick_guess(rules, pick));
        let all = subset(rules, size, seed);
        let mut board = Board::new(all.draw(seed));
        for guess in picked(played).filter(|&guess| guess != all.draw(seed).reveal()) {
            board.play(guess).unwrap();
        }
        let limit = turns_left.map(|turns| turns + board.game().turns());
        let board = limit.into_iter().fold(board, Board::with_turn_limit).with_hard_mode(mode);
        let list = list.map(|picks| picked(picks).collect());
        Position { all, board, list, with_marks, only_candidates, strategy }
    })
}

impl Position {
    pub fn guesser(&self) -> Guesser<'_> {
        let guesser =
            self.list.iter().fold(Guesser::new(self.strategy), |it, list| it.with_guesses(list));
        let guesser = if self.with_marks { guesser.with_marks() } else { guesser };
        if self.only_candidates { guesser.only_candidates() } else { guesser }
    }

    pub fn is_by_marks(&self) -> bool {
        self.with_marks
            || matches!(self.board.hard_mode(), HardMode::KeepMarks | HardMode::ConsistentMarks)
    }

    pub fn left(&self, board: &Board) -> Candidates {
        self.guesser().left(&self.all, board).unwrap()
    }

    /// The rest of the game on a board, as a game of its own for brute force.
    pub fn options(&self, board: &Board) -> Options {
        let guesses = self.list.clone().unwrap_or_else(|| Guess::all(self.all.rules()).collect());
        Options {
            by_marks: self.is_by_marks(),
            is_hard: self.only_candidates,
            mode: board.hard_mode(),
            list: Some(guesses.into_iter().filter(|&guess| board.check(guess).is_ok()).collect()),
            opening: None,
            turns: board.game().turns_left().unwrap_or(u32::MAX),
        }
    }

    /// The best outcome of the position, or the best after a guess.
    pub fn truth(&self, opening: Option<Guess>) -> Outcome {
        BruteForce::best(&self.left(&self.board), &Options { opening, ..self.options(&self.board) })
    }
}

/// Plays each of the secrets that are left on a board to the end. `choose` is asked once for each
/// position.
pub fn follow(
    guesser: Guesser<'_>,
    all: &Candidates,
    start: &Board,
    mut choose: impl FnMut(&Board) -> Guess,
) -> Outcome {
    let (mut outcome, mut chosen) = (Outcome::default(), HashMap::new());
    for secret in &guesser.left(all, start).unwrap() {
        let mut board =
            start.game().turn_limit().into_iter().fold(Board::new(secret), Board::with_turn_limit);
        start.clues().iter().for_each(|clue| assert!(board.play(clue.guess).is_ok()));
        let mut board = board.with_hard_mode(start.hard_mode());
        while board.game().status() == Status::Playing {
            let first_left = guesser.left(all, &board).unwrap().iter().next();
            let played: Vec<_> = board.clues().iter().map(|clue| clue.guess).collect();
            let guess = *chosen.entry((played, first_left)).or_insert_with(|| choose(&board));
            board.play(guess).unwrap();
            outcome.turns += 1;
        }
        outcome.lost += usize::from(board.game().status() == Status::Lost);
    }
    outcome
}
