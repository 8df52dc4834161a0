// Reads and writes a round's time, hints and hunt, in the server's encoding: `s41h2f0.3x`.

/** @typedef {{seconds?: number, hints: number, found: number[], ended: boolean}} Extras */

/** @returns {Extras} */
export function read(encoded = "") {
  const [, seconds, hints = 0, found] = encoded.match(/(?:s(\d+))?(?:h(\d))?(?:f([\d.]+))?/) ?? [];
  return {
    seconds: seconds ? Number(seconds) : undefined,
    hints: Number(hints),
    found: found?.split(".").map(Number) ?? [],
    ended: encoded.endsWith("x"),
  };
}

/** @param {Extras} extras */
export function encode({ seconds, hints, found, ended }) {
  const places = [...new Set(found)].sort((a, b) => a - b).join(".");
  return [
    seconds !== undefined && `s${seconds}`,
    hints && `h${hints}`,
    places && `f${places}`,
    ended && "x",
  ]
    .filter(Boolean)
    .join("");
}

/** Merges two copies of one round's extras. @param {string} first @param {string} second */
export function join(first, second) {
  const [a, b] = [first, second].map(read);
  return encode({
    seconds: Math.max(a.seconds ?? 0, b.seconds ?? 0) || (a.seconds ?? b.seconds),
    hints: Math.max(a.hints, b.hints),
    found: [...a.found, ...b.found],
    ended: a.ended || b.ended,
  });
}
