//! Counting how often each byte comes.

/// Adds to the count of each byte. Every byte must be an index of `counts`.
///
/// Neighbours in a sorted list often get the same marks. With four tables, one count need not wait for
/// the one before it. Making and adding those tables pays from a few hundred bytes on.
#[inline]
pub(super) fn add_histogram<'a>(rows: impl Iterator<Item = &'a [u8]>, counts: &mut [u32]) {
    let mut tables = [[0_u32; 256]; 4];
    for bytes in rows {
        let (runs, rest) = bytes.as_chunks::<32>();
        for run in runs {
            // In a large alphabet, most words have no letter in common.
            if *run == [0; 32] {
                tables[0][0] += 32;
                continue;
            }
            for (index, &byte) in run.iter().enumerate() {
                tables[index % 4][usize::from(byte)] += 1;
            }
        }
        for &byte in rest {
            tables[0][usize::from(byte)] += 1;
        }
    }
    for (count, byte) in counts.iter_mut().zip(0..256) {
        *count += tables.iter().map(|table| table[byte]).sum::<u32>();
    }
}
