// The page's words in English. A word in braces is filled in by `fill` in words.js.

const DIGITS = {
  unknown: "{found} does not fit. Use only the digits 0 to 9.",
  wrongLength: "A guess has {expected} digits, but this has {found}.",
};

export const ENGLISH = {
  name: "English",
  title: "Guess the code",
  menu: "Games",
  /** An example in the rules is a guess, and what its answer means. The page adds the answer. */
  games: {
    baseball: {
      title: "Baseball",
      goal: "Find my 3 different digits from 1 to 9. A guess may not repeat a digit.",
      secret: "123",
      examples: [
        ["145", "S counts strikes: digits in the right place."],
        ["241", "B counts balls: digits that are in the secret, but in another place."],
        ["456", "OUT means that none of the digits is in the secret."],
      ],
      refusals: { ...DIGITS, unknown: "{found} does not fit. Use only the digits 1 to 9." },
    },
    pnz: {
      title: "PNZ",
      goal: "Find my 3 different digits. The first may be 0. A guess may repeat a digit.",
      secret: "047",
      examples: [
        ["947", "You get one P for each digit in the right place."],
        ["407", "You get one N for each in the wrong place. The order of P and N tells nothing."],
        ["100", "Each digit of the secret counts only once, so these two 0s get one N."],
        ["112", "Z means that none of the digits is in the secret."],
      ],
      refusals: DIGITS,
    },
    mastermind: {
      title: "Mastermind",
      goal: "Find my row of 4 coloured pegs. A colour may be used more than once.",
      secret: "red green blue blue",
      examples: [
        ["ROOB", "Black counts the pegs of the right colour in the right place."],
        [
          "GRRY",
          "White counts the right colours in the wrong place. Each of my pegs counts only once.",
        ],
      ],
      refusals: {
        unknown: "{found} is not a colour. Use R, G, B, Y, O and P.",
        wrongLength: "A guess has {expected} pegs, but this has {found}.",
      },
    },
    primes: {
      title: "Primes",
      goal: "Find my five-digit prime number. Each guess must be a five-digit prime too.",
      secret: "10007",
      examples: [
        [
          "17011",
          "✓ is in the right place. ↔ belongs in another place. × is not in the secret, or not that many times.",
        ],
      ],
      refusals: DIGITS,
    },
  },
  /** @type {Record<string, {letter: string, name: string}>} */
  colours: {
    red: { letter: "R", name: "red" },
    green: { letter: "G", name: "green" },
    blue: { letter: "B", name: "blue" },
    yellow: { letter: "Y", name: "yellow" },
    orange: { letter: "O", name: "orange" },
    purple: { letter: "P", name: "purple" },
  },
  marks: { strike: "right place", ball: "wrong place", miss: "no match" },
  refusals: {
    tooLong: "That text is too long to be a guess.",
    repeated: "{found} is used twice. The digits must all be different.",
    notPrime: "{guess} is not a five-digit prime.",
    repeatedInHardMode: "Hard mode: that cannot be the secret, because it repeats {found}.",
    otherAnswer:
      "Hard mode: that cannot be the secret. Turn {turn} would be {instead}, not {answer}.",
    otherMark:
      "Hard mode: that cannot be the secret. On turn {turn}, the {digit} in place {place} would get {instead}, not {mark}.",
    other: "That guess cannot be played.",
  },

  rules: "How to play",
  exampleSecret: "Suppose that the secret is {secret}.",
  limitRule:
    "You have {limit} turns. “Secrets left” counts the secrets that fit all the answers so far.",
  hardRule:
    "In hard mode, each guess must be one that could be the secret, given the answers so far.",
  dailyRule: "The daily game has the same secret for everyone, and you can finish it once.",
  daily: "Daily game",
  dailyOf: "Daily: {day}",
  playToday: "A new daily game is ready: play it",
  backToToday: "Back to today's game",
  notOutYet: "That day has not come yet where you are, so this is today's game.",
  noSuchGame: "The address names no game, so this is the first one.",
  noSuchDay: "The address has no valid date, so this is today's game.",
  otherTab: "This game went on in another tab. This is how it stands now.",
  newInOtherTab: "A new game was started in another tab.",
  finishYesterday: "Finish yesterday's game",
  hard: "Hard mode",
  hardNext: "Hard mode next time",

  guess: "Your guess",
  enter: "Enter",
  erase: "Erase",
  hint: "Hint",
  undo: "Undo",
  newGame: "New game",
  leaveDaily: "Free play",
  progress: "Turn {turn} of {limit} · Secrets left: {left}",
  rowIsFull: "The row is full. Press Enter or Erase.",
  thinking: "Looking for a hint…",
  /** It goes before a figure that is not proven. */
  about: "about ",
  hints: {
    sure: "Try {guess}: a sure win. From this turn on, it takes {about}{turns} turns on average.",
    sureNow: "Try {guess}: a sure win on this turn.",
    chance: "Try {guess}: it wins for {about}{wins} of the {secrets} secrets left.",
    unknown: "Try {guess}: it tells the most, but the end is too far to see.",
  },
  noHint: "The hint could not be loaded. Check your connection, and try again.",

  askToGiveUp: "Give up this game and start a new one?",
  askToDiscard: "Delete the saved game for good?",
  keep: "No, keep it",
  restart: "Yes, start again",
  lastSecret: "The last secret was {secret}.",

  won: "You win on turn {turn}!",
  lost: "You lose. The secret:",
  copy: "Copy result",
  copied: "Copied.",
  copyByHand: "The result is selected. Now copy it.",
  result: "Your result, without the secret",
  withHints: "(with hints)",
  withUndo: "(with undo)",

  review: "Review",
  working: "Reviewing your game…",
  failed: "The review could not be loaded. Check your connection, and reload the page.",
  reviewMeans: "The best guess wins for the most secrets, in the fewest turns on average.",
  turn: "Turn {turn} · Secrets left: {before} → {after}",
  own: "You",
  better: "Better",
  winning: "This guess won the game.",
  verdicts: {
    unknown: "Too many secrets were left to see to the end of the game.",
    best: "Best: no guess does better.",
    good: "Good: within a tenth of a turn of the best.",
    slower: "Slower: it takes {about}{turns} more turns on average.",
    less_likely:
      "Less likely to win: it wins for {about}{wins} of the {secrets} secrets left, and the better guess for {about}{bestWins}.",
    gave_up_sure_win: "Gave up a sure win: it wins for {wins} of the {secrets} secrets left.",
  },
  /** These take the place of the verdicts above if the review is not proven. */
  unprovenVerdicts: {
    best: "Good: no better guess was found.",
    gave_up_sure_win:
      "May have given up a sure win: it wins for {about}{wins} of the {secrets} secrets left.",
  },
  /** For a guess that won, although another was better. */
  luckySlower:
    "A lucky win: on average this guess takes {about}{turns} more turns than the better one.",
  luckyRisky:
    "A lucky win: this guess wins for {about}{wins} of the {secrets} secrets left, and the better one for {about}{bestWins}.",
  hopeless: "This could not be the secret, and it was the last turn.",

  damaged: "Your saved game is damaged and cannot be opened.",
  laterVersion: "Your saved game is from a newer version of this page, and cannot be opened here.",
  discard: "Delete it and start again",
  storageBlocked: "This browser blocks storage, so your games are lost when you leave the page.",
  storageFull: "This browser's storage is full, so new turns are lost when you leave the page.",
};
