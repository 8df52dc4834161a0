// Makes the link that carries a round to a friend. games/engines/tokens.py reads it.
import { nickname } from "./browser.js";
import { one } from "./dom.js";
import { crc32 } from "./record.js";

/** A nickname as hex digits: how many each character takes, and then the characters. */
function encodeName(/** @type {string} */ name) {
  const points = [...name].map((each) => each.codePointAt(0)?.toString(16) ?? "");
  const width = Math.max(...points.map((each) => each.length));
  return width + points.map((each) => each.padStart(width, "0")).join("");
}

/**
 * @param {string[]} moves
 * @param {string} [tail] Any hex digits that the game adds.
 */
export function linkFor(moves, tail = "") {
  const { puzzle } = one("#round").dataset;
  const cells = moves.flatMap((move) => move.split("-"));
  const round = cells.map((cell) => Number(cell).toString(16)).join("") + tail;
  const name = nickname();
  const length = round.length.toString(16).padStart(2, "0");
  const payload = name ? length + round + encodeName(name) : round;
  const check = crc32(`${puzzle}${name && "named"}${payload}`)
    .toString(16)
    .padStart(8, "0")
    .slice(-6);
  const scrambled = [...payload].map((digit, place) =>
    (parseInt(digit, 16) ^ (crc32(place + check) % 16)).toString(16),
  );
  const token = BigInt(`0x1${scrambled.join("")}${check}`).toString(36);
  return `${location.origin}${puzzle}?with=${token}`;
}
