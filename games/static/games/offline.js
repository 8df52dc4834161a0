// Registers the service worker. On an offline page, which holds a week of puzzles, it picks the day.
import { boardAt } from "./boards.js";
import { load } from "./browser.js";
import { now, tick } from "./clock.js";
import { all, one } from "./dom.js";
import { lineOf } from "./record.js";
import { keepSeats } from "./seats.js";
import { shifted, zoneAfterPage } from "./zone.js";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const weeks = all("[data-days]");

/** Whether this page came from the service worker, and so knows nothing about the player. */
export const isOfflinePage = weeks.length > 0;

/** The player's time zone, as the server would work it out. */
export const zone = () =>
  load("preferences")?.chosen_zone ||
  zoneAfterPage ||
  (isOfflinePage ? Intl.DateTimeFormat().resolvedOptions().timeZone : one("#round")?.dataset.zone);

/**
 * Replaces a week of templates with the right day's markup. Returns whether the week had that day.
 * @param {HTMLElement} week
 */
function unfold(week) {
  const { days: address = "", grace, midnights = "" } = week.dataset;
  const pages = all("template[data-day]", week);
  /** @type {[number[], string[]][]} From the site's zone data: the browser's may be old. */
  const table = JSON.parse(midnights);
  const [offsets] = table.find(([, zones]) => zones.includes(zone())) ?? table[0];
  const start = Date.parse(pages[0].dataset.day ?? "");
  const midnight = (/** @type {number} */ place) => start + place * DAY + offsets[place] * MINUTE;
  /** The index in the week of an instant's date. It may be outside the week. */
  const placeAt = (/** @type {number} */ instant) =>
    offsets.filter((_, place) => midnight(place) <= instant).length - 1;

  let place = placeAt(now());
  const named = pages.findIndex((each) => location.pathname === `${address}${each.dataset.day}/`);
  // A round that is begun stays at the game's own address while it can still count.
  const lately = placeAt(now() - Number(grace) * 1000);
  const earlier = `${address}${pages[lately]?.dataset.day}/`;
  const state = boardAt(earlier).state ?? "open";
  const isOver = lineOf(earlier)?.[4] || !["open", "begun"].includes(state);
  const isBegun = !isOver && (state === "begun" || lineOf(earlier));
  const hasPlayed =
    isBegun || (lineOf(address)?.[1] ?? "never") < (pages[place]?.dataset.day ?? "");
  const lastChance = lately < place && !isOver && hasPlayed && place;
  if (named > place) return false;
  if (named >= 0) place = named;
  else if (isBegun && location.search !== "?new") place = lately;
  if (!pages[place]) return false;

  // The page was made for UTC, so every instant in it moves by the same amount.
  week.innerHTML = shifted(pages[place].innerHTML, offsets[place + 1] * MINUTE);
  if (place === lastChance) {
    const link = one(".last-chance", week);
    link.hidden = false;
    link.dataset.until = new Date(midnight(place) + Number(grace) * 1000).toISOString();
  }
  week.replaceWith(...week.childNodes);
  if (location.search === "?new")
    history.replaceState(null, "", `${address}${pages[place].dataset.day}/`);
  return true;
}

if (isOfflinePage || one("[data-no-signal]")) keepSeats();
// The worker waits longer for `?online`, and then says that a signal is needed.
if (!weeks.every(unfold)) location.replace(`${location.pathname}?online`);
if (isOfflinePage) tick();
if (location.search === "?online") history.replaceState(null, "", location.pathname);

async function updateWorker() {
  const { worker } = document.documentElement.dataset;
  if (worker) return navigator.serviceWorker.register(worker);
  for (const each of await navigator.serviceWorker.getRegistrations()) await each.unregister();
  for (const name of await caches.keys()) await caches.delete(name);
}

// Plain HTTP has no workers, and a private window may refuse them. Play is the same without.
addEventListener("load", () => isOfflinePage || updateWorker().catch(() => {}));
