// Makes the link that carries a round to a friend. games/engines/tokens.py reads it.
import { one } from "./dom.js";
import { crc32 } from "./record.js";

/**
 * @param {string[]} moves
 * @param {string} [tail] Any hex digits that the game adds.
 */
export function linkFor(moves, tail = "") {
  const { puzzle } = one("#round").dataset;
  const cells = moves.flatMap((move) => move.split("-"));
  const payload = cells.map((cell) => Number(cell).toString(16)).join("") + tail;
  const check = crc32(`${puzzle}${payload}`).toString(16).padStart(8, "0").slice(-6);
  const scrambled = [...payload].map((digit, place) =>
    (parseInt(digit, 16) ^ (crc32(place + check) % 16)).toString(16),
  );
  const token = BigInt(`0x1${scrambled.join("")}${check}`).toString(36);
  return `${location.origin}${puzzle}?with=${token}`;
}
