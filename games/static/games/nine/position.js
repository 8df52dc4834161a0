// Works out a position of Snug Nine from the kit's tables, which the engine made.
import { fill } from "../dom.js";
import { linkFor } from "../token.js";

/**
 * @typedef {object} Line
 * @property {string} name
 * @property {number[]} squares
 * @property {string} path
 * @property {number} [points]
 * @property {boolean} isLatest Whether the latest die filled it.
 * @property {boolean} isFresh Whether it is lit up for that reason.
 */

/**
 * @param {any} kit
 * @param {number[]} played The squares, in order.
 */
export function positionOf(kit, played) {
  const { words } = kit;
  /** @type {(number | undefined)[]} */
  const board = kit.squares.map(
    (/** @type {string} */ _, /** @type {number} */ square) => kit.dice[played.indexOf(square)],
  );
  const isOver = played.length === board.length;
  /** @type {Line[]} */
  const lines = kit.lines.map((/** @type {Line} */ line) => {
    const points =
      kit.points[
        line.squares
          .map((square) => board[square])
          .sort()
          .join("")
      ];
    const isLatest = points !== undefined && line.squares.includes(played[played.length - 1]);
    return { ...line, points, isLatest, isFresh: isLatest && !isOver };
  });
  const sum = (/** @type {Line[]} */ some) =>
    some.reduce((all, line) => all + (line.points ?? 0), 0);
  const score = sum(lines);

  /** The most points on any of these lines through a square. */
  const highest = (/** @type {number} */ square, some = lines) =>
    Math.max(0, ...some.map((line) => (line.squares.includes(square) && line.points) || 0));

  function lastMove() {
    const filled = lines.filter((line) => line.isLatest);
    const scoring = filled.filter((line) => line.points);
    const points = sum(scoring);
    if (scoring.length > 1) return fill(words.severalLines, { count: scoring.length, points });
    if (points) return fill(words.oneLine[points], { line: scoring[0].name, points });
    return filled.length ? words.noPoints : "";
  }

  function shareText() {
    const colours = board.map((_, square) => words.colours[highest(square)]);
    const rows = [0, 3, 6].map((start) => colours.slice(start, start + 3).join("")).join("\n");
    const counts = kit.major.flatMap((/** @type {number} */ points) => {
      const count = lines.filter((line) => line.points === points).length;
      return count ? words.shared[points][count] : [];
    });
    const made = counts.join(", ") || words.sharedNone;
    return fill(kit.share, { score, rows, words: made, link: linkFor(played.map(String)) });
  }

  // The stars and their word come from the server.
  const ending = score === kit.best ? words.perfect : "";
  const message = isOver ? ending : played.length ? lastMove() : words.rules;
  return { board, lines, score, isOver, message, lastMove, highest, shareText };
}
