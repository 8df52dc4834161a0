// Plays a round of any game, offline first: each move is stored on the device, then drawn, then sent.
import { boardAt, copiedMoves, copiesOf, isPreview, remember } from "./boards.js";
import { csrfToken, load, store } from "./browser.js";
import { lead, now } from "./clock.js";
import { all, on, one } from "./dom.js";
import { showMatchOf } from "./match.js";
import { isOfflinePage, zone } from "./offline.js";
import { hold, isNews, save, waiting } from "./outbox.js";
import { combine, reconcile } from "./reconcile.js";
import { lineOf, ownerOfCopy } from "./record.js";
import { NO_COOKIES, onAnswer, send } from "./sender.js";
import "./share.js";
import "./site.js";
import { announce, note, say } from "./status.js";
import { fitToDevice } from "./table.js";
import { gettext } from "./words.js";

/** @typedef {import("./reconcile.js").Round} Round */

/**
 * What a game's script passes to `play`.
 * @typedef {object} Game
 * @property {(round: Round) => {mark: string, lost?: boolean} | undefined} draw Draws a round.
 *   Returns its outcome, if it has drawn the result.
 * @property {(move: string, moves: string[]) => string | undefined} [refuse] Why a move is illegal.
 * @property {(move: string) => string} [extrasFor] The extras that a move adds, such as a time.
 * @property {(first: string, second: string) => string} [join] Merges two copies of the extras.
 * @property {() => boolean} [totalSeen]
 * @property {() => string} [query] The query that a reload needs to show the same screen.
 * @property {() => number | undefined} [patience] Milliseconds to keep the board locked.
 * @property {(isSo: boolean) => void} [lock] Disables or enables the board's buttons.
 */

const LOCK = 200;

const element = () => one("#round");
export const address = element()?.dataset.address ?? "";
export const kit = JSON.parse(one("#kit")?.textContent ?? "null");
const { name, cells, language, release: pageRelease } = element()?.dataset ?? {};

/** A preference's value. An offline page has none from the server, so it uses the stored copy. */
export const preference = (/** @type {string} */ key) =>
  kit?.preferences[key] ?? (isOfflinePage ? load("preferences")?.[key] : undefined);

/** @param {HTMLElement} served @returns {Round} */
const roundIn = (served) => ({
  moves: served?.dataset.stored?.match(/\S+/g) ?? [],
  extras: served?.dataset.extras ?? "",
});

let drawn = roundIn(element());
let isLocked = false;
let timer = 0;
/** @type {Game} */
let game;

/**
 * Replaces the board with the result. The server's part of the result comes later.
 * @param {string} markup
 * @param {string} shareText
 */
export function showEnding(markup, shareText) {
  element().innerHTML = markup;
  one("[data-share-text]", element())?.replaceChildren(shareText); // A match's rounds have none.
  if (isOfflinePage) fitToDevice();
  one("#result").focus({ preventScroll: true });
}

/** Notes the round in the history entry, for Back. The URL keeps only `with` and the game's query. */
function markHistory(own = "") {
  const friend = location.search.match(/with=[\w-]+/);
  const query = [friend, own].filter(Boolean).join("&");
  const url = location.pathname + (query && `?${query}`);
  history.replaceState(drawn.moves.length ? { round: address } : null, "", url);
}

/** What screen readers have been told since the last move. */
const spoken = new Set();

/**
 * Announces whatever is new in the line under the board and in each `data-spoken` element.
 * `data-spoken="last"` says what to do next, so it is held back while a verdict is on its way.
 */
function speak(isWaiting = false) {
  const parts = [
    ...all("#status, [data-spoken='']"),
    ...(isWaiting ? [] : all("[data-spoken=last]")),
  ];
  const news = parts
    .map((each) => each.textContent.trim())
    .filter((text) => text && !spoken.has(text));
  news.forEach((text) => spoken.add(text));
  // A heading gets a full stop, so that the voice pauses after it.
  if (news.length) announce(news.map((text) => text.replace(/[\p{L}\d]$/u, "$&.")).join(" "));
}

/** Puts the server's element in place of the one with the same id, and keeps the focus and any typing. */
function swapIn(/** @type {HTMLElement} */ part) {
  const [twin, focused] = [document.getElementById(part.id), document.activeElement?.id];
  if (!twin) return;
  for (const { id } of all("details[open][id]", twin))
    one(`#${id}`, part)?.setAttribute("open", "");
  for (const { id, value } of /** @type {HTMLInputElement[]} */ (all("input[id]", twin)))
    if (value) one(`#${id}`, part)?.setAttribute("value", value);
  if (twin.outerHTML === part.outerHTML) return;
  twin.outerHTML = part.outerHTML;
  document.getElementById(focused ?? "")?.focus({ preventScroll: true });
}

/** Remembers the round as the server has it. @param {HTMLElement} served */
function rememberServed(served) {
  const { dayState: state, mark, owner } = served.dataset;
  remember(address, { ...roundIn(served), state, mark, owner });
}

const owner = () =>
  waiting(address).at(-1)?.owner ||
  element().dataset.owner ||
  (isPreview(address) ? "" : (ownerOfCopy() ?? boardAt(address).owner));

/** Asks the server for this round, so that this tab gets an answer even if another sends the moves. */
function askServer() {
  waiting(address).forEach(hold);
  hold({ address, moves: [], owner: owner(), zone: zone() });
  send();
}

/** Merges copies of the round's extras. @param {(string | undefined)[]} copies */
const joined = (...copies) => copies.reduce((a = "", b = "") => game.join?.(a, b), "") ?? "";

/** Makes the board ignore taps, until the server answers or a moment has passed. */
function lock(isSo = true) {
  clearTimeout(timer);
  if (isLocked && !isSo && game.patience?.()) speak();
  isLocked = isSo;
  game.lock?.(isSo);
  if (isSo && kit) timer = setTimeout(lock, game.patience?.() ?? LOCK, false);
}

/** Has the game draw a round, and remembers it. Returns its new state. @param {Round} round */
function draw(round) {
  drawn = round;
  element().dataset.played = String(round.moves.length);
  const outcome = game.draw(round);
  const [, , , , endedAt, flags] = lineOf(address) ?? [];
  const isLate = endedAt
    ? !flags.includes("c")
    : !(now() < Date.parse(element().dataset.closes ?? ""));
  const before = boardAt(address).state ?? "open";
  const justEnded = outcome && ["open", "begun"].includes(before);
  const ended = !justEnded ? before : isLate ? "late" : outcome.lost ? "lost" : "played";
  if (outcome && ended === "late") one("#when")?.prepend(one("#when").dataset.ifLate ?? "");
  const isBegun = isNews(round) && before === "open";
  const news = outcome ? { state: ended, mark: outcome.mark } : isBegun && { state: "begun" };
  remember(address, { ...round, ...news });
  markHistory(game.query?.());
  return news;
}

/** A round as the outbox holds it. @param {Round} round */
const entryFor = (round) => ({
  address,
  name,
  ...round,
  owner: owner(),
  zone: zone(),
  totalSeen: game.totalSeen?.(),
});

/**
 * Stores a changed round on the device, then draws it, then sends it.
 * @param {Round} round
 * @param {number} [at] When its last move was made, if the change is a move.
 */
function commit(round, at) {
  const entry = { ...entryFor(round), at, lead: lead(), order: Date.now() };
  hold(entry);
  if (!isPreview(address)) save(entry);
  if (at && entry.totalSeen) remember(address, { totalSeen: true });
  const news = draw(round);
  // The home page reads the outcome here too, since a move may wait longer than its board is kept.
  if (one("#result") && !isPreview(address)) save({ ...entry, ...news });
  spoken.clear();
  speak(Boolean(game.patience?.()));
  send();
}

/** Draws whatever other tabs have added to the round. Returns whether that included a move. */
function catchUp(base = drawn, remembered = true) {
  const known = combine(base, copiesOf(address, remembered), joined);
  const hasMoved = known.moves.length > drawn.moves.length;
  if (!kit || (!hasMoved && known.extras === drawn.extras)) return false;
  draw(known);
  askServer();
  return hasMoved;
}

/** Makes the move of the button that was pressed. @param {unknown} _ @param {SubmitEvent} event */
function onSubmit(_, event) {
  event.preventDefault();
  const { value: move, ariaDisabled } = /** @type {HTMLButtonElement} */ (event.submitter);
  if (isLocked || ariaDisabled === "true") return;
  if (catchUp())
    return say(gettext("You had already moved in another tab. Here is that board."), true);
  const refusal = game.refuse?.(move, drawn.moves);
  if (refusal) return say(refusal, true);
  const extras = joined(drawn.extras, game.extrasFor?.(move));
  commit({ moves: [...drawn.moves, move], extras }, Date.now());
  if (game.lock || !kit) lock();
}

/** Does what `reconcile` says with the server's answer. @param {import("./sender.js").Answer} _ */
function applyAnswer({ address: answered, round: served, notice }) {
  // Another round has changed the counters that a result shows.
  if (answered !== address) return one("#result") && askServer();
  if (!served) {
    store("notice", notice);
    return location.reload();
  }
  const { moves, state, stored, owner: tag } = served.dataset;
  const round = roundIn(served);
  const action = reconcile({
    drawn: drawn.moves,
    stored: round.moves,
    notice,
    unsent: waiting(address).some(isNews),
    isStale: served.dataset.release !== pageRelease || served.dataset.language !== language,
    kit,
  });

  if (action === "skip") {
    return notice || Object.assign(element().dataset, { moves, stored, owner: tag });
  }
  if (action === "resend") {
    hold(entryFor(drawn));
    return send();
  }
  rememberServed(served);
  if (action === "reload") {
    // On a slow signal a reload would only bring this offline page again, so let it play on.
    if (isOfflinePage && !one("#result")) return lock(false);
    return location.replace(isOfflinePage ? `${address}?online` : address);
  }
  if (action === "confirm") {
    Object.assign(element().dataset, { moves, state, stored, owner: tag });
    if (round.extras !== drawn.extras) draw(round);
    all("[data-later]", served).forEach(swapIn);
    if (one("[data-later] [data-spoken], [data-later][data-spoken]")) speak();
  } else if (!served.children.length) {
    return askServer(); // It is only a receipt, for moves that another tab made.
  } else {
    drawn = round;
    swapIn(served);
    one("#result")?.focus({ preventScroll: true });
    markHistory();
    spoken.clear();
    speak();
  }
  showMatchOf(served);
  if (!notice || !kit) lock(false);
}

/** Brings a page that has just loaded up to date with the moves that this device has. */
function resume() {
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  if (!history.state) markHistory(game.query?.());
  if (isOfflinePage) {
    const moves = copiedMoves(address, Number(cells));
    element().dataset.moves = String(moves.length);
    if (!catchUp({ moves, extras: lineOf(address)?.[6] ?? "" })) askServer();
  } else {
    // Another tab may have moved while this page was on its way. The server will know.
    if ((boardAt(address).moves?.length ?? 0) > drawn.moves.length) askServer();
    else rememberServed(element());
    catchUp(drawn, false);
    if (!csrfToken()) note("cookies", NO_COOKIES);
  }
}

/** Starts play. A game's script calls this once. @param {Game} own */
export function play(own) {
  game = own;
  on("submit", "#move", onSubmit);
  onAnswer(applyAnswer);
  if (element()) resume();
  return {
    now: () => drawn,
    /** Draws the same round again, after the game has changed which screen it shows. */
    redraw() {
      draw(drawn);
      if (one(".to-come")) askServer();
    },
    addExtras: (/** @type {string} */ extras) =>
      catchUp() || commit({ ...drawn, extras: joined(drawn.extras, extras) }),
  };
}

/**
 * Starts play for a game with no kit, whose every position comes from the server.
 * @param {(move: string) => void} draw Shows a move before the server has seen it.
 */
export const sendMoves = (draw) => void play({ draw: ({ moves }) => void draw(`${moves.at(-1)}`) });
