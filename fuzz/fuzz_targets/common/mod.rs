//! What the fuzz targets share.

use strikeball::{Alphabet, Counting, LeadingZero, Repeats, Rules};

/// Reads rules from one byte for the length, one for the options, and five for the alphabet.
pub fn rules([length, options, mask @ ..]: [u8; 7]) -> Option<Rules> {
    let is_held = |&symbol: &u32| mask[symbol as usize / 8] >> (symbol % 8) & 1 == 1;
    let chars: String = (0..36).filter(is_held).filter_map(|s| char::from_digit(s, 36)).collect();
    let options = usize::from(options);
    let repeats = [Repeats::Never, Repeats::InGuess, Repeats::Anywhere][options % 3];
    let zero = [LeadingZero::Anywhere, LeadingZero::InGuess, LeadingZero::Never][options / 3 % 3];
    let counting =
        [Counting::Multiset, Counting::PerGuessSymbol, Counting::StrikesOnly][options / 9 % 3];
    let rules = Rules::try_new(usize::from(length % 12), Alphabet::try_new(&chars).ok()?, repeats);
    Some(rules.ok()?.with_leading_zero(zero).with_counting(counting))
}
