//! Counting how many different marks each guess of a block gets from a set of secrets.
//!
//! Five positions have 3<sup>5</sup> = 243 kinds of marks. For each kind there is a word with a bit
//! for each guess, which is set once some secret has given that guess those marks:
//!
//! ```text
//! for each group of secrets:
//!     for each secret, mark all the guesses at once, and write
//!         27 words: which guesses got each kind of marks in the first three positions
//!          9 words: the same for the last two
//!     for each pair of one of the 27 and one of the 9:
//!         seen[pair] |= the guesses that one secret put in both
//! add up the 243 words, guess by guess
//! ```

use core::ops::RangeInclusive;

use super::cpu::{Cpu, Level, Word, on_cpu};
use super::planes::{BLOCK, Layout, PLANE_BYTES, Plane, offsets, store_bytes};
use super::sliced::{add_bit, add_eight, count as count_terms};
use crate::code::Code;
use crate::rules::{Counting, Rules};

/// The lengths of code that this kernel takes.
pub(super) const LENGTHS: RangeInclusive<usize> = 3..=LONGEST;
const LONGEST: usize = 5;
/// How many secrets are marked at a time. Their words stay in the L1 cache.
const GROUP: usize = 12;

/// For each symbol of a secret, the first of the planes that tell where the guesses hold it.
#[derive(Clone, Copy)]
pub(super) struct Places([u16; LONGEST]);

impl Places {
    pub fn of(secret: Code, layout: &Layout) -> Self {
        let mut planes = [0; LONGEST];
        for (plane, symbol) in planes.iter_mut().zip(secret.symbols()) {
            *plane = layout.stands(symbol, 0);
        }
        Self(planes)
    }
}

/// A byte for each guess of a block.
pub(super) struct BlockCounts {
    /// The number of parts, not counting the win.
    pub parts: [u8; BLOCK],
    pub wins: [u8; BLOCK],
}

/// Counts for the first `guesses` of a block, which is in the order
/// [`ByHalves`](super::guess_planes::Order::ByHalves). So are the counts.
pub(super) fn count(
    level: Level,
    rules: Rules,
    block: &[Plane],
    guesses: usize,
    secrets: &[Places],
) -> BlockCounts {
    let mut counts = BlockCounts { parts: [0; BLOCK], wins: [0; BLOCK] };
    let bytes = if guesses <= BLOCK / 2 { PLANE_BYTES / 2 } else { PLANE_BYTES };
    let marker = Marker { block, bytes, counting: rules.counting() };
    let out = &mut counts;
    match rules.length() {
        3 => on_cpu!(level, cpu => count_on::<_, 3, 1>(cpu, marker, secrets, out)),
        4 => on_cpu!(level, cpu => count_on::<_, 4, 3>(cpu, marker, secrets, out)),
        _ => on_cpu!(level, cpu => count_on::<_, 5, 9>(cpu, marker, secrets, out)),
    }
    counts
}

/// For one position: the guesses that get a miss there, a ball, and a strike.
type Marked<W> = [W; 3];

#[derive(Clone, Copy)]
struct Marker<'a> {
    block: &'a [Plane],
    /// How many bytes of each plane are needed.
    bytes: usize,
    counting: Counting,
}

impl Marker<'_> {
    /// The marks that one secret gives to the guesses in one word of the planes.
    #[inline(always)]
    fn mark<C: Cpu, const N: usize>(
        self,
        cpu: C,
        offset: usize,
        secret: Places,
    ) -> [Marked<C::Word>; N] {
        // `rows[held][place]` has the guesses that hold the secret's symbol `held` at `place`.
        let mut rows = [&[Plane::CLEAR; N]; N];
        let mut strikes = [cpu.splat(0); N];
        for held in 0..N {
            rows[held] = self.block[secret.0[held].into()..]
                .first_chunk()
                .expect("a symbol has a plane for each place");
            strikes[held] = cpu.load(&rows[held][held].0, offset);
        }
        let mut misses = strikes;
        for miss in &mut misses {
            *miss = !*miss;
        }
        match self.counting {
            // Each symbol of the secret that is not a strike takes the leftmost free copy.
            Counting::Multiset => {
                for held in 0..N {
                    let mut is_spare = !strikes[held];
                    for place in (0..N).filter(|&place| place != held) {
                        let taken =
                            is_spare & misses[place] & cpu.load(&rows[held][place].0, offset);
                        misses[place] = misses[place] ^ taken;
                        is_spare = is_spare ^ taken;
                    }
                }
            }
            Counting::PerGuessSymbol => {
                for row in rows {
                    for (miss, plane) in misses.iter_mut().zip(row) {
                        *miss = *miss & !cpu.load(&plane.0, offset);
                    }
                }
            }
            Counting::StrikesOnly => {}
        }
        let mut marked = [[cpu.splat(0); 3]; N];
        for (place, marked) in marked.iter_mut().enumerate() {
            *marked = [misses[place], !(misses[place] | strikes[place]), strikes[place]];
        }
        marked
    }
}

/// From a word for each kind of marks so far, writes one for each kind with one more position.
#[inline(always)]
fn extend<C: Cpu>(kinds: &[C::Word], next: Marked<C::Word>, longer: &mut [C::Word]) {
    for (longer, &kind) in longer.as_chunks_mut().0.iter_mut().zip(kinds) {
        *longer = [kind & next[0], kind & next[1], kind & next[2]];
    }
}

/// For each head and tail, adds the guesses that one secret put in both.
#[inline(always)]
fn add_pairs<W: Word, const TAILS: usize>(
    seen: &mut [[W; TAILS]; 27],
    heads: &[[W; 27]],
    tails: &[[W; TAILS]],
) {
    for (first_head, rows) in (0..).step_by(3).zip(seen.as_chunks_mut::<3>().0) {
        for first_tail in (0..TAILS).step_by(3) {
            // A square of 3 heads by 3 tails, which stays in registers for the whole group.
            let mut square = [[rows[0][0]; 3]; 3];
            for head in 0..3 {
                for tail in 0..TAILS.min(3) {
                    square[head][tail] = rows[head][first_tail + tail];
                }
            }
            for (heads, tails) in heads.iter().zip(tails) {
                for head in 0..3 {
                    for tail in 0..TAILS.min(3) {
                        let both = heads[first_head + head] & tails[first_tail + tail];
                        square[head][tail] = square[head][tail] | both;
                    }
                }
            }
            for head in 0..3 {
                for tail in 0..TAILS.min(3) {
                    rows[head][first_tail + tail] = square[head][tail];
                }
            }
        }
    }
}

/// `TAILS` is the number of kinds of marks in the positions after the third.
#[inline(always)]
fn count_on<C: Cpu, const N: usize, const TAILS: usize>(
    cpu: C,
    marker: Marker<'_>,
    secrets: &[Places],
    counts: &mut BlockCounts,
) {
    let mut heads = [[cpu.splat(0); 27]; GROUP];
    let mut tails = [[cpu.splat(0); TAILS]; GROUP];
    for offset in offsets(cpu).take_while(|&offset| offset < marker.bytes) {
        let mut seen = [[cpu.splat(0); TAILS]; 27];
        for group in secrets.chunks(GROUP) {
            for ((&secret, heads), tails) in group.iter().zip(&mut heads).zip(&mut tails) {
                let places = marker.mark::<C, N>(cpu, offset, secret);
                let mut pairs = [cpu.splat(0); 9];
                extend::<C>(&places[0], places[1], &mut pairs);
                extend::<C>(&pairs, places[2], heads);
                match places[3..] {
                    [fourth, fifth] => extend::<C>(&fourth, fifth, tails),
                    [fourth] => tails.copy_from_slice(&fourth),
                    _ => tails.fill(cpu.splat(!0)),
                }
            }
            add_pairs(&mut seen, &heads[..group.len()], &tails);
        }
        let (&win, not_win) = seen.as_flattened().split_last().expect("there are 27 kinds or more");
        let (octets, rest) = not_win.as_chunks();
        let mut parts = [cpu.splat(0); 8];
        for &eight in octets {
            add_eight(&mut parts, eight);
        }
        for &one in rest {
            add_bit(&mut parts, one);
        }
        store_bytes(cpu, parts, &mut counts.parts, offset);
        store_bytes(cpu, count_terms(cpu, &[win]), &mut counts.wins, offset);
    }
}
