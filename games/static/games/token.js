// Makes the link that carries a round to a friend. games/engines/tokens.py reads it.
import { cookie, nickname } from "./browser.js";
import { one } from "./dom.js";
import { crc32 } from "./record.js";

const hex = (/** @type {number | bigint} */ number, width = 0) =>
  number.toString(16).padStart(width, "0");

/** A puzzle's path as it is named in a token, a cookie or the day's link. */
export const keyOf = (/** @type {string} */ path) => path.toLowerCase().replace(/[^0-9a-z]/g, "");

/** The player's mark at one puzzle, as hex digits. It is 0 if the cookie has been lost. */
function markAt(/** @type {string} */ key) {
  const [secret] = cookie("mark").match(/[0-9a-f]+/) ?? [];
  const occasion = crc32(key + (one("#round")?.dataset.turn ?? ""));
  const number = secret ? BigInt(`0x${secret}`) + BigInt(occasion) : 0n;
  return hex(number ** 17n % (2n ** 127n - 1n), 6).slice(-6);
}

/** Masks hex digits with the checksum. Applying it again unmasks them. */
const scrambled = (/** @type {string} */ digits, /** @type {string} */ check) =>
  [...digits].map((each, place) => hex(parseInt(each, 16) ^ (crc32(place + check) % 16))).join("");

/** @param {string} key @param {string} round The round's hex digits. @param {string} name */
function tokenFor(key, round, name) {
  const points = [...name].map((each) => each.codePointAt(0) ?? 0);
  const width = hex(Math.max(0, ...points)).length;
  const letters = name && width + points.map((each) => hex(each, width)).join("");
  const renames = (name && Number(cookie("renames")) % 16) || 0;
  const digits = markAt(key) + hex(renames) + hex(round.length, 2) + round + letters;
  const check = hex(crc32(key + digits), 6).slice(-6);
  return BigInt(`0x1${scrambled(digits, check)}${check}`).toString(36);
}

/**
 * @param {string[]} moves
 * @param {string} [tail] Any hex digits that the game adds.
 */
export function linkFor(moves, tail = "") {
  const { puzzle = "", turnName = nickname() } = one("#round").dataset;
  const cells = moves.flatMap((move) => move.split("-"));
  const round = cells.map((cell) => hex(Number(cell))).join("") + tail;
  return `${location.origin}${puzzle}?with=${tokenFor(keyOf(puzzle), round, turnName)}`;
}

/** A link with a new name on the player's seat, which is first if it is there at all. */
export const renamed = (/** @type {string} */ link, /** @type {string} */ name) =>
  link.replace(/(\w+)=([0-9a-z]+)/g, (whole, parameter, /** @type {string} */ token) => {
    const key = parameter === "with" ? keyOf(new URL(link).pathname) : parameter;
    const sealed = hex(
      [...token].reduce((sum, each) => sum * 36n + BigInt(parseInt(each, 36)), 0n),
    );
    const digits = scrambled(sealed.slice(1, -6), sealed.slice(-6));
    const round = digits.slice(9, 9 + parseInt(digits.slice(7, 9), 16));
    return digits.startsWith(markAt(key)) ? `${parameter}=${tokenFor(key, round, name)}` : whole;
  });
