// The page's words in Korean. english.js explains their form.

/** @import {ENGLISH} from "./english.js" */

const DIGITS = {
  unknown: "쓸 수 없는 글자가 있습니다({found}). 0부터 9까지의 숫자만 입력하세요.",
  wrongLength: "숫자 {expected}개가 필요한데 {found}개를 입력했습니다.",
};

/** @type {typeof ENGLISH} */
export const KOREAN = {
  name: "한국어",
  title: "정답 맞히기",
  menu: "게임",
  games: {
    baseball: {
      title: "숫자 야구",
      goal: "1부터 9까지의 서로 다른 숫자 3개를 맞혀 보세요. 같은 숫자를 두 번 쓸 수 없습니다.",
      secret: "123",
      examples: [
        ["145", "스트라이크는 숫자와 자리가 모두 맞은 개수입니다."],
        ["241", "볼은 숫자는 맞지만 자리가 다른 개수입니다."],
        ["456", "낫싱은 맞는 숫자가 하나도 없다는 뜻입니다."],
      ],
      refusals: {
        ...DIGITS,
        unknown: "쓸 수 없는 글자가 있습니다({found}). 1부터 9까지의 숫자만 입력하세요.",
      },
    },
    pnz: {
      title: "PNZ",
      goal: "서로 다른 숫자 3개를 맞혀 보세요. 정답은 0으로 시작할 수 있고, 추측에는 같은 숫자를 여러 번 써도 됩니다.",
      secret: "047",
      examples: [
        ["947", "숫자와 자리가 모두 맞을 때마다 P가 하나씩 나옵니다."],
        ["407", "숫자만 맞을 때마다 N이 하나씩 나옵니다. P와 N의 순서는 자리와 상관없습니다."],
        ["100", "정답의 숫자 하나는 한 번만 셉니다. 그래서 0을 두 번 써도 N은 하나입니다."],
        ["112", "Z는 맞는 숫자가 하나도 없다는 뜻입니다."],
      ],
      refusals: DIGITS,
    },
    mastermind: {
      title: "마스터마인드",
      goal: "색깔 말 4개를 순서대로 맞혀 보세요. 같은 색이 여러 번 나올 수 있습니다.",
      secret: "빨강 초록 파랑 파랑",
      examples: [
        ["빨주주파", "흑은 색과 자리가 모두 맞은 말의 개수입니다."],
        ["초빨빨노", "백은 색만 맞은 말의 개수입니다. 정답의 말 하나는 한 번만 셉니다."],
      ],
      refusals: {
        unknown: "없는 색입니다({found}). 빨, 초, 파, 노, 주, 보 중에서 고르세요.",
        wrongLength: "말 {expected}개가 필요한데 {found}개를 입력했습니다.",
      },
    },
    primes: {
      title: "소수",
      goal: "다섯 자리 소수를 맞혀 보세요. 추측도 다섯 자리 소수여야 합니다.",
      secret: "10007",
      examples: [
        [
          "17011",
          "✓는 자리까지 맞은 숫자, ↔는 다른 자리에 있는 숫자, ×는 정답에 없거나 더는 없는 숫자입니다.",
        ],
      ],
      refusals: DIGITS,
    },
  },
  colours: {
    red: { letter: "빨", name: "빨강" },
    green: { letter: "초", name: "초록" },
    blue: { letter: "파", name: "파랑" },
    yellow: { letter: "노", name: "노랑" },
    orange: { letter: "주", name: "주황" },
    purple: { letter: "보", name: "보라" },
  },
  marks: { strike: "맞는 자리", ball: "다른 자리", miss: "없음" },
  refusals: {
    tooLong: "입력한 글이 너무 깁니다.",
    repeated: "같은 숫자({found})를 두 번 쓸 수 없습니다.",
    notPrime: "입력한 수({guess})는 다섯 자리 소수가 아닙니다.",
    repeatedInHardMode: "어려운 모드: 같은 숫자({found})가 두 번 나오므로 정답일 수 없습니다.",
    otherAnswer:
      "어려운 모드: 정답일 수 없습니다. 정답이라면 {turn}번째 결과가 {answer:이/가} 아니라 {instead:이었/였}을 것입니다.",
    otherMark:
      "어려운 모드: 정답일 수 없습니다. 정답이라면 {turn}번째 추측의 {place}번째 숫자({digit})에 {mark} 대신 {instead} 표시가 나왔을 것입니다.",
    other: "이 추측은 낼 수 없습니다.",
  },

  rules: "게임 방법",
  exampleSecret: "정답의 예: {secret}",
  limitRule:
    "기회는 {limit}번입니다. ‘남은 후보’는 지금까지의 모든 결과에 들어맞는 정답의 개수입니다.",
  hardRule: "어려운 모드에서는 지금까지의 결과로 보아 정답일 수 있는 추측만 낼 수 있습니다.",
  dailyRule: "오늘의 문제는 모두에게 정답이 같고, 한 번만 풀 수 있습니다.",
  daily: "오늘의 문제",
  dailyOf: "{day} 문제",
  playToday: "새로 나온 오늘의 문제 풀기",
  backToToday: "오늘의 문제로 돌아가기",
  notOutYet: "여기서는 아직 그 날짜가 되지 않아 오늘의 문제를 열었습니다.",
  noSuchGame: "주소에 맞는 게임이 없어 첫 번째 게임을 열었습니다.",
  noSuchDay: "주소의 날짜가 올바르지 않아 오늘의 문제를 열었습니다.",
  otherTab: "다른 탭에서 이 게임이 진행되어 그 내용을 불러왔습니다.",
  newInOtherTab: "다른 탭에서 새 게임을 시작했습니다.",
  finishYesterday: "어제 문제 이어서 풀기",
  hard: "어려운 모드",
  hardNext: "다음 판 어려운 모드",

  guess: "추측 입력",
  enter: "확인",
  erase: "지우기",
  hint: "힌트",
  undo: "무르기",
  newGame: "새 게임",
  leaveDaily: "자유 게임",
  progress: "{limit}번 중 {turn}번째 · 남은 후보 {left}개",
  rowIsFull: "칸이 다 찼습니다. 확인이나 지우기를 누르세요.",
  thinking: "힌트를 찾는 중…",
  about: "약 ",
  hints: {
    sure: "추천 {guess}: 반드시 이길 수 있습니다. 이번 차례부터 세어 평균 {about}{turns}번이 걸립니다.",
    sureNow: "추천 {guess}: 이번에 반드시 이깁니다.",
    chance: "추천 {guess}: 남은 후보 {secrets}개 중 {about}{wins}개에서 이깁니다.",
    unknown: "추천 {guess}: 정보가 가장 많지만, 끝까지는 내다보지 못했습니다.",
  },
  noHint: "힌트를 불러오지 못했습니다. 연결을 확인하고 다시 눌러 주세요.",

  askToGiveUp: "이 게임을 포기하고 새 게임을 시작할까요?",
  askToDiscard: "저장된 게임을 완전히 지울까요?",
  keep: "그대로 두기",
  restart: "새로 시작",
  lastSecret: "지난 게임의 정답: {secret}",

  won: "{turn}번 만에 맞혔습니다!",
  lost: "기회가 끝났습니다. 정답:",
  copy: "결과 복사",
  copied: "복사했습니다.",
  copyByHand: "결과를 선택했습니다. 직접 복사해 주세요.",
  result: "정답을 뺀 결과",
  withHints: "(힌트 사용)",
  withUndo: "(무르기 사용)",

  review: "복기",
  working: "복기하는 중…",
  failed: "복기를 불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.",
  reviewMeans: "가장 많은 후보에서 이기고, 평균 횟수가 가장 적은 추측이 최선입니다.",
  turn: "{turn}번째 · 후보 {before}개 → {after}개",
  own: "나",
  better: "추천",
  winning: "이 추측으로 이겼습니다.",
  verdicts: {
    unknown: "후보가 너무 많아 게임 끝까지 내다보지 못했습니다.",
    best: "최선: 더 나은 추측은 없습니다.",
    good: "좋음: 최선과의 차이가 평균 0.1번 미만입니다.",
    slower: "느림: 평균 {about}{turns}번이 더 걸립니다.",
    less_likely:
      "승률 감소: 남은 후보 {secrets}개 중 {about}{wins}개에서 이깁니다. 추천한 수는 {about}{bestWins}개에서 이깁니다.",
    gave_up_sure_win:
      "확실한 승리를 놓쳤습니다: 남은 후보 {secrets}개 중 {about}{wins}개에서만 이깁니다.",
  },
  unprovenVerdicts: {
    best: "좋음: 더 나은 추측을 찾지 못했습니다.",
    gave_up_sure_win:
      "확실한 승리를 놓쳤을 수 있습니다: 남은 후보 {secrets}개 중 {about}{wins}개에서 이깁니다.",
  },
  luckySlower: "운 좋게 이겼습니다: 이 추측은 추천한 수보다 평균 {about}{turns}번이 더 걸립니다.",
  luckyRisky:
    "운 좋게 이겼습니다: 이 추측은 남은 후보 {secrets}개 중 {about}{wins}개에서, 추천한 수는 {about}{bestWins}개에서 이깁니다.",
  hopeless: "마지막 기회였는데, 이 추측은 정답일 수 없었습니다.",

  damaged: "저장된 게임이 손상되어 열 수 없습니다.",
  laterVersion: "저장된 게임이 더 새로운 버전의 것이라 여기서는 열 수 없습니다.",
  discard: "지우고 새로 시작",
  storageBlocked: "브라우저가 저장을 막고 있어, 페이지를 떠나면 게임이 사라집니다.",
  storageFull: "브라우저의 저장 공간이 가득 차, 페이지를 떠나면 새로 둔 수가 사라집니다.",
};
