// Number Grid: draws any attempts at once, in the markup that the server would have sent.
import { all, fill, one } from "./dom.js";
import { addUp, mark, parse, totalSeen, trace } from "./grid/tracing.js";
import { kit, play, showEnding } from "./moves.js";
import { say } from "./status.js";

/** @typedef {ReturnType<typeof addUp>} Attempt */

const shapeOf = (/** @type {string} */ move) => String(parse(move).sort());
const told = (/** @type {Attempt} */ { outcome, gap }) => (outcome === "hit" ? outcome : gap);

/** Draws a chain on a board that is only a picture. @param {HTMLElement} board @param {number[]} chain */
function picture(board, chain) {
  mark(board, chain);
  for (const tile of all("[data-order]", board)) {
    tile.ariaLabel = fill(kit.words.inChain, { name: tile.ariaLabel, order: tile.dataset.order });
  }
}

/** @param {Attempt[]} attempts */
function drawAttempts(attempts) {
  const tries = attempts.map((each) => {
    const attempt = told(each).replace(/^./, (first) => first.toUpperCase());
    return fill(kit.try, { attempt, sum: `${each.sum} = ${each.total}` });
  });
  one(".tries").innerHTML = tries.join("");
  one("#tried").hidden = false;
  attempts.forEach((each, index) => {
    Object.assign(all(".slots li")[index], { className: each.outcome, textContent: told(each) });
    picture(all(".tries .tiles")[index], each.chain);
  });
}

/** @param {Attempt[]} attempts */
function end(attempts) {
  const last = attempts[attempts.length - 1];
  const [won, seen] = [last.outcome === "hit", totalSeen()];
  const { chain, sum } = won ? last : addUp(kit.answer);
  const result = won ? kit.marks.won[attempts.length] : kit.marks.lost;
  const marks = attempts.map(({ outcome }) => kit.share.marks[outcome]).join("");

  showEnding(fill(kit.ending, { sum, outcome: won ? "hit" : "missed" }));
  picture(one(".play .tiles"), chain);
  if (seen) one("#total-was-hidden").remove();
  const text = kit.share[seen ? "seen" : "hidden"];
  one("[data-share-text]").textContent = fill(text, { mark: result, marks });
  say(won ? kit.words.wins[attempts.length - 1] : fill(kit.words.loss, last));
  return { mark: result, lost: !won };
}

play({
  totalSeen,
  refuse: (move, moves) =>
    moves.map(shapeOf).includes(shapeOf(move)) ? kit.words.tried : undefined,
  draw(moves) {
    const attempts = moves.map((move) => addUp(parse(move)));
    const last = attempts[attempts.length - 1];
    const isOver = last.outcome === "hit" || attempts.length === kit.attempts;
    const outcome = isOver ? end(attempts) : undefined;
    drawAttempts(attempts);
    if (isOver) return outcome;

    const wasOnSubmit = document.activeElement?.id === "submit";
    if (wasOnSubmit) one(`[data-tile="${last.chain.at(-1)}"]`).focus({ preventScroll: true });
    trace([]);
    say(fill(kit.words.misses[attempts.length - 1], last));
  },
});
