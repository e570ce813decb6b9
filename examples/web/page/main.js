// The page's state, and what each action of the player does to it.

/** @import {Place} from "./address.js" */
/** @import {State} from "./types.js" */
import { addressOf, currentPlace, today, yesterday } from "./address.js";
import * as adviser from "./adviser.js";
import { draw, drawFrame } from "./draw.js";
import { byId } from "./elements.js";
import { Game, keyOf } from "./game.js";
import init from "./pkg/strikeball_web.js";
import * as storage from "./storage.js";
import { describe, explain, fill, LABELS, lettersOf } from "./words.js";

const input = byId("guess");
const question = /** @type {HTMLDialogElement} */ (document.getElementById("question"));

/** @type {State} */
let state;

const labels = () => LABELS[state.place.language];

/**
 * Draws the page with a new message, and shows the row that is being played.
 * @param {State["message"]} message
 */
function show(message = { text: "" }, { staysInPlace = false } = {}) {
  // A hint is only for the board that it was asked on.
  if (state.hint && state.hint.board !== state.game.table.save()) {
    if (input.value === state.hint.text) input.value = "";
    state.hint = undefined;
  }
  state.message = message;
  draw(state);
  if (staysInPlace) return;
  const row = document.querySelector("#board .current") ?? byId("board").lastElementChild;
  if (input.value || state.game.view().rows.length > 0) row?.scrollIntoView({ block: "nearest" });
}

/**
 * Puts a game on the screen. If the same game is there already, what was typed stays.
 * @type {(place: Place, game: Game) => void}
 */
function open(place, game) {
  const isSame = state?.game.key === game.key && game.view().status === "playing";
  state?.game.table.free();
  const [hint, otherDay] = [isSame ? state.hint : undefined, otherDayFor(place)];
  state = { place, game, hint, otherDay, message: { text: "" }, review: "working" };
  question.close();
  byId("announcer").textContent = "";
  if (!isSame) input.value = "";
  drawFrame(state);
  if (game.view().rows.length === 0) for (const id of ["sheet", "top"]) byId(id).scrollTop = 0;
  show();
  if (game.view().status !== "playing") review();
}

/** Opens the game that the address names, from its save if it has one. */
function openAddress() {
  const place = currentPlace();
  const isTooEarly = (location.hash.match(/\/(\d{4}-\d\d-\d\d)$/)?.[1] ?? "") > today();
  history.replaceState(null, "", addressOf(place));
  const saved = Game.resume(place);
  const game = saved ?? new Game(place);
  // Setting the mode saves the game. Do that only if needed, as another tab may be saving a turn.
  const { rows, is_hard } = game.view();
  if (!saved || (rows.length === 0 && is_hard !== game.isNextHard()))
    game.setHard(game.isNextHard());
  open(place, game);
  if (isTooEarly) show({ text: labels().notOutYet });
}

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

/** Shows a changed board, and reads the change out for a screen reader. */
function showTurn() {
  input.value = "";
  show();
  const { rows, status, secret } = state.game.view();
  const last = rows.at(-1);
  const answer = last ? `${describe(last.tiles, labels())}. ${last.answer}` : "";
  const standing = byId(status === "playing" ? "progress" : "verdict").textContent;
  const revealed = status === "lost" ? describe(secret, labels()) : "";
  byId("announcer").textContent = `${answer} ${standing} ${revealed}`;
  byId(status === "playing" ? "guess" : "ending").focus({ preventScroll: true });
  if (status !== "playing") review();
}

function play() {
  if (input.value.trim() === "") return input.focus({ preventScroll: true });
  const refusal = state.game.play(input.value);
  if (refusal) show({ text: explain(refusal, state.place), isError: true });
  else showTurn();
}

/** @param {string | undefined} letter The letter of a key, or `undefined` for Erase. */
function pressKey(letter) {
  // The text may have spaces or colour names, so write it again from what can be read.
  const { typed, is_all_read, length } = state.game.view(input.value);
  if (!letter) {
    input.value = lettersOf(is_all_read ? typed.slice(0, -1) : typed, labels());
    return show();
  }
  if (typed.length === length) return show({ text: labels().rowIsFull });
  const text = lettersOf(typed, labels()) + letter;
  const refusal = JSON.parse(state.game.table.check_start(text));
  if (refusal) return show({ text: explain(refusal, state.place), isError: true });
  input.value = text;
  show();
}

async function hint() {
  const { place, game } = state;
  const [board, typed] = [game.table.save(), input.value];
  show({ text: labels().thinking });
  input.focus({ preventScroll: true });
  const tiles = await adviser.hint(place.name, game).catch(() => null);
  // The player may have gone on while the worker was busy.
  if (state.game !== game || game.table.save() !== board) return;
  if (!tiles) return show({ text: labels().noHint, isError: true });
  game.noteHint();
  state.hint = { text: lettersOf(tiles, labels()), board };
  if (input.value === typed) input.value = state.hint.text;
  show({ text: fill(labels().tryThis, { guess: describe(tiles, labels()) }) });
}

async function review() {
  const asked = state;
  asked.review = await adviser.review(asked.place.name, asked.game).catch(() => "failed");
  if (state === asked) draw(state);
}

/** Asks first if a new game would destroy anything. */
function askToRestart() {
  if (!state.game.damage && !state.game.isUnfinished()) return restart();
  byId("asked").textContent = state.game.damage ? labels().askToDiscard : labels().askToGiveUp;
  question.showModal();
}

function restart() {
  const { place, game: old } = state;
  const secret = !old.damage && old.isUnfinished() && describe(old.view().secret, labels());
  const game = new Game(place);
  game.setHard(old.damage ? old.isNextHard() : byId("hard").checked);
  input.value = "";
  open(place, game);
  if (secret) show({ text: fill(labels().lastSecret, { secret }) });
  input.focus({ preventScroll: true });
}

async function copyResult() {
  try {
    await navigator.clipboard.writeText(byId("result").value);
    show({ text: labels().copied });
  } catch {
    show({ text: labels().copyByHand });
    byId("result").focus();
    byId("result").select();
  }
}

function listenToControls() {
  /** @type {(id: string, type: string, listener: (event: Event) => void) => void} */
  const on = (id, type, listener) => byId(id).addEventListener(type, listener);
  on("form", "submit", (event) => {
    event.preventDefault();
    play();
  });
  on("guess", "input", () => show());
  on("keys", "click", (event) => {
    const key = /** @type {Element} */ (event.target).closest("button");
    if (key) pressKey(key.dataset.letter);
    // After a tap or a click, the Enter key should play the guess and not press this key again.
    if (/** @type {MouseEvent} */ (event).detail > 0) input.focus({ preventScroll: true });
  });
  on("hint", "click", hint);
  on("undo", "click", () => {
    state.game.undo();
    showTurn();
  });
  on("hard", "change", () => {
    storage.write({ [state.game.modeKey]: String(byId("hard").checked) });
    state.game.setHard(byId("hard").checked);
    show({ text: "" }, { staysInPlace: true });
  });
  on("language", "click", () => storage.write({ language: byId("language").lang }));
  on("daily", "change", () => goToDay(byId("daily").checked ? today() : ""));
  // There is one daily game a day, so there the button leads back to the ordinary game.
  on("new", "click", () => (state.place.day ? goToDay("") : askToRestart()));
  on("discard", "click", askToRestart);
  on("keep", "click", () => question.close());
  on("restart", "click", restart);
  on("copy", "click", copyResult);
}

function listenToWindow() {
  // The first press of a double press can put another control under the pointer. So the second
  // press counts only if both are on the keys and the text box, or both are on Undo.
  let first = /** @type {Element | null} */ (null);
  const dropSecondPress = (/** @type {MouseEvent} */ event) => {
    const control = /** @type {Element} */ (event.target).closest("form, textarea, #undo");
    if (event.detail < 2) first = control;
    else if (!control || control !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener("click", dropSecondPress, { capture: true });
  window.addEventListener("hashchange", openAddress);
  // Another tab has played this game, and a move here must not overwrite that.
  window.addEventListener("storage", ({ key }) => {
    const own = [state.game.key, `${state.game.key}:notes`, state.game.modeKey];
    if (own.some((name) => key === storage.PREFIX + name)) openAddress();
  });
  window.addEventListener("pageshow", ({ persisted }) => persisted && openAddress());
  // A new day may have begun while the page was out of sight.
  document.addEventListener("visibilitychange", () => {
    state.otherDay = otherDayFor(state.place);
    draw(state);
  });
  // Typing or pasting anywhere on the page goes to the guess.
  window.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    const isText = /^(\S|Backspace|Process)$/.test(key);
    if (ctrlKey || metaKey ? key === "v" : isText) input.focus({ preventScroll: true });
  });
}

await init();
byId("startup").hidden = true;
byId("main").hidden = false;
openAddress();
listenToControls();
listenToWindow();
input.focus({ preventScroll: true });
adviser.start();
