// The home page: updates each card with moves that the server has not had yet.
import { copiedMoves, copiesOf, remember } from "./boards.js";
import { all, fill, one } from "./dom.js";
import "./family.js";
import { isOfflinePage } from "./offline.js";
import { waiting } from "./outbox.js";
import { extend } from "./reconcile.js";
import { lineOf } from "./record.js";
import "./share.js";
import "./site.js";

/** A day's state, from the remembered board or else from the browser's copy. */
function known(/** @type {string} */ address, /** @type {number} */ cells, wins = "") {
  const line = lineOf(address);
  const moves = extend(copiedMoves(address, cells), copiesOf(address)).length;
  const over = copiesOf(address).find(({ state = "open" }) => !["open", "begun"].includes(state));
  if (over) return { moves, mark: over.mark, state: over.state };
  if (line?.[4]) {
    const isLost = wins && !wins.includes([...line[2].slice(-cells)].sort().join(""));
    return { moves, mark: "", state: !line[5].includes("c") ? "late" : isLost ? "lost" : "played" };
  }
  const isBegun = line || moves || copiesOf(address).some(({ extras }) => extras);
  return { moves, mark: "", state: isBegun ? "begun" : "open" };
}

for (const card of all(".game-card")) {
  const words = JSON.parse(card.dataset.words ?? "");
  const button = one("[data-leads-to]", card);

  for (const day of all(".week li", card)) {
    const { address = "", weekday, mark, winning } = day.dataset;
    if (!isOfflinePage && !waiting(address).length) {
      if (day.classList[0] !== "open") remember(address, { state: day.classList[0], mark });
      continue;
    }
    const {
      state = "open",
      moves,
      mark: result,
    } = known(address, Number(card.dataset.cells), winning);
    day.className = `${state} day`;
    one(".unseen", day).textContent = `${weekday}: ${words.states[state]}`;

    if (address !== button.dataset.leadsTo || state === "open") continue;
    const begun = moves ? words.begun : words.hinted;
    const label = state === "begun" ? begun : result ? words.marked : words.finished;
    one("span", button).textContent = fill(label, { mark: result, number: moves + 1 });
    button.classList.toggle("primary", state === "begun");
    card.classList.toggle("done", state !== "begun");
  }
}

if (!one(".game-card:not(.done)")) {
  (one("h1 [data-until]") ?? one("h1")).textContent = one("[data-done]").dataset.done ?? "";
}

if (isOfflinePage) addEventListener("online", () => location.reload());
