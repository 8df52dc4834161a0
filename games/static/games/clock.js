// The time, by the server's clock. The device's only measures how long ago that was read.
import { all } from "./dom.js";

let skew = Date.parse(document.body.dataset.now ?? "") - Date.now() || 0;
export const now = () => Date.now() + skew;

// The device's clock can be reset, and the browser's own stops in sleep. If they part, ask.
const drift = () => Date.now() - performance.now();
let driftWhenRead = drift();
let isAsking = false;

async function ask() {
  isAsking = true;
  try {
    const response = await fetch("/now/", { signal: AbortSignal.timeout(5000) });
    skew = Date.parse((await response.json()).now) - Date.now();
    driftWhenRead = drift();
  } catch {
    driftWhenRead = drift(); // With no signal, sleep is the likelier cause.
  }
  isAsking = false;
}

const secondsUntil = (instant = "") => Math.ceil((Date.parse(instant) - now()) / 1000);
const twoDigits = (/** @type {number} */ n) => String(Math.floor(n) % 60).padStart(2, "0");

/** Moves the countdowns on, and brings out whatever was waiting for an instant that has come. */
function tick() {
  if (isAsking || !document.body.dataset.now) return;
  if (Math.abs(drift() - driftWhenRead) > 5000) return void ask().then(tick);

  for (const timer of all("[data-countdown]")) {
    const left = Math.max(0, secondsUntil(timer.dataset.countdown));
    timer.textContent = `${Math.floor(left / 3600)}:${twoDigits(left / 60)}:${twoDigits(left)}`;
    timer.closest("p")?.toggleAttribute("hidden", !left);
  }
  for (const template of /** @type {HTMLTemplateElement[]} */ (all("template[data-at]"))) {
    if (secondsUntil(template.dataset.at) <= 0) template.replaceWith(template.content);
  }
}

setInterval(tick, 1000);
document.addEventListener("visibilitychange", tick);
