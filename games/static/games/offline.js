// The service worker, and the pages that it keeps: each holds a week, of which this picks the day.
import { boardAt } from "./boards.js";
import { load } from "./browser.js";
import { now, tick } from "./clock.js";
import { all, one } from "./dom.js";
import { lineOf } from "./record.js";

const MINUTE = 60_000;
const weeks = all("[data-week]");

/** Whether this page came from the worker, and so was made for nobody in particular. */
export const isKept = weeks.length > 0;

/** The player's, as the server would have it. */
export const zone = () =>
  load("preferences")?.chosen_zone ||
  (isKept ? Intl.DateTimeFormat().resolvedOptions().timeZone : one("#round")?.dataset.zone);

/** The date at an instant, as `2026-03-14`. @param {number} instant @param {string} timeZone */
function dayAt(instant, timeZone) {
  try {
    return new Date(instant).toLocaleDateString("sv", { timeZone });
  } catch {
    return dayAt(instant, "UTC");
  }
}

/** The first instant after a date. Every zone's midnight is on a quarter hour. */
function endOf(/** @type {string} */ day, /** @type {string} */ timeZone) {
  let instant = Date.parse(day);
  while (dayAt(instant, timeZone) <= day) instant += 15 * MINUTE;
  return instant;
}

const spell = (/** @type {number} */ instant) =>
  new Date(instant).toISOString().replace(".000", "");

/** The date that this address shows. A round that is begun stays while it can still count. */
function dayToShow(/** @type {DOMStringMap} */ { week, grace }, /** @type {string} */ timeZone) {
  const [today, lately] = [0, Number(grace) * 1000].map((ago) => dayAt(now() - ago, timeZone));
  const named = location.pathname.match(/\d{4}-\d\d-\d\d/)?.[0];
  if (named) return named <= today ? named : "";
  const address = `${week}${lately}/`;
  const isBegun = (boardAt(address).state ?? (lineOf(address)?.[4] === "" && "begun")) === "begun";
  return isBegun && location.search !== "?new" ? lately : today;
}

/** Puts one day in the week's place. Returns whether the week had it. @param {HTMLElement} week */
function unfold(week) {
  const timeZone = "followsPlayer" in week.dataset ? zone() : "UTC";
  const day = dayToShow(week.dataset, timeZone);
  const page = one(`template[data-day="${day}"]`, week);
  if (!page) return false;
  const [made, real] = ["UTC", timeZone].map((each) => endOf(day, each));
  // It was made for UTC, so every instant in it moves by the same amount.
  const shifted = (/** @type {string} */ instant) => spell(Date.parse(instant) + real - made);
  week.outerHTML = page.innerHTML.replace(/[\d-]{10}T[\d:]{8}Z/g, shifted);
  if (location.search === "?new") history.replaceState(null, "", `${week.dataset.week}${day}/`);
  return true;
}

// The worker waits longer for `?online`, and then says that a signal is needed.
if (!weeks.every(unfold)) location.replace(`${location.pathname}?online`);
if (isKept) tick();
if (location.search === "?online") history.replaceState(null, "", location.pathname);

async function tendWorker() {
  const { worker } = document.documentElement.dataset;
  if (worker) return navigator.serviceWorker.register(worker);
  for (const each of await navigator.serviceWorker.getRegistrations()) await each.unregister();
  for (const name of await caches.keys()) await caches.delete(name);
}

// Plain HTTP has no workers, and a private window may refuse them. Play is the same without.
addEventListener("load", () => isKept || tendWorker().catch(() => {}));
