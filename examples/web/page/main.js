// The page's state, and what each action of the player does to it.

/** @import {Place} from "./address.js" */
/** @import {Message, Refusal, State} from "./types.js" */
import { addressOf, readAddress, today, yesterday } from "./address.js";
import * as adviser from "./adviser.js";
import { draw, drawFrame } from "./draw.js";
import { byId } from "./elements.js";
import { Game, keyOf } from "./game.js";
import init from "./pkg/strikeball_web.js";
import { listenToPointer } from "./pointer.js";
import * as storage from "./storage.js";
import { advise, describe, explain, fill, LABELS, lettersOf } from "./words.js";

const input = byId("guess");
const question = /** @type {HTMLDialogElement} */ (document.getElementById("question"));

/** @type {State} */
let state;

const labels = () => LABELS[state.place.language];

/**
 * Draws the page with a new message or none, and shows the row that is being played.
 * @param {Message} [message]
 */
function show(message, { staysInPlace = false } = {}) {
  state.message = message;
  // A hint is only for the board that it was asked on.
  if (state.hint && state.hint.board !== state.game.table.save()) {
    if (input.value === state.hint.text) input.value = "";
    state.hint = undefined;
  }
  draw(state);
  if (message) byId("message").scrollIntoView({ block: "nearest" });
  if (!staysInPlace) showLastRows();
}

/** Scrolls to the last answer, and then to the row that is being played or the start of the review. */
function showLastRows() {
  const rows = [...document.querySelectorAll("#board li:not(.later)")].slice(-2);
  if (!input.value && state.game.view().rows.length === 0) return;
  for (const row of [...rows, byId("reviewNote")]) row.scrollIntoView({ block: "nearest" });
}

/** @param {Refusal} refusal */
function refuse(refusal) {
  show({ say: () => explain(refusal, state.place), isError: true });
}

/** The keyboard types a guess during the game, and scrolls the review after it. */
function takeFocus() {
  byId(state.game.view().status === "playing" ? "guess" : "review").focus({ preventScroll: true });
}

/**
 * Puts a game on the screen. If the same game is there already, what was typed stays. So does the
 * message, if only the language has changed.
 * @type {(place: Place, game: Game) => void}
 */
function open(place, game) {
  const isSame = state?.game.key === game.key && game.view().status === "playing";
  const isUnchanged = isSame && state.game.table.save() === game.table.save();
  const message = isUnchanged && !state.message?.isError ? state.message : undefined;
  state?.game.table.free();
  const [hint, otherDay] = [isSame ? state.hint : undefined, otherDayFor(place)];
  state = { place, game, hint, otherDay, review: "working" };
  question.close();
  byId("announcer").textContent = "";
  if (!isSame) input.value = "";
  drawFrame(state);
  if (game.view().rows.length === 0) for (const id of ["sheet", "top"]) byId(id).scrollTop = 0;
  show(message);
  if (game.view().status !== "playing") review();
}

/** Opens the game that the address names. If it has no save yet, it starts one. */
function openAddress() {
  const { place, note } = readAddress();
  history.replaceState(null, "", addressOf(place));
  const saved = Game.resume(place);
  const game = saved ?? new Game(place);
  if (!saved) game.setHard(game.isNextHard());
  open(place, game);
  if (note) show({ say: (labels) => labels[note] });
}

/**
 * Shows what another tab has saved of this game. It writes nothing, because that tab may be further on
 * than this one knows yet. Returns whether the turns or the secret are different now.
 */
function catchUp() {
  const saved = Game.resume(state.place);
  if (!saved) return false;
  const [before, after] = [state.game, saved].map((game) => {
    const { rows, secret } = game.view();
    return JSON.stringify([rows, secret, game.damage]);
  });
  const hasOtherSecret =
    JSON.stringify(saved.view().secret) !== JSON.stringify(state.game.view().secret);
  const isNew =
    !saved.damage && (hasOtherSecret || (saved.view().rows.length === 0 && !saved.notes.usedUndo));
  open(state.place, saved);
  if (before !== after) show({ say: (labels) => (isNew ? labels.newInOtherTab : labels.otherTab) });
  return before !== after;
}

/**
 * Wraps an action that saves the game, so that it never overwrites another tab's turns. If there are
 * such turns, the player sees them instead.
 * @type {(action: () => void) => () => void}
 */
const ifUpToDate = (action) => () => {
  if (!state.game.isBehind() || !catchUp()) action();
};

/** @param {string} day The date of a daily game, or else empty. */
function goToDay(day) {
  history.pushState(null, "", addressOf({ ...state.place, day }));
  openAddress();
}

/** @type {(place: Place) => State["otherDay"]} */
function otherDayFor(place) {
  if (place.day !== today()) {
    const isNew = storage.read(keyOf({ ...place, day: today() })) === null;
    return place.day ? { day: today(), label: isNew ? "playToday" : "backToToday" } : null;
  }
  const earlier = Game.resume({ ...place, day: yesterday() });
  const isUnfinished = earlier?.isUnfinished();
  earlier?.table.free();
  return isUnfinished ? { day: yesterday(), label: "finishYesterday" } : null;
}

function showOtherDay() {
  const before = state.otherDay;
  state.otherDay = otherDayFor(state.place);
  if (JSON.stringify(before) !== JSON.stringify(state.otherDay)) draw(state);
}

/** Shows a changed board, and reads the change out for a screen reader. */
function showTurn() {
  input.value = "";
  state.otherDay = otherDayFor(state.place);
  show();
  const { rows, status, secret } = state.game.view();
  const last = rows.at(-1);
  const answer = last ? `${describe(last.tiles, labels())}. ${last.answer}` : "";
  const standing = byId(status === "playing" ? "progress" : "verdict").textContent;
  const revealed = status === "lost" ? describe(secret, labels()) : "";
  byId("announcer").textContent = `${answer} ${standing} ${revealed}`;
  if (status !== "playing") review();
}

function play() {
  if (input.value.trim() === "") return takeFocus();
  const refusal = state.game.play(input.value);
  if (refusal) return refuse(refusal);
  showTurn();
  takeFocus();
}

function undo() {
  state.game.undo();
  showTurn();
  // The button keeps the focus, so that it can be pressed again, until it is disabled.
  if (byId("undo").disabled) takeFocus();
}

/** @param {string | undefined} letter The letter of a key, or `undefined` for Erase. */
function pressKey(letter) {
  // The text may have spaces or colour names, so write it again from what can be read.
  const { typed, is_all_read, length } = state.game.view(input.value);
  if (!letter) {
    input.value = lettersOf(is_all_read ? typed.slice(0, -1) : typed, labels());
    return show();
  }
  if (typed.length === length) return show({ say: (labels) => labels.rowIsFull });
  const text = lettersOf(typed, labels()) + letter;
  const refusal = JSON.parse(state.game.table.check_start(text));
  if (refusal) return refuse(refusal);
  input.value = text;
  show();
}

async function hint() {
  const { key, table } = state.game;
  const [board, typed] = [table.save(), input.value];
  show({ say: (labels) => labels.thinking });
  takeFocus();
  const found = await adviser.hint(state.place.name, state.game).catch(() => null);
  // The player may have gone on while the worker was busy, here or in another tab.
  if (state.game.isBehind()) catchUp();
  if (state.game.key !== key || state.game.table.save() !== board) return;
  if (!found) return show({ say: (labels) => labels.noHint, isError: true });
  state.game.noteHint();
  state.hint = { text: lettersOf(found.tiles, labels()), board };
  if (input.value === typed) input.value = state.hint.text;
  show({ say: (labels) => advise(found, labels) });
}

async function review() {
  const asked = state;
  asked.review = await adviser.review(asked.place.name, asked.game).catch(() => "failed");
  if (state === asked) draw(state);
}

function chooseMode() {
  const isHard = byId("hard").checked;
  storage.write({ [state.game.modeKey]: String(isHard) });
  ifUpToDate(() => {
    state.game.setHard(isHard);
    show(undefined, { staysInPlace: true });
  })();
}

/** Asks first if a new game would destroy anything. */
function askToRestart() {
  if (!state.game.damage && !state.game.isUnfinished()) return restart();
  byId("asked").textContent = state.game.damage ? labels().askToDiscard : labels().askToGiveUp;
  question.showModal();
}

function restart() {
  const { place, game: old } = state;
  const secret = !old.damage && old.isUnfinished() && old.view().secret;
  const [game, isHard] = [new Game(place), old.damage ? old.isNextHard() : byId("hard").checked];
  game.setHard(isHard);
  input.value = "";
  open(place, game);
  show(secret ? { say: (it) => fill(it.lastSecret, { secret: describe(secret, it) }) } : undefined);
  takeFocus();
}

async function copyResult() {
  try {
    await navigator.clipboard.writeText(byId("result").value);
    show({ say: (labels) => labels.copied });
  } catch {
    show({ say: (labels) => labels.copyByHand });
    byId("result").focus();
    byId("result").select();
  }
}

function listenToControls() {
  /** @type {(id: string, type: string, listener: (event: Event) => void) => void} */
  const on = (id, type, listener) => byId(id).addEventListener(type, listener);
  on("form", "submit", (event) => {
    event.preventDefault();
    ifUpToDate(play)();
  });
  on("guess", "input", () => show());
  on("keys", "click", (event) => {
    const key = /** @type {Element} */ (event.target).closest("button");
    if (key) pressKey(key.dataset.letter);
  });
  on("hint", "click", hint);
  on("undo", "click", ifUpToDate(undo));
  on("hard", "change", chooseMode);
  on("language", "click", () => storage.write({ language: byId("language").lang }));
  on("daily", "change", () => goToDay(byId("daily").checked ? today() : ""));
  // There is one daily game a day, so there the button leads back to the ordinary game.
  on("new", "click", () => (state.place.day ? goToDay("") : ifUpToDate(askToRestart)()));
  on("discard", "click", ifUpToDate(askToRestart));
  on("keep", "click", () => question.close());
  on("restart", "click", ifUpToDate(restart));
  on("copy", "click", copyResult);
}

function listenToWindow() {
  window.addEventListener("hashchange", openAddress);
  window.addEventListener("storage", ({ key }) => {
    if (state.game.isBehind() || key === storage.PREFIX + state.game.modeKey) catchUp();
  });
  window.addEventListener("pageshow", () => state.game.isBehind() && catchUp());
  // A new day may begin while the page is in view, or while it is out of sight and its timers sleep.
  setInterval(showOtherDay, 60_000);
  document.addEventListener("visibilitychange", showOtherDay);
  // When a phone is turned, the rows move to another part of the page.
  let width = window.innerWidth;
  window.addEventListener("resize", () => {
    if (width !== window.innerWidth) showLastRows();
    width = window.innerWidth;
  });
  // Typing or pasting anywhere on the page goes to the guess. So does Enter, unless it is on a control.
  window.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey } = event;
    const isOnControl = document.activeElement?.matches("a, button, input, textarea, dialog");
    if (key === "Enter" && !isOnControl && !byId("form").hidden && !state.game.damage) {
      event.preventDefault();
      byId("enter").click();
    }
    const isText = /^(\S|Backspace|Process)$/.test(key);
    if (ctrlKey || metaKey ? key === "v" : isText) input.focus({ preventScroll: true });
  });
}

/** index.html calls this. It is last, so that a file that was cut off can never seem to have loaded. */
export async function start() {
  await init();
  byId("startup").hidden = true;
  byId("main").hidden = false;
  openAddress();
  listenToControls();
  listenToPointer(input);
  listenToWindow();
  takeFocus();
  adviser.start();
}
