//! The few vector operations that the kernels need, for each instruction set and in portable code.

use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// The operators of a vector of `u64` lanes.
pub(super) trait Word:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl<W> Word for W
where
    W: Copy + BitAnd<Output = W> + BitOr<Output = W> + BitXor<Output = W> + Not<Output = W>,
    W: Add<Output = W> + Shl<u32, Output = W> + Shr<u32, Output = W>,
{
}

/// An instruction set. A kernel is written once over this trait, and entered through [`on_cpu`].
pub(super) trait Cpu: Copy {
    type Word: Word;
    /// The bytes in a word: a divisor of 64.
    const WIDTH: usize;

    fn splat(self, lane: u64) -> Self::Word;
    /// Reads `WIDTH` bytes from `offset`.
    fn load(self, bytes: &[u8], offset: usize) -> Self::Word;
    /// Writes `WIDTH` bytes at `offset`.
    fn store(self, word: Self::Word, bytes: &mut [u8], offset: usize);
    /// The number of set bits in each lane.
    fn count_ones(self, word: Self::Word) -> Self::Word;
    /// The sum of the lanes.
    fn sum(self, word: Self::Word) -> u64;
    /// Copies to the start of `to` those bytes of `word` whose byte in `keep` is 1 rather than 0,
    /// and returns their number. It may overwrite `WIDTH` bytes.
    fn compress(self, word: Self::Word, keep: Self::Word, to: &mut [u8]) -> usize;
    /// The smaller of each pair of bytes.
    fn min_bytes(self, a: Self::Word, b: Self::Word) -> Self::Word;
    /// The sum of each pair of bytes, or 255 if that is less.
    fn add_bytes(self, a: Self::Word, b: Self::Word) -> Self::Word;
    /// 255 for each byte that is 0, and 0 for the others.
    fn zero_bytes(self, word: Self::Word) -> Self::Word;
    /// Adds 1 to each byte of `total` where `a` and `b` have equal bytes. No sum may pass 255.
    #[cfg_attr(not(feature = "words"), expect(dead_code))]
    fn count_equal(self, total: Self::Word, a: Self::Word, b: Self::Word) -> Self::Word;
    /// The byte of `table` at each index. The indices must be below 64.
    fn look_up(self, table: &[u8; 64], indices: &[u8; 64]) -> [u8; 64];
}

/// A lane that has this value in each of its bytes.
#[inline(always)]
pub(super) const fn each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// Plain `u64` arithmetic: 64 codes an instruction on any processor.
#[cfg(any(test, not(feature = "std")))]
#[derive(Clone, Copy)]
pub(super) struct Portable;

#[cfg(any(test, not(feature = "std")))]
impl Cpu for Portable {
    type Word = u64;
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(self, lane: u64) -> u64 {
        lane
    }

    #[inline(always)]
    fn load(self, bytes: &[u8], offset: usize) -> u64 {
        let mut word = [0; 8];
        word.copy_from_slice(&bytes[offset..][..8]);
        u64::from_le_bytes(word)
    }

    #[inline(always)]
    fn store(self, word: u64, bytes: &mut [u8], offset: usize) {
        bytes[offset..][..8].copy_from_slice(&word.to_le_bytes());
    }

    #[inline(always)]
    fn count_ones(self, word: u64) -> u64 {
        word.count_ones().into()
    }

    #[inline(always)]
    fn sum(self, word: u64) -> u64 {
        word
    }

    #[inline(always)]
    fn compress(self, word: u64, keep: u64, to: &mut [u8]) -> usize {
        let to = &mut to[..8];
        let mut kept = 0;
        for (byte, keep) in word.to_le_bytes().into_iter().zip(keep.to_le_bytes()) {
            to[kept % 8] = byte;
            kept += usize::from(keep);
        }
        kept
    }

    #[inline(always)]
    fn min_bytes(self, a: u64, b: u64) -> u64 {
        let (a, b) = (a.to_le_bytes(), b.to_le_bytes());
        u64::from_le_bytes(core::array::from_fn(|byte| a[byte].min(b[byte])))
    }

    #[inline(always)]
    fn add_bytes(self, a: u64, b: u64) -> u64 {
        a + self.min_bytes(!a, b)
    }

    #[inline(always)]
    fn zero_bytes(self, word: u64) -> u64 {
        !(self.min_bytes(word, each_byte(1)) * 255)
    }

    /// Adding 127 to the low 7 bits of a byte sets its high bit, unless they are all 0.
    #[inline(always)]
    fn count_equal(self, total: u64, a: u64, b: u64) -> u64 {
        let (low_bits, differing) = (each_byte(127), a ^ b);
        total + (!(((differing & low_bits) + low_bits) | differing | low_bits) >> 7)
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 64], indices: &[u8; 64]) -> [u8; 64] {
        indices.map(|index| table[usize::from(index % 64)])
    }
}

#[cfg(feature = "std")]
mod vector {
    use fearless_simd::prelude::*;
    use fearless_simd::u8x64;

    impl<S: Simd> super::Cpu for S {
        type Word = S::u64s;
        const WIDTH: usize = S::u8s::LEN;

        #[inline(always)]
        fn splat(self, lane: u64) -> S::u64s {
            S::u64s::splat(self, lane)
        }

        #[inline(always)]
        fn load(self, bytes: &[u8], offset: usize) -> S::u64s {
            S::u8s::from_slice(self, &bytes[offset..][..Self::WIDTH]).bitcast()
        }

        #[inline(always)]
        fn store(self, word: S::u64s, bytes: &mut [u8], offset: usize) {
            word.to_bytes().store_slice(&mut bytes[offset..][..Self::WIDTH]);
        }

        #[inline(always)]
        fn count_ones(self, word: S::u64s) -> S::u64s {
            word.count_ones()
        }

        #[inline(always)]
        fn sum(self, word: S::u64s) -> u64 {
            word.reduce_sum()
        }

        #[inline(always)]
        fn compress(self, word: S::u64s, keep: S::u64s, to: &mut [u8]) -> usize {
            let keep = keep.to_bytes().simd_eq(1);
            word.to_bytes().compress(keep).store_slice(&mut to[..Self::WIDTH]);
            keep.to_bitmask().count_ones() as usize
        }

        #[inline(always)]
        fn min_bytes(self, a: S::u64s, b: S::u64s) -> S::u64s {
            a.to_bytes().min(b.to_bytes()).bitcast()
        }

        #[inline(always)]
        fn add_bytes(self, a: S::u64s, b: S::u64s) -> S::u64s {
            a.to_bytes().saturating_add(b.to_bytes()).bitcast()
        }

        #[inline(always)]
        fn zero_bytes(self, word: S::u64s) -> S::u64s {
            let (set, clear) = (S::u8s::splat(self, 255), S::u8s::splat(self, 0));
            word.to_bytes().simd_eq(0).select(set, clear).bitcast()
        }

        #[inline(always)]
        fn count_equal(self, total: S::u64s, a: S::u64s, b: S::u64s) -> S::u64s {
            let (set, clear) = (S::u8s::splat(self, 255), S::u8s::splat(self, 0));
            // In a byte, subtracting 255 adds 1.
            (total.to_bytes() - a.to_bytes().simd_eq(b.to_bytes()).select(set, clear)).bitcast()
        }

        #[inline(always)]
        fn look_up(self, table: &[u8; 64], indices: &[u8; 64]) -> [u8; 64] {
            u8x64::from_slice(self, table).swizzle_dyn(u8x64::from_slice(self, indices)).into()
        }
    }
}

/// A choice of [`Cpu`], made at run time.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Level {
    #[cfg(any(test, not(feature = "std")))]
    Portable,
    #[cfg(feature = "std")]
    Vector(fearless_simd::Level),
}

#[cfg(test)]
thread_local! {
    /// The level that a test has chosen for its thread.
    pub(crate) static FORCED_LEVEL: core::cell::Cell<Option<Level>> = const { core::cell::Cell::new(None) };
}

impl Level {
    pub(super) fn best() -> Self {
        #[cfg(test)]
        if let Some(level) = FORCED_LEVEL.get() {
            return level;
        }
        #[cfg(feature = "std")]
        return Self::Vector(fearless_simd::Level::new());
        #[cfg(not(feature = "std"))]
        return Self::Portable;
    }
}

/// Compiles `$body` once for each [`Cpu`], and runs the one that `$level` names. Every function
/// that the body calls must be `#[inline(always)]`, or it is not compiled for that instruction set.
///
/// - With `$length => N`, it is also compiled for a few constants `N`, so that loops over a code's
///   symbols unroll, and runs with the smallest `N` that is at least `$length`.
/// - A processor with SSE4.2 runs the SSE2 version, unless the body is marked as `shuffling`. SSE2
///   has no instruction to shuffle bytes.
macro_rules! on_cpu {
    ($level:expr, shuffling $cpu:pat => $body:expr) => {
        on_cpu!(@with [fearless_simd::dispatch] $level, $cpu => $body)
    };
    ($level:expr, $cpu:pat => $body:expr) => {
        on_cpu!(@with [$crate::bulk::cpu::dispatch_by_width] $level, $cpu => $body)
    };
    ($level:expr, $cpu:pat, $length:expr => $N:ident => $body:expr) => {
        match $length {
            0..=3 => { const $N: usize = 3; on_cpu!($level, $cpu => $body) }
            4 => { const $N: usize = 4; on_cpu!($level, $cpu => $body) }
            5 => { const $N: usize = 5; on_cpu!($level, $cpu => $body) }
            6..=7 => { const $N: usize = 7; on_cpu!($level, $cpu => $body) }
            _ => { const $N: usize = $crate::code::MAX_LENGTH; on_cpu!($level, $cpu => $body) }
        }
    };
    (@with [$($dispatch:tt)*] $level:expr, $cpu:pat => $body:expr) => {
        match $level {
            #[cfg(any(test, not(feature = "std")))]
            $crate::bulk::cpu::Level::Portable => {
                let $cpu = $crate::bulk::cpu::Portable;
                $body
            }
            #[cfg(feature = "std")]
            $crate::bulk::cpu::Level::Vector(level) => $($dispatch)*!(level, $cpu => $body),
        }
    };
}
pub(super) use on_cpu;

/// Runs `$body` on one instruction set for each width of vector.
#[cfg(all(feature = "std", target_arch = "x86_64", target_feature = "sse2"))]
macro_rules! dispatch_by_width {
    ($level:ident, $cpu:pat => $body:expr) => {
        if !cfg!(disable_dispatch_avx512) && let Some(simd) = $level.as_avx512() {
            $crate::bulk::cpu::dispatch_by_width!(@on simd, $cpu => $body)
        } else if !cfg!(disable_dispatch_avx2) && let Some(simd) = $level.as_avx2() {
            $crate::bulk::cpu::dispatch_by_width!(@on simd, $cpu => $body)
        } else {
            let simd = $level.as_sse2().expect("this build assumes SSE2");
            $crate::bulk::cpu::dispatch_by_width!(@on simd, $cpu => $body)
        }
    };
    (@on $simd:ident, $cpu:pat => $body:expr) => {{
        let $cpu = $simd;
        fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body)
    }};
}
#[cfg(all(feature = "std", target_arch = "x86_64", target_feature = "sse2"))]
pub(super) use dispatch_by_width;
#[cfg(all(feature = "std", not(all(target_arch = "x86_64", target_feature = "sse2"))))]
pub(super) use fearless_simd::dispatch as dispatch_by_width;
