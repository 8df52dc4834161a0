// Number Grid: traces a chain with no request. Which tiles join, and the words, come with the page.
import { all, fill, on, one } from "./dom.js";
import { usePointer } from "./grid/pointer.js";
import { useKeys } from "./keys.js";
import { isWaiting, sendMoves } from "./moves.js";
import { prefer } from "./preferences.js";
import { announce, say } from "./status.js";

const LENGTH = 4;
/** @type {Record<number, string>} */
const SIDES = { "-1": "left", 1: "right", "-4": "above", 4: "below" };

const tiles = () => all("button[data-tile]");
const words = () => JSON.parse(one("#words").textContent);
const parse = (/** @type {string} */ text) => (text ? text.split("-").map(Number) : []);
/** The submit button's value is the one place where the chain is kept. */
const traced = () => parse(one("#submit").getAttribute("value") ?? "");

/**
 * Why this tile cannot be added, as a key of the page's refusals. Null if it can.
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

/** @param {number[]} chain */
function draw(chain) {
  tiles().forEach((button, tile) => {
    const place = chain.indexOf(tile);
    const open = !obstacle(chain, tile);
    button.ariaPressed = String(place >= 0);
    button.ariaDisabled = String(!open && tile !== chain.at(-1));
    button.classList.toggle("next", open && chain.length > 0);
    button.dataset.joins = place > 0 ? SIDES[chain[place - 1] - tile] : "";
    if (place >= 0) button.dataset.order = String(place + 1);
    else delete button.dataset.order;
  });
  one(".play .tiles").classList.toggle("tracing", chain.length > 0);
  one("#submit").setAttribute("value", chain.join("-"));
  one("#submit").ariaDisabled = String(chain.length < LENGTH);
  one("#clear").ariaDisabled = String(!chain.length);

  const digits = chain.map((tile) => Number(tiles()[tile].dataset.digit));
  const total = digits.reduce((sum, each) => sum + each, 0);
  const miss = total - Number(one("[data-target]").dataset.target);
  const [hidden, isWhole] = [one("#total-shown").hidden, chain.length === LENGTH];
  const [below, level] = isWhole ? ["under", "hit"] : ["short", "early"];
  const gap = fill(words().gaps[miss > 0 ? "over" : miss ? below : level], { by: Math.abs(miss) });
  one("#sum").textContent = chain.length ? `${digits.join(" + ")} =` : "Total";
  one("#total").textContent = hidden ? "?" : String(total);
  one("#gap").textContent = hidden ? "" : `· ${gap}`;

  const isMiss = isWhole && !hidden && miss !== 0;
  const prompt = isMiss ? words().wouldMiss : words().prompts[chain.length];
  one("#submit").classList.toggle("primary", !isMiss);
  say(prompt);
  if (hidden) return void delete one("#total").dataset.runningTotal;
  one("#total").dataset.runningTotal = String(total);
  announce(`Total ${total}, ${gap}. ${prompt}`);
  const path = one("#round").dataset.address;
  if (chain.length) document.cookie = `saw_total=1; path=${path}; max-age=172800; samesite=lax`;
}

/** @param {number} tile */
function tap(tile) {
  if (isWaiting()) return;
  const chain = traced();
  if (tile === chain.at(-1)) return draw(chain.slice(0, -1));
  const refusal = obstacle(chain, tile);
  if (refusal) say(words().refusals[refusal], true);
  else draw([...chain, tile]);
}

usePointer({
  onTap: tap,
  onDragFrom(tile) {
    if (isWaiting() || tile === traced().at(-1)) return;
    draw(obstacle(traced(), tile) ? [tile] : [...traced(), tile]);
  },
  onDragTo(tile) {
    if (tile === traced().at(-2)) tap(Number(traced().at(-1)));
    else if (tile !== traced().at(-1)) tap(tile);
  },
});

on("click", "button[data-tile]", (button, { detail: byPointer }) => {
  const completes = traced().length === LENGTH && button.dataset.order === String(LENGTH);
  if (completes && !byPointer) one("#submit").focus();
});

on("click", "#clear", (_, event) => {
  event.preventDefault();
  if (!isWaiting() && traced().length) draw([]);
});

on("click", "#submit", () => {
  if (!isWaiting() && traced().length < LENGTH) say("Pick four tiles first.", true);
});

on("click", "#total-switch button", ({ name, value }, event) => {
  event.preventDefault();
  prefer(name, value);
  one("#total-shown").hidden = value === "1";
  one("#total-hidden").hidden = value !== "1";
  one("#total-switch .spread:not([hidden]) button").focus();
  if (!isWaiting()) draw(traced());
});

useKeys({
  cells: tiles,
  entry: () => tiles()[traced().at(-1) ?? 0],
  onKey(key) {
    if (!["Backspace", "Escape"].includes(key) || isWaiting() || !traced().length) return false;
    const chain = key === "Backspace" ? traced().slice(0, -1) : [];
    tiles()[chain.at(-1) ?? traced()[0]].focus();
    draw(chain);
    return true;
  },
});

sendMoves((move) => {
  draw(parse(move));
  say("Checking…");
  tiles()[parse(move)[LENGTH - 1]].focus({ preventScroll: true });
  for (const button of [...tiles(), one("#clear"), one("#submit")]) button.ariaDisabled = "true";
});
