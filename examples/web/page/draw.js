// Drawing the state. Nothing here changes it.

/** @import {State, View} from "./types.js" */
/** @import {Labels} from "./words.js" */
import { addressOf, GAMES } from "./address.js";
import { byId, make, makeCode, makeRow, paintTile, setText } from "./elements.js";
import { drawReview } from "./review.js";
import * as storage from "./storage.js";
import { describe, fill, LABELS, lettersOf } from "./words.js";

/**
 * Draws what stays the same while a game is open: the menu, the labels, the rules and the keys.
 * @param {State} state
 */
export function drawFrame({ place, game }) {
  const labels = LABELS[place.language];
  const { title, goal, secret, examples } = labels.games[place.name];
  document.documentElement.lang = place.language;
  document.title = `${title} · ${labels.title}`;
  byId("main").dataset.game = place.name;
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = /** @type {keyof Labels} */ (element.getAttribute("data-label"));
    element.textContent = String(labels[label]);
  }
  byId("guess").placeholder = labels.guess;
  setText("new", place.day ? labels.leaveDaily : labels.newGame);
  setText("day", place.day ? fill(labels.dailyOf, place) : labels.daily);
  byId("daily").checked = place.day !== "";

  const language = place.language === "ko" ? "en" : "ko";
  setText("language", LABELS[language].name);
  byId("language").lang = language;
  byId("language").setAttribute("href", addressOf({ ...place, language }));
  // The links are made only once, so that one of them can keep the focus.
  if (!byId("games").hasChildNodes()) byId("games").append(...GAMES.map(() => make("a", "")));
  GAMES.forEach((name, index) => {
    const link = byId("games").children[index];
    link.textContent = labels.games[name].title;
    link.setAttribute("href", addressOf({ ...place, name, day: place.day && "today" }));
    link.ariaCurrent = name === place.name ? "page" : null;
  });
  byId("games").ariaLabel = labels.menu;

  setText("goal", goal);
  setText("limitRule", fill(labels.limitRule, { limit: game.view().turn_limit }));
  setText("exampleSecret", fill(labels.exampleSecret, { secret }));
  const rows = examples.map(([guess, meaning]) => {
    const row = makeRow(JSON.parse(game.table.example(secret, guess)), labels);
    row.append(make("p", "", meaning));
    return row;
  });
  byId("examples").replaceChildren(...rows);

  const keys = game.view().keys.map(() => make("button", "tile"));
  keys.push(make("button", "erase", labels.erase));
  for (const key of keys) key.type = "button";
  byId("keys").replaceChildren(...keys);
}

/**
 * Draws all that a turn or a key can change.
 * @param {State} state
 */
export function draw(state) {
  const { place, game, message, otherDay } = state;
  const labels = LABELS[place.language];
  const view = game.view(byId("guess").value);
  const isOver = view.status !== "playing" && !game.damage;
  const trouble = storage.trouble();

  byId("hard").checked = isOver ? game.isNextHard() : view.is_hard;
  byId("hard").disabled = Boolean(game.damage);
  setText("mode", isOver ? labels.hardNext : labels.hard);
  byId("otherDay").hidden = !otherDay;
  byId("otherDay").setAttribute("href", addressOf({ ...place, day: otherDay?.day ?? "" }));
  setText("otherDay", otherDay ? labels[otherDay.label] : "");
  setText("unsaved", trouble ? labels[trouble] : "");
  setText("cause", game.damage ? labels[game.damage] : "");
  byId("damaged").hidden = !game.damage;
  for (const id of ["goal", "board", "dock"]) byId(id).hidden = Boolean(game.damage);

  drawBoard(view, labels);
  drawKeys(view, labels);
  setText("message", message?.say(labels) ?? "");
  byId("message").className = message?.isError ? "error" : "";
  byId("guess").ariaInvalid = message?.isError ? "true" : null;
  const progress = { turn: view.rows.length + 1, limit: view.turn_limit, left: view.secrets_left };
  setText("progress", isOver ? "" : fill(labels.progress, progress));
  byId("form").hidden = byId("hint").disabled = isOver;
  byId("undo").disabled = isOver || view.rows.length === 0;
  byId("ending").hidden = byId("review").hidden = !isOver;
  drawEnding(state, isOver ? view : null, labels);
  drawReview(isOver ? state.review : [], labels);
}

/** @type {(view: View, labels: Labels) => void} */
function drawBoard({ rows, typed, is_all_read, status, length, turn_limit }, labels) {
  const lines = rows.map((row) => makeRow(row, labels));
  // A question mark stands for text that Enter would refuse.
  const tiles = is_all_read ? typed : [...typed, { name: "?", mark: null }];
  if (status === "playing") lines.push(make("li", "current", makeCode(tiles, labels, length)));
  while (status === "playing" && lines.length < turn_limit) {
    lines.push(make("li", "later", makeCode([], labels, length)));
  }
  byId("board").replaceChildren(...lines);
}

/**
 * A key that would repeat a digit looks faint, but it can still be pressed, to hear why.
 * @type {(view: View, labels: Labels) => void}
 */
function drawKeys(view, labels) {
  view.keys.forEach(({ tile, is_repeat }, index) => {
    const key = paintTile(/** @type {HTMLElement} */ (byId("keys").children[index]), tile, labels);
    key.dataset.letter = lettersOf([tile], labels);
    key.ariaLabel = describe([tile], labels);
    key.classList.toggle("used", is_repeat);
  });
}

/**
 * The view is `null` until the game is over.
 * @type {(state: State, view: View | null, labels: Labels) => void}
 */
function drawEnding({ place, game }, view, labels) {
  byId("secret").replaceChildren(makeCode(view?.secret ?? [], labels));
  if (!view) return setText("verdict", "");
  const turn = view.rows.length;
  const hasWon = view.status === "won";
  byId("ending").className = view.status;
  setText("verdict", hasWon ? fill(labels.won, { turn }) : labels.lost);
  const heading = [
    labels.games[place.name].title,
    place.day,
    `${hasWon ? turn : "X"}/${view.turn_limit}`,
    game.notes.usedHints && labels.withHints,
    game.notes.usedUndo && labels.withUndo,
  ];
  const result = `${heading.filter(Boolean).join(" ")}\n${game.table.result()}`;
  if (byId("result").value !== result) byId("result").value = result;
  byId("result").setAttribute("rows", String(turn + 1));
}
