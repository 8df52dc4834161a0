// Lets the player trace a chain with no request. The page says which tiles join, and has the words.
import { boardAt, remember } from "../boards.js";
import { all, fill, on, one } from "../dom.js";
import { useKeys } from "../keys.js";
import { address, kit, preference } from "../moves.js";
import { isOfflinePage } from "../offline.js";
import { prefer } from "../preferences.js";
import { lineOf } from "../record.js";
import { announce, say } from "../status.js";
import { usePointer } from "./pointer.js";
import { gettext } from "../words.js";

const LENGTH = 4;
/** @type {Record<number, string>} */
const SIDES = { "-1": "left", 1: "right", "-4": "above", 4: "below" };

const tiles = () => all("button[data-tile]");
export const parse = (/** @type {string} */ text) => (text ? text.split("-").map(Number) : []);
/** The submit button's value is the one place where the chain is kept. */
export const traced = () => parse(one("#submit").getAttribute("value") ?? "");

const isHidden = () => preference("hide_total") === "1";
let hasPeeked = false;

/** Whether the total of any tiles was in view before the round ended. */
export function totalSeen() {
  hasPeeked ||= Boolean(one("#submit[name=move]")) && !isHidden() && traced().length > 0;
  const noted = kit.totalSeen || boardAt(address).totalSeen || lineOf(address)?.[5].includes("t");
  return hasPeeked || Boolean(noted);
}

/** Totals a chain, and compares that with the target. @param {number[]} chain */
export function addUp(chain) {
  const digits = chain.map((tile) => Number(one(`[data-tile="${tile}"]`).dataset.digit));
  const total = digits.reduce((sum, each) => sum + each, 0);
  const miss = total - Number(one("[data-target]").dataset.target);
  const [below, level] = chain.length === LENGTH ? ["under", "hit"] : ["short", "early"];
  const outcome = miss > 0 ? "over" : miss ? below : level;
  const gap = fill(kit.words.gaps[outcome], { by: Math.abs(miss) });
  return { chain, sum: digits.join(" + "), total, outcome, gap };
}

/** Numbers and joins a chain's tiles on any board. @param {HTMLElement} board @param {number[]} chain */
export function mark(board, chain) {
  all(".tile", board).forEach(({ dataset }, tile) => {
    const place = chain.indexOf(tile);
    delete dataset.order;
    delete dataset.joins;
    if (place < 0) return;
    Object.assign(dataset, { order: place + 1, joins: SIDES[chain[place - 1] - tile] ?? "" });
  });
  board.classList.toggle("tracing", chain.length > 0);
}

/**
 * Why this tile cannot be added, as a key of the kit's refusals. Null if it can.
 * @param {number[]} chain
 * @param {number} tile
 */
function obstacle(chain, tile) {
  if (!chain.length) return null;
  if (chain.includes(tile)) return "used";
  if (chain.length === LENGTH) return "full";
  const { neighbours, diagonals } = tiles()[chain[chain.length - 1]].dataset;
  const has = (list = "") => list.split(" ").includes(String(tile));
  if (has(neighbours)) return null;
  return has(diagonals) ? "diagonal" : "far";
}

/** @param {number[]} chain @param {string} [idle] The message while no chain is begun. */
export function trace(chain, idle = kit.words.prompts[0]) {
  mark(one(".play .tiles"), chain);
  tiles().forEach((button, tile) => {
    const open = !obstacle(chain, tile);
    button.ariaPressed = String(chain.includes(tile));
    button.ariaDisabled = String(!open && tile !== chain.at(-1));
    button.classList.toggle("next", open && chain.length > 0);
  });
  one("#submit").setAttribute("value", chain.join("-"));
  one("#submit").ariaDisabled = String(chain.length < LENGTH);
  one("#clear").ariaDisabled = String(!chain.length);

  const { sum, total, outcome, gap } = addUp(chain);
  const isMiss = !isHidden() && !["hit", "short"].includes(outcome);
  const next = isMiss ? kit.words.wouldMiss : kit.words.prompts[chain.length];
  const prompt = chain.length ? next : idle;
  one("#sum").textContent = chain.length > 1 ? `${sum} =` : gettext("Total");
  one("#total").textContent = isHidden() ? "?" : String(total);
  one("#gap").textContent = isHidden() ? "" : `· ${gap}`;
  one("#submit").classList.toggle("primary", !isMiss);
  say(prompt);
  if (isHidden()) return void delete one("#total").dataset.runningTotal;

  one("#total").dataset.runningTotal = String(total);
  announce(gettext("Total {total}, {gap}.", { total, gap }) + ` ${prompt}`);
  if (!chain.length || !one("#submit[name=move]")) return;
  hasPeeked = true;
  remember(address, { totalSeen: true });
  document.cookie = `saw_total=1; path=${address}; max-age=172800; samesite=lax`;
}

/** @param {number} tile */
function tap(tile) {
  const chain = traced();
  if (tile === chain.at(-1)) return trace(chain.slice(0, -1));
  const refusal = obstacle(chain, tile);
  if (refusal) say(kit.words.refusals[refusal], true);
  else trace([...chain, tile]);
}

/** @param {boolean} isSo */
function hideTotal(isSo) {
  const [hide, show] = all("#total-switch button");
  [hide.hidden, show.hidden] = [isSo, !isSo];
  trace(traced());
}

usePointer({
  onTap: tap,
  onDragFrom(tile) {
    if (tile !== traced().at(-1)) trace(obstacle(traced(), tile) ? [tile] : [...traced(), tile]);
  },
  onDragTo(tile) {
    if (tile === traced().at(-2)) trace(traced().slice(0, -1));
    else if (tile !== traced().at(-1)) tap(tile);
  },
});

useKeys({
  cells: tiles,
  entry: () => tiles()[traced().at(-1) ?? 0],
  onKey(key) {
    if (!["Backspace", "Escape"].includes(key) || !traced().length) return false;
    const chain = key === "Backspace" ? traced().slice(0, -1) : [];
    tiles()[chain.at(-1) ?? traced()[0]].focus();
    trace(chain);
    return true;
  },
});

on("click", "button[data-tile]", (button, { detail: byPointer }) => {
  if (button.dataset.order === String(LENGTH) && !byPointer) one("#submit").focus();
});

on("click", "#clear", (_, event) => {
  event.preventDefault();
  if (traced().length) trace([]);
});

on(
  "click",
  "#submit",
  () => traced().length < LENGTH && say(gettext("Pick four tiles first."), true),
);

on("click", "#total-switch button", ({ name, value }, event) => {
  event.preventDefault();
  prefer(name, value);
  kit.preferences[name] = value;
  hideTotal(value === "1");
  one("#total-switch button:not([hidden])").focus();
});

if (isOfflinePage && kit && isHidden()) hideTotal(true);
