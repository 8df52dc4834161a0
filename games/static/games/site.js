// On every personal page: the browser's copy of the record, unsent moves and the countdowns.
import { sendLeftovers } from "./outbox.js";
import { restored } from "./record.js";

const ownBoard = document.getElementById("move")?.getAttribute("action");
restored.then(async () => {
  const moved = "sync" in document.body.dataset && (await sendLeftovers(ownBoard));
  if (moved && !ownBoard) location.reload();
});

// The server's clock decides. The device's only measures how long the page has been open.
const skew = Date.parse(document.body.dataset.now) - Date.now();
const secondsUntil = (instant) => Math.ceil((Date.parse(instant) - Date.now() - skew) / 1000);
const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");

function tick() {
  for (const timer of document.querySelectorAll("[data-countdown]")) {
    const left = Math.max(0, secondsUntil(timer.dataset.countdown));
    timer.textContent = `${Math.floor(left / 3600)}:${twoDigits(left / 60)}:${twoDigits(left)}`;
    timer.parentElement.hidden = !left;
  }
  for (const template of document.querySelectorAll("template[data-at]")) {
    if (secondsUntil(template.dataset.at) <= 0) template.replaceWith(template.content);
  }
}

setInterval(tick, 1000);
document.addEventListener("visibilitychange", tick);

// Back leads to the board that was left unfinished, even if this address has a new puzzle by now.
// A page that it brings out of memory may be stale, so that is fetched again too.
addEventListener("pageshow", ({ persisted }) => {
  const left = history.state?.unfinished;
  const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (left && (persisted || (cameBack && left !== ownBoard))) location.replace(left);
  else if (persisted) location.reload();
});
