// Decides which moves stand when this tab, other tabs and the server disagree. Every function here
// is pure: moves.js reads the page and storage, asks here, and acts on the answer.

/** @typedef {{moves: string[], extras: string}} Round */
/** @typedef {{moves?: string[], number?: number, extras?: string}} Copy */

/** @param {string[]} moves @param {string[]} start */
export const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);

/**
 * Extends some moves with each copy that continues them. A copy that contradicts them is ignored.
 * @param {string[]} moves
 * @param {Copy[]} copies A copy's moves follow on from the first `number` moves.
 */
export function extend(moves, copies) {
  for (const { number = 0, moves: more = [] } of copies) {
    const whole = [...moves.slice(0, number), ...more];
    if (number <= moves.length && startsWith(whole, moves)) moves = whole;
  }
  return moves;
}

/**
 * A round, with the moves and extras of every copy that agrees with it.
 * @param {Round} round
 * @param {Copy[]} copies
 * @param {(...extras: (string | undefined)[]) => string} join Merges copies of the extras.
 * @returns {Round}
 */
export function combine(round, copies, join) {
  const moves = extend(round.moves, copies);
  const own = copies.filter((each) => each.moves && startsWith(moves, each.moves));
  return { moves, extras: join(round.extras, ...own.map((each) => each.extras)) };
}

/**
 * What a tab should do with the server's answer about the round that it is showing.
 *
 * - `skip`: later moves are still unsent, and the answer to those will decide.
 * - `resend`: the server has fewer moves and has refused none, so send them all again.
 * - `reload`: the site has been upgraded, so this page's scripts are out of date.
 * - `confirm`: the server has the moves that are drawn, so only fill in its parts of the page.
 * - `replace`: show the server's round in place of the one that is drawn.
 *
 * @param {object} facts
 * @param {string[]} facts.drawn The moves on the board.
 * @param {string[]} facts.stored The moves that the server has.
 * @param {string} facts.notice Why the server has refused a move, if it has.
 * @param {boolean} facts.unsent Whether the device has moves that it has not sent.
 * @param {boolean} facts.isStale Whether this page is from an earlier release.
 * @param {unknown} facts.kit The game's kit, without which its script cannot draw a position.
 */
export function reconcile({ drawn, stored, notice, unsent, isStale, kit }) {
  if (unsent) return "skip";
  if (!notice && stored.length < drawn.length) return "resend";
  if (!notice && isStale) return "reload";
  return kit && String(stored) === String(drawn) ? "confirm" : "replace";
}
