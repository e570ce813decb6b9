//! Case and accents beyond ASCII, from Unicode's character data. Only a program with a palette or a
//! wording links these tables.

use super::fold::{char_at, first_char};

/// A run of capital letters from `first` to `last`, `step` apart. Their small letters have the same
/// spacing, and start at `small`.
struct Run {
    first: u16,
    last: u16,
    step: u16,
    small: u16,
}

const fn run(first: u16, last: u16, step: u16, small: u16) -> Run {
    Run { first, last, step, small }
}

/// The Latin, Greek, Cyrillic and Armenian capitals below U+2000, in order. In addition, `İ` gives
/// the `I` that ASCII folds to, and a final `ς` gives `σ`.
#[rustfmt::skip]
const RUNS: &[Run] = &[
    run(0x00C0, 0x00D6, 1, 0x00E0), run(0x00D8, 0x00DE, 1, 0x00F8), run(0x0100, 0x012E, 2, 0x0101),
    run(0x0130, 0x0130, 1, 0x0049), run(0x0132, 0x0136, 2, 0x0133), run(0x0139, 0x0147, 2, 0x013A),
    run(0x014A, 0x0176, 2, 0x014B), run(0x0178, 0x0178, 1, 0x00FF), run(0x0179, 0x017D, 2, 0x017A),
    run(0x0181, 0x0181, 1, 0x0253), run(0x0182, 0x0184, 2, 0x0183), run(0x0186, 0x0186, 1, 0x0254),
    run(0x0187, 0x0187, 1, 0x0188), run(0x0189, 0x018A, 1, 0x0256), run(0x018B, 0x018B, 1, 0x018C),
    run(0x018E, 0x018E, 1, 0x01DD), run(0x018F, 0x018F, 1, 0x0259), run(0x0190, 0x0190, 1, 0x025B),
    run(0x0191, 0x0191, 1, 0x0192), run(0x0193, 0x0193, 1, 0x0260), run(0x0194, 0x0194, 1, 0x0263),
    run(0x0196, 0x0196, 1, 0x0269), run(0x0197, 0x0197, 1, 0x0268), run(0x0198, 0x0198, 1, 0x0199),
    run(0x019C, 0x019C, 1, 0x026F), run(0x019D, 0x019D, 1, 0x0272), run(0x019F, 0x019F, 1, 0x0275),
    run(0x01A0, 0x01A4, 2, 0x01A1), run(0x01A6, 0x01A6, 1, 0x0280), run(0x01A7, 0x01A7, 1, 0x01A8),
    run(0x01A9, 0x01A9, 1, 0x0283), run(0x01AC, 0x01AC, 1, 0x01AD), run(0x01AE, 0x01AE, 1, 0x0288),
    run(0x01AF, 0x01AF, 1, 0x01B0), run(0x01B1, 0x01B2, 1, 0x028A), run(0x01B3, 0x01B5, 2, 0x01B4),
    run(0x01B7, 0x01B7, 1, 0x0292), run(0x01B8, 0x01B8, 1, 0x01B9), run(0x01BC, 0x01BC, 1, 0x01BD),
    run(0x01C4, 0x01C4, 1, 0x01C6), run(0x01C5, 0x01C5, 1, 0x01C6), run(0x01C7, 0x01C7, 1, 0x01C9),
    run(0x01C8, 0x01C8, 1, 0x01C9), run(0x01CA, 0x01CA, 1, 0x01CC), run(0x01CB, 0x01DB, 2, 0x01CC),
    run(0x01DE, 0x01EE, 2, 0x01DF), run(0x01F1, 0x01F1, 1, 0x01F3), run(0x01F2, 0x01F4, 2, 0x01F3),
    run(0x01F6, 0x01F6, 1, 0x0195), run(0x01F7, 0x01F7, 1, 0x01BF), run(0x01F8, 0x021E, 2, 0x01F9),
    run(0x0220, 0x0220, 1, 0x019E), run(0x0222, 0x0232, 2, 0x0223), run(0x023A, 0x023A, 1, 0x2C65),
    run(0x023B, 0x023B, 1, 0x023C), run(0x023D, 0x023D, 1, 0x019A), run(0x023E, 0x023E, 1, 0x2C66),
    run(0x0241, 0x0241, 1, 0x0242), run(0x0243, 0x0243, 1, 0x0180), run(0x0244, 0x0244, 1, 0x0289),
    run(0x0245, 0x0245, 1, 0x028C), run(0x0246, 0x024E, 2, 0x0247), run(0x0370, 0x0372, 2, 0x0371),
    run(0x0376, 0x0376, 1, 0x0377), run(0x037F, 0x037F, 1, 0x03F3), run(0x0386, 0x0386, 1, 0x03AC),
    run(0x0388, 0x038A, 1, 0x03AD), run(0x038C, 0x038C, 1, 0x03CC), run(0x038E, 0x038F, 1, 0x03CD),
    run(0x0391, 0x03A1, 1, 0x03B1), run(0x03A3, 0x03AB, 1, 0x03C3), run(0x03C2, 0x03C2, 1, 0x03C3),
    run(0x03CF, 0x03CF, 1, 0x03D7), run(0x03D8, 0x03E0, 2, 0x03D9), run(0x03F4, 0x03F4, 1, 0x03B8),
    run(0x03F7, 0x03F7, 1, 0x03F8), run(0x03F9, 0x03F9, 1, 0x03F2), run(0x03FA, 0x03FA, 1, 0x03FB),
    run(0x03FD, 0x03FF, 1, 0x037B), run(0x0400, 0x040F, 1, 0x0450), run(0x0410, 0x042F, 1, 0x0430),
    run(0x0460, 0x0480, 2, 0x0461), run(0x048A, 0x04BE, 2, 0x048B), run(0x04C0, 0x04C0, 1, 0x04CF),
    run(0x04C1, 0x04CD, 2, 0x04C2), run(0x04D0, 0x052E, 2, 0x04D1), run(0x0531, 0x0556, 1, 0x0561),
    run(0x1E00, 0x1E94, 2, 0x1E01), run(0x1E9E, 0x1E9E, 1, 0x00DF), run(0x1EA0, 0x1EFE, 2, 0x1EA1),
    run(0x1F08, 0x1F0F, 1, 0x1F00), run(0x1F18, 0x1F1D, 1, 0x1F10), run(0x1F28, 0x1F2F, 1, 0x1F20),
    run(0x1F38, 0x1F3F, 1, 0x1F30), run(0x1F48, 0x1F4D, 1, 0x1F40), run(0x1F59, 0x1F5F, 2, 0x1F51),
    run(0x1F68, 0x1F6F, 1, 0x1F60), run(0x1F88, 0x1F8F, 1, 0x1F80), run(0x1F98, 0x1F9F, 1, 0x1F90),
    run(0x1FA8, 0x1FAF, 1, 0x1FA0), run(0x1FB8, 0x1FB9, 1, 0x1FB0), run(0x1FBA, 0x1FBB, 1, 0x1F70),
    run(0x1FBC, 0x1FBC, 1, 0x1FB3), run(0x1FC8, 0x1FCB, 1, 0x1F72), run(0x1FCC, 0x1FCC, 1, 0x1FC3),
    run(0x1FD8, 0x1FD9, 1, 0x1FD0), run(0x1FDA, 0x1FDB, 1, 0x1F76), run(0x1FE8, 0x1FE9, 1, 0x1FE0),
    run(0x1FEA, 0x1FEB, 1, 0x1F7A), run(0x1FEC, 0x1FEC, 1, 0x1FE5), run(0x1FF8, 0x1FF9, 1, 0x1F78),
    run(0x1FFA, 0x1FFB, 1, 0x1F7C), run(0x1FFC, 0x1FFC, 1, 0x1FF3),
];

/// For each combining accent: a small letter, the same with the accent, the next letter, and so on.
#[rustfmt::skip]
const ACCENTS: &[(char, &str)] = &[
    ('\u{300}', "aàeèiìoòuùüǜnǹеѐиѝēḕōṑwẁâầăằêềôồơờưừyỳ"),
    ('\u{301}', "aáeéiíoóuúyýcćlĺnńrŕsśzźüǘgǵåǻæǽøǿϊΐαάεέηήιίϋΰοόυύωώгѓкќçḉēḗïḯkḱmḿõṍōṓpṕũṹwẃâấăắêếôốơớưứ"),
    ('\u{302}', "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷzẑạậẹệọộ"),
    ('\u{303}', "aãnñoõiĩuũvṽâẫăẵeẽêễôỗơỡưữyỹ"),
    ('\u{304}', "aāeēiīoōuūüǖäǟȧǡæǣǫǭöȫõȭȯȱyȳиӣуӯgḡḷḹṛṝ"),
    ('\u{306}', "aăeĕgğiĭoŏuŭийуўжӂаӑеӗȩḝạặ"),
    ('\u{307}', "cċeėgġzżaȧoȯbḃdḋfḟhḣmṁnṅpṗrṙsṡśṥšṧṣṩtṫwẇxẋyẏſẛ"),
    ('\u{308}', "aäeëiïoöuüyÿιϊυϋеёіїаӓәӛжӝзӟиӥоӧөӫэӭуӱчӵыӹhḧõṏūṻwẅxẍtẗ"),
    ('\u{309}', "aảâẩăẳeẻêểiỉoỏôổơởuủưửyỷ"),
    ('\u{30a}', "aåuůwẘyẙ"),
    ('\u{30b}', "oőuűуӳ"),
    ('\u{30c}', "cčdďeělľnňrřsštťzžaǎiǐoǒuǔüǚgǧkǩʒǯjǰhȟ"),
    ('\u{30f}', "aȁeȅiȉoȍrȑuȕѵѷ"),
    ('\u{311}', "aȃeȇiȋoȏrȓuȗ"),
    ('\u{31b}', "oơuư"),
    ('\u{323}', "bḅdḍhḥkḳlḷmṃnṇrṛsṣtṭvṿwẉzẓaạeẹiịoọơợuụưựyỵ"),
    ('\u{324}', "uṳ"),
    ('\u{325}', "aḁ"),
    ('\u{326}', "sștț"),
    ('\u{327}', "cçgģkķlļnņrŗsştţeȩdḑhḩ"),
    ('\u{328}', "aąeęiįuųoǫ"),
    ('\u{32d}', "dḓeḙlḽnṋtṱuṷ"),
    ('\u{32e}', "hḫ"),
    ('\u{330}', "eḛiḭuṵ"),
    ('\u{331}', "bḇdḏkḵlḻnṉrṟtṯzẕhẖ"),
];

/// Which small letter goes with a capital `I`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Casing {
    /// `I` is the capital of `i`.
    Common,
    /// `I` is the capital of `ı`, and `İ` is the capital of `i`.
    Turkish,
}

impl Casing {
    /// Turkish if any of the words contains `ı` or `İ`, or else unchanged.
    pub const fn fitting(mut self, mut words: &[&str]) -> Self {
        while let [word, others @ ..] = words {
            let mut bytes = word.as_bytes();
            while let [_, rest @ ..] = bytes {
                // In UTF-8: `İ` or `ı`, or an `I` and a combining dot.
                if matches!(bytes, [0xc4, 0xb0 | 0xb1, ..] | [b'I', 0xcc, 0x87, ..]) {
                    self = Self::Turkish;
                }
                bytes = rest;
            }
            words = others;
        }
        self
    }

    /// Folds the case of a character that was typed as `found`, and whose width is folded already.
    pub(super) const fn fold(self, found: char, plain: char) -> char {
        if matches!((self, found), (Self::Turkish, 'I' | 'Ｉ')) { 'ı' } else { fold_case(plain) }
    }
}

/// The small letter of a capital that is not ASCII. Other characters stay as they are.
const fn fold_case(letter: char) -> char {
    let number = letter as u32;
    let mut runs = if letter.is_ascii() { &[] } else { RUNS };
    while let (below, [run, above @ ..]) = runs.split_at(runs.len() / 2) {
        if number < run.first as u32 {
            runs = below;
        } else if number > run.last as u32 {
            runs = above;
        } else if (number - run.first as u32).is_multiple_of(run.step as u32) {
            return char_at(number - run.first as u32 + run.small as u32);
        } else {
            break;
        }
    }
    letter
}

/// Combines a folded letter and a combining accent of decomposed (NFD) text into one letter, if
/// possible.
pub(super) const fn add_accent(letter: char, accent: char) -> Option<char> {
    if matches!((letter, accent), ('I' | 'ı', '\u{307}')) {
        return Some('I');
    }
    let mut rows = if matches!(accent, '\u{300}'..='\u{36f}') { ACCENTS } else { &[] };
    while let [(row_accent, pairs), later @ ..] = rows {
        rows = later;
        let mut rest = if *row_accent == accent { pairs.as_bytes() } else { &[] };
        while let Some(bare) = first_char(rest) {
            rest = rest.split_at(bare.len_utf8()).1;
            let Some(accented) = first_char(rest) else { break };
            rest = rest.split_at(accented.len_utf8()).1;
            if bare == letter.to_ascii_lowercase() || matches!((bare, letter), ('i', 'ı')) {
                return Some(accented);
            }
        }
    }
    None
}
