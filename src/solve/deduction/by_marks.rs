//! The search for clues that give marks.
//!
//! Marks show which symbols each position can have, and the minimum and maximum number of copies of
//! each symbol. All the clues are combined into those limits once. The search then fills the
//! positions from the left. It keeps a symbol only if the other positions can still be filled, so
//! it never reaches a dead end.

use super::{Step, pick};
use crate::alphabet::SYMBOLS;
use crate::clue::MarkedClue;
use crate::code::{Code, MAX_LENGTH, set_bits};
use crate::marks::Mark;
use crate::rules::{Counting, Rules};
use crate::solve::random::QuickRng;

/// What the clues say about the secret.
#[derive(Clone)]
struct Limits {
    length: usize,
    /// For each position, the mask of the symbols that are allowed there.
    allowed: [u64; MAX_LENGTH],
    /// For each symbol, the minimum and the maximum number of copies.
    fewest: [u8; SYMBOLS],
    most: [u8; SYMBOLS],
}

impl Limits {
    fn new(rules: Rules) -> Self {
        let shape = rules.secret_shape();
        Self {
            length: shape.length,
            allowed: core::array::from_fn(|position| shape.allowed(position, 0)),
            fewest: [0; SYMBOLS],
            most: [if shape.repeats { shape.length as u8 } else { 1 }; SYMBOLS],
        }
    }

    /// Adds what a clue says. `None` if no secret could give it those marks.
    fn add(&mut self, clue: &MarkedClue, counting: Counting) -> Option<()> {
        if clue.marks.length() != clue.guess.length() {
            return None;
        }
        let mut scored = [0; SYMBOLS];
        let mut missed = 0_u64;
        for (position, (symbol, mark)) in clue.guess.symbols().zip(clue.marks).enumerate() {
            let bit = 1 << symbol;
            self.allowed[position] &= if mark == Mark::Strike { bit } else { !bit };
            match mark {
                Mark::Strike if position >= self.length => return None,
                // Balls go to the leftmost copies, so none can follow a miss of the same symbol.
                Mark::Ball if missed & bit != 0 || counting == Counting::StrikesOnly => {
                    return None;
                }
                Mark::Strike | Mark::Ball => scored[usize::from(symbol)] += 1,
                Mark::Miss => missed |= bit,
            }
        }
        for symbol in clue.guess.symbols().map(usize::from) {
            let (fewest, if_missed) = match counting {
                Counting::Multiset => (scored[symbol], scored[symbol]),
                Counting::PerGuessSymbol => (scored[symbol].min(1), 0),
                Counting::StrikesOnly => continue,
            };
            self.fewest[symbol] = self.fewest[symbol].max(fewest);
            if missed >> symbol & 1 == 1 {
                self.most[symbol] = self.most[symbol].min(if_missed);
            }
        }
        Some(())
    }

    /// Whether some secret within the limits starts with these symbols.
    ///
    /// It does if each missing copy can get a position, and each position can get a symbol. By the
    /// Mendelsohn-Dulmage theorem, one assignment then does both.
    fn can_complete(&self, start: Code) -> bool {
        let mut missing = self.fewest;
        let mut room = self.most;
        for symbol in start.symbols().map(usize::from) {
            missing[symbol] = missing[symbol].saturating_sub(1);
            let Some(less) = room[symbol].checked_sub(1) else { return false };
            room[symbol] = less;
        }
        let open = &self.allowed[start.length()..self.length];
        let mut places = [0; MAX_LENGTH];
        let mut copies = 0;
        for (symbol, &count) in missing.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let Some(slots) = places.get_mut(copies..copies + usize::from(count)) else {
                return false;
            };
            slots.fill(open.iter().rfold(0, |mask, allowed| mask << 1 | allowed >> symbol & 1));
            copies += usize::from(count);
        }
        Matching::exists(&places[..copies], [1; SYMBOLS]) && Matching::exists(open, room)
    }
}

/// Gives each item one of the targets in its mask, by augmenting paths.
struct Matching<'a> {
    masks: &'a [u64],
    /// How many more items each target can take.
    room: [u8; SYMBOLS],
    /// The bit of each item's target, or 0.
    chosen: [u64; MAX_LENGTH],
}

impl Matching<'_> {
    fn exists(masks: &[u64], room: [u8; SYMBOLS]) -> bool {
        let mut matching = Matching { masks, room, chosen: [0; MAX_LENGTH] };
        (0..masks.len()).all(|item| matching.assign(item, &mut 0))
    }

    /// Finds an item a free target, or else takes the target of an item that can move to another
    /// target.
    fn assign(&mut self, item: usize, moved: &mut u16) -> bool {
        if let Some(free) = set_bits(self.masks[item]).find(|&target| self.room[target] > 0) {
            self.room[free] -= 1;
            self.chosen[item] = 1 << free;
            return true;
        }
        for other in 0..self.masks.len() {
            let target = self.chosen[other] & self.masks[item];
            if target != 0 && *moved >> other & 1 == 0 {
                *moved |= 1 << other;
                if self.assign(other, moved) {
                    self.chosen[item] = target;
                    return true;
                }
            }
        }
        false
    }
}

#[derive(Clone)]
pub(super) struct MarkSearch {
    limits: Limits,
    /// The symbols that have been placed.
    start: Code,
    /// For each position up to the next, the mask of the symbols that are still to be tried there.
    untried: [u64; MAX_LENGTH],
}

impl MarkSearch {
    pub fn new(rules: Rules, clues: &[MarkedClue]) -> Self {
        let mut limits = Limits::new(rules);
        let is_possible = clues.iter().all(|clue| limits.add(clue, rules.counting()).is_some())
            && limits.fewest.iter().zip(&limits.most).all(|(fewest, most)| fewest <= most);
        let absent = limits.most.iter().rfold(0, |mask, &most| mask << 1 | u64::from(most == 0));
        limits.allowed =
            limits.allowed.map(|allowed| if is_possible { allowed & !absent } else { 0 });
        Self { start: Code::EMPTY, untried: limits.allowed, limits }
    }

    /// Tries one symbol at the next position, or takes the last one back.
    pub fn step(&mut self, rng: &mut Option<QuickRng>) -> Step<Code> {
        let position = self.start.length();
        if self.untried[position] == 0 {
            let Some(last) = position.checked_sub(1) else { return Step::Exhausted };
            self.untried[position] = self.limits.allowed[position];
            self.start = self.start.prefix(last);
            return Step::Working;
        }
        let symbol = pick(self.untried[position], rng);
        self.untried[position] ^= 1 << symbol;
        let longer = self.start.push(symbol as u8);
        if self.limits.can_complete(longer) {
            if longer.length() == self.limits.length {
                return Step::Found(longer);
            }
            self.start = longer;
        }
        Step::Working
    }
}
