// Number Grid: draws a round in play, or its hunt, in the markup that the server would have sent.
import { all, fill, on, one } from "./dom.js";
import { encode, join, read } from "./grid/extras.js";
import { drawAttempts, drawResult, list } from "./grid/result.js";
import { seconds } from "./grid/stopwatch.js";
import { addUp, parse, totalSeen, trace, traced } from "./grid/tracing.js";
import { kit, play } from "./moves.js";
import { isOfflinePage } from "./offline.js";
import { announce, say } from "./status.js";
import { gettext } from "./words.js";

/** @typedef {import("./moves.js").Round} Round */

// The server has not seen an offline page's query, so the script reads it.
const asked = new URLSearchParams(isOfflinePage ? location.search : "");
let isHunting = Boolean(one("#submit[name=found]")) || asked.has("hunt");
/** How many hints are shown in the hunt. They are free, and start again for each solution. */
let huntHints = Number(asked.get("hints")) || all("[data-hinted]").length;

const shapeOf = (/** @type {number[]} */ chain) => String([...chain].sort());
const placeOf = (/** @type {number[]} */ chain) =>
  kit.solutions.map(shapeOf).indexOf(shapeOf(chain));

/** @param {Round} round @returns {number[][]} */
function unfound({ moves, extras }) {
  const found = [...read(extras).found, ...moves.map((move) => placeOf(parse(move)))];
  return kit.solutions.filter((/** @type {unknown} */ _, place = 0) => !found.includes(place));
}

/** A tile's row, column and digit, for a screen reader. @param {number} tile */
function nameOf(tile) {
  const place = { row: Math.floor(tile / 4) + 1, column: (tile % 4) + 1 };
  return `${fill(kit.words.tile, place)}: ${one(`[data-tile="${tile}"]`).dataset.digit}`;
}

/** @param {number[]} solution @param {number} count */
function drawHints(solution, count) {
  all("button[data-tile]").forEach((button, tile) => {
    const isHinted = solution.slice(0, count).includes(tile);
    button.ariaLabel = isHinted ? fill(kit.words.hinted, { name: nameOf(tile) }) : nameOf(tile);
    button.toggleAttribute("data-hinted", isHinted);
  });
  const next = count < kit.hints ? count + 1 : 0;
  Object.assign(one("[data-hint]"), { value: next, ariaDisabled: String(!next) });
}

/** @param {number[][]} left */
function drawHunt(left) {
  /** @type {number[][]} */
  const found = kit.solutions.filter((/** @type {number[]} */ each) => !left.includes(each));
  if (!one("#submit[name=found]")) {
    one("#round").innerHTML = fill(kit.hunt, { found: "" });
    one("[data-tile]").focus({ preventScroll: true });
  }
  one("[data-found]").textContent = one("[data-found]").dataset.found = String(found.length);
  list(
    "#solutions",
    found.map((each) => [kit.words.found, each]),
  );
  drawHints(left[0], huntHints);
  trace(traced(), kit.words.hints[huntHints] || kit.words.left[left.length]);
}

/** @param {Round} round */
function draw(round) {
  const attempts = round.moves.map((move) => addUp(parse(move)));
  const [last, extras, left] = [attempts.at(-1), read(round.extras), unfound(round)];
  isHunting &&= last?.outcome === "hit" && !extras.ended && left.length > 0;
  if (isHunting) return void drawHunt(left);
  if (last?.outcome === "hit" || attempts.length === kit.attempts) {
    return drawResult(attempts, extras, left);
  }

  const isNewAttempt = all("#tried li").length < attempts.length;
  const isNewHint = all("[data-hinted]").length < extras.hints;
  if (isNewAttempt && document.activeElement?.id === "submit") {
    one(`[data-tile="${last?.chain.at(-1)}"]`).focus({ preventScroll: true });
  }
  drawAttempts(attempts);
  drawHints(left[0], extras.hints);
  const miss = last && fill(kit.words.misses[attempts.length - 1], last);
  trace(isNewAttempt ? [] : traced(), miss);
  if (isNewHint && !isNewAttempt) say(kit.words.hints[extras.hints]);
}

const round = play({
  draw,
  join,
  totalSeen,
  query: () => (isHunting ? `hunt&hints=${huntHints}` : ""),
  refuse: (move, moves) =>
    moves
      .map(parse)
      .map(shapeOf)
      .includes(shapeOf(parse(move)))
      ? kit.words.tried
      : undefined,
  extrasFor: (move) => (placeOf(parse(move)) < 0 ? "" : encode({ ...read(), seconds: seconds() })),
});

/** @param {Partial<import("./grid/extras.js").Extras>} news */
const add = (news) => round.addExtras(encode({ ...read(), ...news }));

/**
 * Handles a button here, in place of submitting its form.
 * @param {string} selector
 * @param {(value: string) => void} act
 */
const onPress = (selector, act) =>
  on("click", selector, (button, event) => {
    event.preventDefault();
    if (button.ariaDisabled !== "true") act(button.value);
  });

onPress("[data-hint]", (value) => {
  const count = Number(value);
  if (isHunting) {
    huntHints = count;
    round.redraw();
    say(kit.words.hints[count]);
  } else if (add({ hints: count })) return; // Another tab had moved, so no hint was taken.
  announce(`${kit.words.hints[count]} ${nameOf(unfound(round.now())[0][count - 1])}.`);
});

onPress("[data-hunt], #leave-hunt", () => {
  [isHunting, huntHints] = [!isHunting, 0];
  round.redraw();
  scrollTo(0, 0); // The button may have been far below the target.
});

onPress("[name=give_up]", () => {
  add({ ended: true });
  one("#solutions").scrollIntoView();
});

onPress("#submit[name=found]", (move) => {
  const tried = addUp(parse(move));
  if (tried.outcome !== "hit") return say(fill(kit.words.notASolution, tried), true);
  const isNew = unfound(round.now()).map(shapeOf).includes(shapeOf(tried.chain));
  trace([]);
  if (!isNew) return say(kit.words.alreadyFound, true);
  huntHints = 0;
  add({ found: [placeOf(tried.chain)] });
  if (!isHunting) return; // That was the last one, and the result says so.
  one(`[data-tile="${tried.chain.at(-1)}"]`).focus({ preventScroll: true });
  const [found, count] = [one("[data-found]").dataset.found, kit.solutions.length];
  announce(gettext("Found, {found} of {count}.", { found, count }));
});
