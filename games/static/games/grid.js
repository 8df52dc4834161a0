// Number Grid: traces a chain with no request. Which tiles join, and the words, come with the page.
import { useKeys } from "./keys.js";
import { isWaiting, sendMoves } from "./moves.js";
import { announce, say } from "./status.js";

const LENGTH = 4;
const SIDES = { "-1": "left", 1: "right", "-4": "above", 4: "below" };

const byId = (id) => document.getElementById(id);
const tiles = () => [...document.querySelectorAll("button[data-tile]")];
const words = () => JSON.parse(byId("words").textContent);
const parse = (text) => (text ? text.split("-").map(Number) : []);
/** The submit button's value is the one place where the chain is kept. */
const traced = () => parse(byId("submit").value);
const tileOf = (element) => element?.closest("button[data-tile]")?.dataset.tile;

/** Why this tile cannot be added, as a key of the page's refusals. Null if it can. */
function obstacle(chain, tile) {
  if (!chain.length) return null;
  if (chain.includes(tile)) return "used";
  if (chain.length === LENGTH) return "full";
  const { neighbours, diagonals } = tiles()[chain.at(-1)].dataset;
  const has = (list) => list.split(" ").includes(String(tile));
  if (has(neighbours)) return null;
  return has(diagonals) ? "diagonal" : "far";
}

function draw(chain) {
  tiles().forEach((button, tile) => {
    const place = chain.indexOf(tile);
    const open = !obstacle(chain, tile);
    button.ariaPressed = place >= 0;
    button.ariaDisabled = !open && tile !== chain.at(-1);
    button.classList.toggle("next", open && chain.length > 0);
    button.dataset.joins = place > 0 ? SIDES[chain[place - 1] - tile] : "";
    if (place >= 0) button.dataset.order = place + 1;
    else delete button.dataset.order;
  });
  tiles()[0].parentElement.classList.toggle("tracing", chain.length > 0);
  byId("submit").value = chain.join("-");
  byId("submit").ariaDisabled = chain.length < LENGTH;
  byId("clear").ariaDisabled = !chain.length;

  const address = byId("trace").getAttribute("action");
  byId("total-switch").elements.next.value = `${address}?chain=${chain.join("-")}`;

  const digits = chain.map((tile) => Number(tiles()[tile].dataset.digit));
  byId("sum").textContent = Array.from({ length: LENGTH }, (_, i) => digits[i] ?? "_").join(" + ");
  const prompt = words().prompts[chain.length];
  say(prompt);

  const total = document.querySelector("[data-running-total]");
  if (total) {
    total.textContent = total.dataset.runningTotal = digits.reduce((sum, each) => sum + each, 0);
    announce(`Total ${total.textContent}. ${prompt}`);
    document.cookie = `saw_total=1; path=${address}; max-age=172800; samesite=lax`;
  }
}

function tap(tile) {
  const chain = traced();
  if (tile === chain.at(-1)) return draw(chain.slice(0, -1));
  const refusal = obstacle(chain, tile);
  if (refusal) say(words().refusals[refusal], true);
  else draw([...chain, tile]);
}

/** The tile that a held pointer was last over, and whether it has left the one it came down on. */
let drag = null;

function dragTo(tile) {
  const from = drag.tile;
  if (!drag.moved && from !== traced().at(-1)) {
    draw(obstacle(traced(), from) ? [from] : [...traced(), from]);
  }
  drag = { tile, moved: true };
  if (tile === traced().at(-2)) draw(traced().slice(0, -1));
  else if (tile !== traced().at(-1)) tap(tile);
}

document.addEventListener("pointerdown", (event) => {
  const tile = tileOf(event.target);
  drag = tile && event.isPrimary && !event.button ? { tile: Number(tile), moved: false } : null;
});

document.addEventListener("pointermove", (event) => {
  if (!drag || !event.buttons || isWaiting()) return;
  const tile = tileOf(document.elementFromPoint(event.clientX, event.clientY));
  if (tile && Number(tile) !== drag.tile) dragTo(Number(tile));
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[form=trace], [data-submit]");
  if (!button) return;
  if (button.id === "submit") {
    if (!isWaiting() && traced().length < LENGTH) say("Pick four tiles first.", true);
    return;
  }
  event.preventDefault();
  const byPointer = event.detail > 0;
  if (isWaiting() || (byPointer && drag?.moved)) return;
  if (button.id === "clear") return draw([]);

  const before = traced().length;
  tap(Number(button.value));
  if (!byPointer && before < LENGTH && traced().length === LENGTH) byId("submit").focus();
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
  tiles()[traced().at(-1)].focus({ preventScroll: true });
  for (const button of [...tiles(), byId("clear"), byId("submit")]) button.ariaDisabled = true;
});
