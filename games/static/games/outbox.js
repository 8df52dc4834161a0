// Moves that the server has not acknowledged. They outlive the tab, and every tab shares them.
import { keysUnder, load, store } from "./browser.js";
import { startsWith } from "./reconcile.js";

/**
 * A round as it stood after one move. Each has a key of its own, so tabs never overwrite another's.
 * @typedef {object} Waiting
 * @property {string} address
 * @property {string[]} moves None, to ask for the round that the server has.
 * @property {number} [number] How many stored moves come before these.
 * @property {string} [extras]
 * @property {number} [at] When its last move was made, if that is what is new in it.
 * @property {number} [lead] How far the server's clock was then believed to be ahead.
 * @property {number} [order] Among those with the same moves.
 * @property {string} [name] The game's.
 * @property {string} [zone]
 * @property {string} [owner]
 * @property {boolean} [totalSeen]
 */

const PREFIX = "waiting.";
const keyOf = (/** @type {Waiting} */ { address, moves, at, extras }) =>
  `${PREFIX}${address} ${moves.length} ${at ?? extras ?? ""}`;

/**
 * Those that this tab must see answered, even if another tab sends them first.
 * @type {Map<string, Waiting>}
 */
const own = new Map();

/** Whether it holds anything, rather than only asking. */
export const isNews = (/** @type {Waiting} */ { moves, extras }) => Boolean(moves.length || extras);

/** Keeps it for as long as this tab lasts. @param {Waiting} waiting */
export const hold = (waiting) => void own.set(keyOf(waiting), waiting);

let hasFailed = false;
/** Whether the browser has refused to store one. */
export const isAtRisk = () => hasFailed;

/** Keeps it for good. @param {Waiting} waiting */
export function save(waiting) {
  hasFailed = !store(keyOf(waiting), waiting);
}

/** @param {Waiting[]} answered */
export function release(answered) {
  for (const key of answered.map(keyOf)) {
    own.delete(key);
    store(key, null);
  }
}

/** Everything, or one round's, with the latest move of each round last. */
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

/** @deprecated A released name. */
export const beginsWith = startsWith;
