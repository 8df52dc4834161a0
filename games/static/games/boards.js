// Remembers this device's latest boards in local storage, for other tabs and for offline pages.
import { load, store } from "./browser.js";
import { waiting } from "./outbox.js";
import { lineOf } from "./record.js";

/**
 * @typedef {object} Board
 * @property {string[]} [moves]
 * @property {string} [state] The day's state: begun, played, lost or late.
 * @property {string} [mark]
 * @property {string} [owner]
 * @property {boolean} [totalSeen]
 * @property {string} [extras]
 * @property {number} [elapsed]
 */

const MOST_KEPT = 40;

/** Whether a URL is a staff play-test, which is never stored on the device. */
export const isPreview = (/** @type {string} */ address) => address.startsWith("/admin/");

/** @returns {Board} */
export const boardAt = (/** @type {string} */ address) => load("boards")?.[address] ?? {};

/** Updates a round's remembered board. @param {string} address @param {Board} news */
export function remember(address, news) {
  if (isPreview(address)) return;
  const { [address]: before, ...others } = { ...load("boards") };
  const latest = Object.entries(others).slice(1 - MOST_KEPT);
  store("boards", { ...Object.fromEntries(latest), [address]: { ...before, ...news } });
}

/**
 * A round's moves, read from the browser's copy, which has a hex digit for each cell.
 * @param {string} address
 * @param {number} cells How many cells make one move.
 */
export function copiedMoves(address, cells) {
  const encoded = lineOf(address)?.[2].match(new RegExp(`.{${cells}}`, "g")) ?? [];
  return encoded.map((move) => [...move].map((digit) => parseInt(digit, 16)).join("-"));
}

/** This device's copies of a round: its unsent moves and, if asked, its remembered board. */
export const copiesOf = (/** @type {string} */ address, remembered = true) => [
  ...(remembered ? [boardAt(address)] : []),
  ...waiting(address),
];
