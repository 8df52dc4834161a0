// Works out a position of Snug Nine from the kit's tables, so that the rules exist only in Python.
import { fill } from "../dom.js";
import { linkFor } from "../token.js";

/** @typedef {{name: string, squares: number[], path: string, points?: number, isFresh: boolean}} Line */

export const capital = (/** @type {string} */ text) => text[0].toUpperCase() + text.slice(1);

const listed = (/** @type {string[]} */ items, /** @type {Intl.ListFormatType} */ type) =>
  new Intl.ListFormat("en-GB", { type }).format(items);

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
    const isFresh =
      !isOver && points !== undefined && line.squares.includes(played[played.length - 1]);
    return { ...line, points, isFresh };
  });
  const sum = (/** @type {Line[]} */ some) =>
    some.reduce((all, line) => all + (line.points ?? 0), 0);
  const score = sum(lines);

  /** The most points on any of these lines through a square. */
  const highest = (/** @type {number} */ square, some = lines) =>
    Math.max(0, ...some.map((line) => (line.squares.includes(square) && line.points) || 0));

  /** Words for how many of each pattern these lines make, the best pattern first. */
  const tally = (/** @type {Line[]} */ some, /** @type {Record<string, string[]>} */ table) =>
    Object.keys(table)
      .reverse()
      .flatMap((points) => {
        const count = some.filter((line) => line.points === Number(points)).length;
        return count ? table[points][count] : [];
      });

  function lastMove() {
    const filled = lines.filter((line) => line.isFresh);
    const scoring = filled.filter((line) => line.points);
    const points = sum(scoring);
    if (scoring.length > 1) {
      const made = listed(tally(scoring, words.made), "conjunction");
      return fill(words.severalLines, { made, points });
    }
    if (points) return fill(words.oneLine[points], { line: capital(scoring[0].name), points });
    const names = listed(
      filled.map((line) => line.name),
      "disjunction",
    );
    return names && fill(words.noPoints, { lines: names });
  }

  function closing() {
    const gap = Math.abs(score - kit.coach);
    const behind = gap < kit.close ? "close" : "behind";
    const against = score > kit.coach ? "beat" : gap ? behind : "matched";
    return fill(words.closings[score === kit.best ? "best" : against], { gap, coach: kit.coach });
  }

  function shareText() {
    const colours = board.map((_, square) => words.colours[highest(square)]);
    const rows = [0, 3, 6].map((start) => colours.slice(start, start + 3).join("")).join("\n");
    const made = tally(lines, words.shared).join(", ") || words.sharedNone;
    return fill(kit.share, { score, rows, words: made, link: linkFor(played.map(String)) });
  }

  const message = isOver ? closing() : played.length ? lastMove() : words.rules;
  return { board, lines, score, isOver, message, highest, shareText };
}
