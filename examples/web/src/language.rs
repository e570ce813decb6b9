//! The sentences that depend on a game's rules. The page's own labels are in `page/labels.js`.

use strikeball::{CodeError, HardModeError, PlayError};

use crate::kind::Kind;

/// Only baseball is played in Korean.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    English,
    Korean,
}

pub fn rules(kind: Kind, language: Language) -> &'static str {
    match (kind, language) {
        (Kind::Baseball, Language::Korean) => {
            "1부터 9까지의 서로 다른 숫자 3개를 맞혀 보세요. 자리까지 맞으면 스트라이크, 숫자만 맞으면 볼입니다."
        }
        (Kind::Baseball, Language::English) => {
            "Find 3 different digits from 1 to 9. S is a digit in the right place, and B is one in the wrong place."
        }
        (Kind::Pnz, _) => {
            "Find 3 different digits. P is a digit in the right place, N is one in the wrong place, and Z means no match."
        }
        (Kind::Mastermind, _) => {
            "Find 4 pegs. Colours may repeat. Black is a peg in the right place, and white is one in the wrong place."
        }
        (Kind::Primes, _) => {
            "Find a five-digit prime by guessing primes. Each digit gets a mark: right place (✓), wrong place (↔) or no match (×)."
        }
    }
}

/// A refusal in Korean. Later releases may add errors, so the match needs a last arm.
pub fn korean(error: PlayError) -> String {
    match error {
        PlayError::Over => "게임이 끝났습니다.".into(),
        PlayError::Invalid(CodeError::NotInAlphabet { position, .. }) => {
            format!("{}번째 글자는 1부터 9까지의 숫자여야 합니다.", position + 1)
        }
        PlayError::Invalid(CodeError::WrongLength { expected, .. }) => {
            format!("숫자 {expected}개를 입력하세요.")
        }
        PlayError::Invalid(CodeError::Repeated { found, .. }) => {
            format!("{found}: 중복된 숫자입니다.")
        }
        PlayError::HardMode(HardModeError::Inconsistent { turn, .. }) => {
            format!("{turn}번째 결과와 맞지 않아 정답일 수 없습니다.")
        }
        _ => "잘못된 입력입니다.".into(),
    }
}
