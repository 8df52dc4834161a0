// Draws Number Grid's result, and the small boards that go with it.
import { all, fill, one } from "../dom.js";
import { kit, showEnding } from "../moves.js";
import { say } from "../status.js";
import { linkFor } from "../token.js";
import { addUp, mark, totalSeen } from "./tracing.js";

/** @typedef {ReturnType<typeof addUp>} Attempt */
/** @typedef {import("./extras.js").Extras} Extras */

/** @param {Attempt} attempt @returns {string} */
const told = ({ outcome, gap }) => (outcome === "hit" ? kit.words.hit : gap);

/** Draws a chain on a board with no buttons. @param {HTMLElement} board @param {number[]} chain */
function picture(board, chain) {
  mark(board, chain);
  for (const tile of all("[data-order]", board)) {
    tile.ariaLabel = fill(kit.words.inChain, { name: tile.ariaLabel, order: tile.dataset.order });
  }
}

/**
 * Fills a card with small boards, or hides it if there are none.
 * @param {string} card
 * @param {[string, number[]][]} boards The title and the chain of each.
 */
export function list(card, boards) {
  const items = boards.map(([title, chain]) => {
    const { sum, total } = addUp(chain);
    return fill(kit.small, { title, sum: `${sum} = ${total}` });
  });
  one(card).hidden = !boards.length;
  one(`${card} ul`).innerHTML = items.join("");
  boards.forEach(([, chain], index) => picture(all(`${card} .tiles`)[index], chain));
}

/** @param {Attempt[]} attempts */
export function drawAttempts(attempts, { listed = true } = {}) {
  attempts.forEach((each, index) => {
    Object.assign(all(".slots li")[index] ?? {}, {
      className: each.outcome,
      textContent: told(each),
    });
  });
  const title = (/** @type {Attempt} */ each) =>
    told(each).replace(/./, (first) => first.toUpperCase());
  list("#tried", listed ? attempts.map((each) => [title(each), each.chain]) : []);
}

/** @param {number} seconds */
function formatTime(seconds) {
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return seconds < kit.longest ? clock : kit.words.tooLong;
}

/**
 * @param {Attempt[]} attempts
 * @param {Extras} extras
 * @param {number[][]} left The solutions that have not been found.
 */
export function drawResult(attempts, { seconds, hints, found, ended }, left) {
  const { words, share, solutions } = kit;
  const last = attempts[attempts.length - 1];
  const [won, seen, count] = [last.outcome === "hit", totalSeen(), solutions.length];
  const { chain, sum } = won ? last : addUp(solutions[0]);
  const canHunt = won && !ended && left.length > 0;
  const time = seconds === undefined ? "" : formatTime(seconds);
  const [aside, hunt] = [words.asides[Number(seen)][hints], words.hunt[left.length]];

  const result = won ? kit.marks.won[attempts.length] : kit.marks.lost;
  const more = [
    time && fill(share.time, { time }),
    share.hints[hints],
    found.length && fill(share.hunt, { found: found.length + 1, count }),
  ];
  const tail = ((seconds ?? 0xfff) * 16 + hints + (seen ? 0 : 4)).toString(16).padStart(4, "0");
  const lines = [
    fill(share.heading, { spent: won ? attempts.length : "X" }),
    attempts.map((each) => share.marks[each.outcome]).join(""),
    more.filter(Boolean).join(" · "),
    !seen && share.hidden,
    linkFor(
      attempts.map((each) => each.chain.join("-")),
      tail,
    ),
  ];

  const outcome = words.outcomes[Number(won)];
  showEnding(
    fill(kit.ending, { outcome, sum, seconds, time, aside, hunt, found: count - left.length }),
    lines.filter(Boolean).join("\n"),
  );
  one(time ? "#untimed" : "#time").remove();
  if (seen && attempts.length === 1) one(".slots").remove();
  if (!aside) one("#aside").remove();
  if (!canHunt) one("#hunt").remove();
  picture(one(".play .tiles"), chain);
  drawAttempts(attempts, { listed: attempts.length > 1 });
  /** @type {number[][]} */
  const shown = canHunt || count === 1 ? [] : solutions;
  list(
    "#solutions",
    shown.map((each) => [left.includes(each) ? "" : words.found, each]),
  );
  say(won ? words.wins[left.length] : fill(words.loss, last));
  return { mark: time || result, lost: !won };
}
