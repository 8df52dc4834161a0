// A round, played ahead of the server: each move is kept, then drawn, then sent.
import { boardAt, copiedMoves, furthest, remember } from "./boards.js";
import { csrfToken } from "./browser.js";
import { now } from "./clock.js";
import { all, on, one } from "./dom.js";
import { isKept, zone } from "./offline.js";
import { hold, save, waiting } from "./outbox.js";
import { ownerOfCopy } from "./record.js";
import { NO_COOKIES, onAnswer, send } from "./sender.js";
import "./share.js";
import "./site.js";
import { announce, note, say } from "./status.js";

/**
 * A game's part in it.
 * @typedef {object} Game
 * @property {(moves: string[]) => {mark: string, lost?: boolean} | undefined} draw Shows the round
 *   after these moves, and gives its outcome if it is over.
 * @property {(move: string, moves: string[]) => string | undefined} [refuse] Why it cannot be made.
 * @property {() => boolean} [totalSeen]
 * @property {(isSo: boolean) => void} [lock] Holds the board still while a new position sinks in.
 */

const LOCK = 200;

const round = () => one("#round");
const { address = "", name, cells, release } = round()?.dataset ?? {};
/** A staff play-test belongs to no record, and is not kept on the device. */
const isPreview = address.startsWith("/admin/");
export const kit = JSON.parse(one("#kit")?.textContent ?? "null");

const movesOf = (/** @type {HTMLElement} */ element) =>
  element?.dataset.stored?.match(/\S+/g) ?? [];
/** @type {string[]} */
let drawn = movesOf(round());
let isLocked = false;

export const isWaiting = () => isLocked;

/** Puts the result in the board's place, with the server's part of it still to come. */
export function showEnding(/** @type {string} */ markup) {
  round().innerHTML = markup;
  one("#result").focus({ preventScroll: true });
}

/** For site.js, should Back lead here. A chain or a hint in the address is spent by now. */
function markHistory() {
  history.replaceState(drawn.length ? { round: address } : null, "", location.pathname);
}

/** Speaks the line under the board, and whatever else a glance at the board would tell. */
function speak() {
  const parts = all("#status, [data-spoken]").map((each) => each.textContent.trim());
  announce(parts.join(" "));
}

/** Has htmx put the server's markup in place of its twin, and keeps the focus. */
function bring(/** @type {HTMLElement} */ part) {
  const [twin, focused] = [document.getElementById(part.id), document.activeElement?.id];
  for (const { id } of twin ? all("details[open]", twin) : []) {
    one(`#${id}`, part)?.toggleAttribute("open", true);
  }
  if (!twin || twin.outerHTML === part.outerHTML) return;
  if ("htmx" in window) htmx.swap(twin, part.outerHTML, { swapStyle: "outerHTML", settleDelay: 0 });
  else twin.replaceWith(part);
  document.getElementById(focused ?? "")?.focus({ preventScroll: true });
}

/** @param {Game} game */
export function play(game) {
  if (!round()) return;
  let timer = 0;

  function lock(isSo = true) {
    clearTimeout(timer);
    isLocked = isSo;
    game.lock?.(isSo);
    if (isSo && kit) timer = setTimeout(lock, LOCK, false);
  }

  /** Notes the round as the server has it. @param {HTMLElement} served */
  function rememberServed(served) {
    const { dayState: state, mark, owner } = served.dataset;
    if (!isPreview) remember(address, { moves: movesOf(served), state, mark, owner });
  }

  /** @param {string[]} moves */
  function draw(moves) {
    drawn = moves;
    round().dataset.played = String(moves.length);
    const outcome = game.draw(moves);
    const ended = !round().dataset.counts ? "late" : outcome?.lost ? "lost" : "played";
    const state = outcome ? ended : "begun";
    if (!isPreview) remember(address, { moves, state, mark: outcome?.mark });
    markHistory();
  }

  const owner = () =>
    waiting(address).at(-1)?.owner ||
    round().dataset.owner ||
    (isPreview ? "" : (ownerOfCopy() ?? boardAt(address).owner));

  /** Sees that the server's word on this round comes to this tab. */
  function ask() {
    waiting(address).forEach(hold);
    hold({ address, moves: [], owner: owner(), zone: zone() });
    send();
  }

  /** Draws any moves that were made elsewhere on this device. Returns whether there were some. */
  function catchUp(known = furthest(address, drawn, { remembered: true })) {
    if (!kit || one("#result") || known.length === drawn.length) return false;
    draw(known);
    ask();
    return true;
  }

  on("submit", "#move", (_, event) => {
    event.preventDefault();
    const { value: move, ariaDisabled } = /** @type {HTMLButtonElement} */ (event.submitter);
    if (isLocked || ariaDisabled === "true") return;
    if (catchUp()) return say("You had already moved in another tab. Here is that board.", true);
    const refusal = game.refuse?.(move, drawn);
    if (refusal) return say(refusal, true);

    const moves = [...drawn, move];
    const made = { address, name, moves, at: now(), zone: zone(), owner: owner() };
    const entry = { ...made, totalSeen: game.totalSeen?.() };
    hold(entry);
    if (!isPreview) save(entry);
    draw(moves);
    lock();
    speak();
    send();
  });

  onAnswer(({ address: answered, round: served, notice }) => {
    if (answered !== address) return;
    if (!served) {
      history.replaceState({ notice }, "");
      return location.reload();
    }
    const { moves, state, stored, owner } = served.dataset;
    if (waiting(address).some((each) => each.moves.length)) {
      if (!notice) Object.assign(round().dataset, { moves, stored, owner });
      return; // The answer to the later moves will say what stands.
    }

    rememberServed(served);
    if (served.dataset.release !== release && !notice) return location.replace(address);
    if (kit && String(movesOf(served)) === String(drawn)) {
      Object.assign(round().dataset, { moves, state, stored, owner });
      all("[data-later]", served).forEach(bring);
      if (one("[data-later] [data-spoken]")) speak();
    } else {
      drawn = movesOf(served);
      bring(served);
      one("#result")?.focus({ preventScroll: true });
      markHistory();
      speak();
    }
    if (!notice) lock(false);
  });

  document.addEventListener("visibilitychange", () => document.hidden || catchUp());

  if (!history.state) markHistory();
  if (isKept) {
    const copied = copiedMoves(address, Number(cells));
    round().dataset.moves = String(copied.length);
    if (!catchUp(furthest(address, copied, { remembered: true }))) ask();
  } else {
    if (!catchUp(furthest(address, drawn))) rememberServed(round());
    if (!csrfToken()) note("cookies", NO_COOKIES);
  }
}

/**
 * For a game with no kit, whose every position comes from the server.
 * @param {(move: string) => void} drawAhead Shows a move before the server has seen it.
 */
export const sendMoves = (drawAhead) =>
  play({ draw: (moves) => void drawAhead(`${moves.at(-1)}`) });
