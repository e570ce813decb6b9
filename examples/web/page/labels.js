// The page's own words. A word in braces is filled in by `fill`.

export const ENGLISH = {
  daily: "Daily game",
  hard: "Hard mode",
  guess: "Your guess",
  enter: "Enter",
  erase: "Erase",
  hint: "Hint",
  undo: "Undo",
  newGame: "New game",
  copy: "Copy result",
  copied: "Copied",
  copyByHand: "Selected: now copy it",
  result: "Your result, without the secret",
  progress: "Turn {turn} of {limit} · Secrets left: {left}",
  tryThis: "Try {guess}.",
  won: "You win on turn {turn}!",
  lost: "You lose. The secret was:",
  review: "Review",
  bitsMean: "A longer bar is a better guess. Each bit halves the secrets left, on average.",
  turn: "Turn {turn} · Secrets left: {before} → {after}",
  own: "You",
  best: "Best",
  bits: "{bits} bits",
  strike: "right place",
  ball: "wrong place",
  miss: "no match",
  damaged: "Your saved game cannot be opened. It is kept until you choose to start again.",
  discard: "Delete it and start again",
  unsaved: "This browser blocks storage, so your games are lost when you leave the page.",
};

/** @typedef {typeof ENGLISH} Labels */

/** @type {Labels} */
export const KOREAN = {
  daily: "오늘의 문제",
  hard: "어려운 모드",
  guess: "숫자 입력",
  enter: "확인",
  erase: "지우기",
  hint: "힌트",
  undo: "되돌리기",
  newGame: "새 게임",
  copy: "결과 복사",
  copied: "복사했습니다",
  copyByHand: "선택한 글을 복사하세요",
  result: "정답을 뺀 결과",
  progress: "{limit}번 중 {turn}번째 · 남은 후보 {left}개",
  tryThis: "추천: {guess}",
  won: "{turn}번 만에 맞혔습니다!",
  lost: "기회를 모두 썼습니다. 정답:",
  review: "복기",
  bitsMean: "막대가 길수록 좋은 수입니다. 1비트마다 남은 후보가 평균적으로 절반이 됩니다.",
  turn: "{turn}번째: 후보 {before}개 → {after}개",
  own: "나",
  best: "최선",
  bits: "{bits}비트",
  strike: "스트라이크",
  ball: "볼",
  miss: "없음",
  damaged: "저장된 게임을 열 수 없습니다. 새로 시작하기 전까지는 그대로 보관합니다.",
  discard: "지우고 새로 시작",
  unsaved: "브라우저가 저장을 막고 있어, 페이지를 떠나면 게임이 사라집니다.",
};

/**
 * @param {string} label
 * @param {Record<string, string | number>} values
 */
export function fill(label, values) {
  return label.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
