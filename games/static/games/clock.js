// Tells the server's time. The device's clock only measures how long ago that was last read.
import { load, store } from "./browser.js";
import { all } from "./dom.js";

let skew = Number(load("skew")) || 0;
/** How many milliseconds the server's clock is ahead of the device's. */
export const lead = () => skew;
export const now = () => Date.now() + skew;

/** Stores how far the clocks differ, for offline pages. Two seconds or less is just latency. */
function setBy(/** @type {string} */ instant) {
  const ahead = Date.parse(instant) - Date.now();
  skew = Math.abs(ahead) > 2000 ? ahead : 0;
  store("skew", skew || null);
}

if (document.body.dataset.now) setBy(document.body.dataset.now);

// Date can be reset, and performance.now() stops in sleep. If the two diverge, ask the server.
const drift = () => Date.now() - performance.now();
let lastDrift = drift();
const hasDrifted = () => Math.abs(drift() - lastDrift) > 5000;
let isAsking = false;
// An offline page or a guide does not carry the server's time.
let isInDoubt = !document.body.dataset.now;

/** Reads the server's clock. Resolves to whether the server answered. */
export async function ask() {
  isAsking = true;
  try {
    const response = await fetch("/now/", { signal: AbortSignal.timeout(5000) });
    setBy((await response.json()).now);
    isInDoubt = false;
  } catch {
    isInDoubt = true; // Until there is a signal, assume that the device was asleep.
  }
  lastDrift = drift();
  isAsking = false;
  return !isInDoubt;
}

const secondsUntil = (instant = "") => Math.ceil((Date.parse(instant) - now()) / 1000);
const twoDigits = (/** @type {number} */ n) => String(Math.floor(n) % 60).padStart(2, "0");

/** Updates countdowns, shows each `<template data-at>` and removes each `data-until`, when due. */
export function tick() {
  if (isAsking) return;
  if (hasDrifted()) return void ask().then(tick);

  for (const timer of all("[data-countdown]")) {
    const left = Math.max(0, secondsUntil(timer.dataset.countdown));
    timer.textContent = `${Math.floor(left / 3600)}:${twoDigits(left / 60)}:${twoDigits(left)}`;
    timer.closest("p")?.toggleAttribute("hidden", !left);
  }
  for (const template of /** @type {HTMLTemplateElement[]} */ (all("template[data-at]"))) {
    if (secondsUntil(template.dataset.at) <= 0) template.replaceWith(template.content);
  }
  for (const each of all("[data-until]")) if (secondsUntil(each.dataset.until) <= 0) each.remove();
}

/** Resolves once the clock has been checked, if there was reason to. */
export const settled = async () => (isInDoubt || hasDrifted()) && (await ask());

setInterval(tick, 1000);
document.addEventListener("visibilitychange", tick);
