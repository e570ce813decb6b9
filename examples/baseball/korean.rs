//! The game in Korean. To translate the crate's errors, match on them.

use strikeball::{CodeError, Game, PlayError, Status};

use crate::common::console::Phrases;

pub const RULES: &str = "1부터 9까지의 서로 다른 숫자 3개를 맞혀 보세요.
숫자와 자리가 모두 맞으면 스트라이크, 숫자만 맞으면 볼입니다.";

pub const PHRASES: Phrases = Phrases {
    prompt: "숫자를 입력하세요: ",
    help: "도움말",
    quit: "종료",
    commands: "설명을 다시 보려면 도움말, 그만하려면 종료를 입력하세요.",
    input_ended: "게임이 끝나기 전에 입력이 끝났습니다.",
    not_utf8: "입력을 읽을 수 없습니다. 터미널의 문자 인코딩을 유니코드로 바꿔 주세요.",
};

/// Later releases may add errors, so the match needs a last arm.
pub fn refusal(error: PlayError) -> String {
    match error {
        PlayError::Invalid(CodeError::NotInAlphabet { position, .. }) => {
            format!("{}번째 글자가 1부터 9까지의 숫자가 아닙니다.", position + 1)
        }
        PlayError::Invalid(CodeError::WrongLength { expected, found, .. }) => {
            format!("숫자 {expected}개를 입력해야 하는데 {found}개를 입력했습니다.")
        }
        PlayError::Invalid(CodeError::Repeated { found, .. }) => {
            format!("{found}: 중복된 숫자입니다. 서로 다른 숫자를 입력하세요.")
        }
        PlayError::Invalid(CodeError::TooLong { .. }) => "입력이 너무 깁니다.".into(),
        _ => "잘못된 입력입니다.".into(),
    }
}

pub fn ending(game: &Game) -> String {
    match game.status() {
        Status::Won => format!("정답입니다! {}번 만에 맞혔습니다.", game.turns()),
        _ => format!("기회를 모두 썼습니다. 정답은 {}입니다.", game.secret().reveal()),
    }
}
