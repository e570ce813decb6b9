//! Bit-sliced arithmetic: a number for each code, with each of its bits in a different word.
//!
//! The numbers 1, 2 and 3 are the words `101` (their ones) and `011` (their twos), so a handful of
//! bitwise operations works on as many numbers as a word has bits.

use super::cpu::{Cpu, Word};

/// Adds three bits: the result is the low bit and the high bit of their sum.
#[inline(always)]
fn full_add<W: Word>(a: W, b: W, c: W) -> [W; 2] {
    [a ^ b ^ c, (a & b) | (c & (a ^ b))]
}

/// Adds one bit to a number, lowest bit first. An overflow is dropped.
#[inline(always)]
pub(super) fn add_bit<W: Word>(number: &mut [W], mut carry: W) {
    for bit in number {
        let before = *bit;
        *bit = before ^ carry;
        carry = before & carry;
    }
}

/// Adds eight bits to a number. Pairs of ones make twos, and pairs of those make fours, so that a
/// carry ripples through the high bits only once.
#[inline(always)]
pub(super) fn add_eight<W: Word>(number: &mut [W; 8], mut terms: [W; 8]) {
    for (bit, pairs) in [4, 2, 1].into_iter().enumerate() {
        for pair in 0..pairs {
            [number[bit], terms[pair]] =
                full_add(number[bit], terms[2 * pair], terms[2 * pair + 1]);
        }
    }
    add_bit(&mut number[3..], terms[0]);
}

/// How many of the terms are set, in `BITS` bits.
#[inline(always)]
pub(super) fn count<C: Cpu, const BITS: usize>(cpu: C, terms: &[C::Word]) -> [C::Word; BITS] {
    let mut number = [cpu.splat(0); BITS];
    let (odd, pairs) = terms.as_rchunks();
    if let [first] = odd {
        number[0] = *first;
    }
    // The bits above these stay constant zeros, which the compiler then folds away.
    let used = terms.len().ilog2() as usize + 1;
    for &[a, b] in pairs {
        let carry;
        [number[0], carry] = full_add(number[0], a, b);
        add_bit(&mut number[1..used], carry);
    }
    number
}

/// Where the number equals `value`.
#[inline(always)]
pub(super) fn equals<C: Cpu>(cpu: C, number: &[C::Word], value: usize) -> C::Word {
    let mut equal = cpu.splat(!0);
    for (index, &bit) in number.iter().enumerate() {
        equal = equal & (bit ^ cpu.splat(((value >> index) as u64 & 1).wrapping_sub(1)));
    }
    equal
}

/// `a - b`, where `a` is at least `b`.
#[inline(always)]
pub(super) fn subtract<C: Cpu>(cpu: C, mut a: [C::Word; 4], b: [C::Word; 4]) -> [C::Word; 4] {
    let mut borrow = cpu.splat(0);
    for (a, b) in a.iter_mut().zip(b) {
        let inverted;
        [inverted, borrow] = full_add(!*a, b, borrow);
        *a = !inverted;
    }
    a
}

/// Turns bit-sliced numbers into bytes, or back: bit `j` of a byte of word `i` trades places with
/// bit `i` of the same byte of word `j`.
///
/// Each round swaps the off-diagonal quarters of ever smaller squares, as `ab/cd` becomes `ac/bd`.
#[inline(always)]
pub(super) fn transpose<C: Cpu>(cpu: C, mut words: [C::Word; 8]) -> [C::Word; 8] {
    swap_quarters::<C, 4>(cpu, &mut words, 0x0f);
    swap_quarters::<C, 2>(cpu, &mut words, 0x33);
    swap_quarters::<C, 1>(cpu, &mut words, 0x55);
    words
}

#[inline(always)]
fn swap_quarters<C: Cpu, const SIDE: usize>(cpu: C, words: &mut [C::Word; 8], low_bits: u8) {
    let low_bits = cpu.splat(u64::from_le_bytes([low_bits; 8]));
    for pair in 0..4 {
        let upper = pair / SIDE * SIDE * 2 + pair % SIDE;
        let a = words[upper];
        let b = words[upper + SIDE];
        words[upper] = (a & low_bits) | ((b << SIDE as u32) & !low_bits);
        words[upper + SIDE] = ((a >> SIDE as u32) & low_bits) | (b & !low_bits);
    }
}
