// Stores the moves that the server has not acknowledged. They outlive the tab, and tabs share them.
import { keysUnder, load, store } from "./browser.js";

/**
 * A round as it stood after one move. Each has a key of its own, so tabs never clash.
 * @typedef {object} Waiting
 * @property {string} address
 * @property {string[]} moves Empty, to ask for the round that the server has.
 * @property {number} [number] How many stored moves come before these.
 * @property {string} [extras]
 * @property {number} [at] When its last move was made, if the change was a move.
 * @property {number} [lead] How far the server's clock was then believed to be ahead.
 * @property {number} [order] Sorts entries that have the same moves.
 * @property {string} [name] The game's name.
 * @property {string} [zone]
 * @property {string} [owner]
 * @property {boolean} [totalSeen]
 * @property {string} [state] The day's state and mark, once the round is over.
 * @property {string} [mark]
 */

const PREFIX = "waiting.";
const keyOf = (/** @type {Waiting} */ { address, moves, at, extras }) =>
  `${PREFIX}${address} ${moves.length} ${at ?? extras ?? ""}`;

/**
 * The entries that this tab needs an answer to, even if another tab sends them first.
 * @type {Map<string, Waiting>}
 */
const own = new Map();

/** Whether an entry has something to save, rather than only asking for the round. */
export const isNews = (/** @type {{moves: string[], extras?: string}} */ { moves, extras }) =>
  Boolean(moves.length || extras);

/** Keeps an entry in this tab's memory. @param {Waiting} waiting */
export const hold = (waiting) => void own.set(keyOf(waiting), waiting);

let hasFailed = false;
/** Whether the browser has refused to store an entry. */
export const isAtRisk = () => hasFailed;

/** Keeps an entry in local storage. @param {Waiting} waiting */
export function save(waiting) {
  hasFailed = !store(keyOf(waiting), waiting);
}

/** Removes entries that the server has answered. @param {Waiting[]} answered */
export function release(answered) {
  for (const key of answered.map(keyOf)) {
    own.delete(key);
    store(key, null);
  }
}

/** All entries, or one round's, with the latest move of each round last. */
export function waiting(address = "") {
  /** @type {Waiting[]} */
  const saved = keysUnder(PREFIX)
    .filter((key) => !own.has(key))
    .map(load);
  return [...own.values(), ...saved]
    .filter((each) => Array.isArray(each?.moves) && (!address || each.address === address))
    .sort((a, b) => a.moves.length - b.moves.length || (a.order ?? 0) - (b.order ?? 0));
}

// The first release kept one move for each round, under a single key.
for (const [address, each] of Object.entries({ ...load("unsent") })) {
  if (each?.move) save({ address, number: each.number, moves: [String(each.move)] });
}
store("unsent", null);
