// Listening to the player. The rules are all in Rust, behind `Table`.

/** @import {View} from "./types.js" */
import { byId, describe, drawGame, drawLabels, drawReview } from "./draw.js";
import { ENGLISH, fill, KOREAN } from "./labels.js";
import init, { Table } from "./pkg/strikeball_web.js";
import * as storage from "./storage.js";

const input = byId("guess");
const reviewer = new Worker("reviewer.js", { type: "module" });
const links = [...document.querySelectorAll("nav a")].map(
  (a) => /** @type {HTMLAnchorElement} */ (a),
);

/** @type {Table} */
let table;
let labels = ENGLISH;
/** The game that is open, and its key in storage. */
let open = { name: "", title: "", key: "", day: "" };

/** The player's own date, as 2026-12-25. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Opens the game that the address names, from its save if it has one.
 * @param {"resume" | "restart"} how
 */
function openGame(how) {
  const link = links.find((a) => a.hash === location.hash) ?? links[0];
  const [name, language = "en"] = link.hash.slice(1).split("-");
  const day = storage.read("daily") === "on" ? today() : "";
  const key = day ? `${name}:${day}` : name;
  open = { name, title: link.text, key, day };
  labels = language === "ko" ? KOREAN : ENGLISH;

  table?.free();
  const seed = day
    ? Number(day.replaceAll("-", ""))
    : crypto.getRandomValues(new Uint32Array(1))[0];
  table = new Table(name, seed);
  table.set_language(language);
  const saved = how === "resume" ? storage.read(key) : null;
  let cause = "";
  try {
    if (saved !== null) table.load(JSON.parse(saved));
  } catch (error) {
    cause = /** @type {Error} */ (error).message;
  }

  for (const a of links) a.ariaCurrent = a === link ? "page" : null;
  byId("main").lang = language;
  byId("main").dataset.game = name;
  byId("daily").checked = day !== "";
  drawLabels(labels);
  byId("cause").textContent = cause;
  byId("damaged").hidden = !cause;
  byId("game").hidden = byId("hard").disabled = Boolean(cause);
  input.value = "";
  show();
  if (saved === null) save();
}

function boardText() {
  return JSON.stringify(table.save());
}

function save() {
  storage.write(open.key, boardText());
  byId("unsaved").hidden = !storage.isBlocked();
}

/** @returns {View} */
function view() {
  return table.view(input.value);
}

/** Draws the game, with a message under the guess. */
function show(message = "") {
  const now = view();
  drawGame(now, labels);
  byId("message").textContent = message;
  input.ariaInvalid = null;
  byId("turns").replaceChildren();
  if (now.status === "playing") return;

  const score = `${now.status === "won" ? now.rows.length : "X"}/${now.turn_limit}`;
  const heading = [open.title, open.day, score].filter(Boolean).join(" ");
  byId("result").value = `${heading}\n${table.result()}`;
  byId("result").setAttribute("rows", String(now.rows.length + 1));
  byId("copy").textContent = labels.copy;
  reviewer.postMessage({ name: open.name, save: boardText() });
}

/** Saves and shows a changed board, and announces the result to a screen reader. */
function changed() {
  save();
  show();
  const { rows, status } = view();
  const last = rows.at(-1);
  const answer = last ? `${describe(last.tiles, labels)}. ${last.answer}` : "";
  const state = byId(status === "playing" ? "progress" : "verdict").textContent;
  byId("announcer").textContent = `${answer} ${state}`;
  if (status !== "playing") byId("ending").focus();
}

function play() {
  try {
    table.play(input.value);
  } catch (refusal) {
    const message = String(refusal);
    show(message.charAt(0).toUpperCase() + message.slice(1));
    input.ariaInvalid = "true";
    return;
  }
  input.value = "";
  changed();
}

function restart() {
  const wasHard = byId("hard").checked;
  openGame("restart");
  if (wasHard) table.toggle_hard_mode();
  changed();
  input.focus();
}

async function copyResult() {
  try {
    await navigator.clipboard.writeText(byId("result").value);
    byId("copy").textContent = labels.copied;
  } catch {
    byId("result").select();
    byId("copy").textContent = labels.copyByHand;
  }
  byId("announcer").textContent = byId("copy").textContent;
}

function listen() {
  /** @type {(id: string, type: string, listener: (event: Event) => void) => void} */
  const on = (id, type, listener) => byId(id).addEventListener(type, listener);
  on("form", "submit", (event) => {
    event.preventDefault();
    play();
  });
  on("guess", "input", () => show());
  on("keys", "click", (event) => {
    const key = /** @type {Element} */ (event.target).closest("button");
    if (!key || key.ariaDisabled === "true") return;
    const { letter } = key.dataset;
    // Pasted text may have spaces or colour names, so read its symbols before adding the key.
    const typed =
      view()
        .typed.map((tile) => tile.letter)
        .join("") || input.value.trim();
    input.value = letter ? typed + letter : [...typed].slice(0, -1).join("");
    show();
    // After a tap or a click, the Enter key should play the guess and not press this key again.
    if (/** @type {MouseEvent} */ (event).detail > 0) input.focus({ preventScroll: true });
  });
  on("hint", "click", () => {
    input.value = table.hint();
    show(fill(labels.tryThis, { guess: describe(view().typed, labels) }));
    input.focus({ preventScroll: true });
  });
  on("undo", "click", () => {
    table.undo();
    changed();
    input.focus({ preventScroll: true });
  });
  on("hard", "change", () => {
    table.toggle_hard_mode();
    save();
    show();
  });
  on("daily", "change", () => {
    storage.write("daily", byId("daily").checked ? "on" : "off");
    openGame("resume");
  });
  on("new", "click", () => {
    if (!open.day) return restart();
    // There is one daily game a day. Go back to the ordinary game, and keep it if it is unfinished.
    storage.write("daily", "off");
    openGame("resume");
    if (view().status !== "playing") restart();
  });
  on("discard", "click", restart);
  on("copy", "click", copyResult);
  reviewer.addEventListener("message", ({ data }) => {
    // The player may have gone on to another game while the worker was busy.
    if (data.save === boardText()) drawReview(data.turns, labels);
  });
  window.addEventListener("hashchange", () => openGame("resume"));
  // Another tab has played this game, and a move here must not overwrite that.
  window.addEventListener("storage", ({ key }) => {
    if (key?.endsWith(`:${open.key}`)) openGame("resume");
  });
  // Typing anywhere on the page goes to the guess.
  window.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (/^\w$|^Backspace$/.test(key) && !ctrlKey && !metaKey) input.focus();
  });
}

try {
  await init();
} catch (error) {
  byId("failure").hidden = false;
  throw error;
}
listen();
openGame("resume");
byId("main").hidden = false;
