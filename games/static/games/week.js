// Keeps who came first at each daily's table, this week and last. The server has ranked them.
import { load, store } from "./browser.js";
import { now } from "./clock.js";

/**
 * A puzzle's address, its table's size, and its winners. The player's own name is "".
 * @typedef {[string, {seats: number, names: string[]}]} Result
 */

const DAY = 86_400_000;
const dateOf = (/** @type {string} */ address) => Date.parse(address.slice(-11, -1));

/** How many weeks after today's the date is. Weeks begin on Monday, as 5 January 1970 did. */
function weeksFrom(/** @type {number} */ today, /** @type {number} */ date) {
  const week = (/** @type {number} */ at) => Math.floor((at / DAY - 4) / 7);
  return week(date) - week(today);
}

/** The week, for as long as this page lasts, where the browser stores nothing. */
let held = {};

/** @returns {Result[]} Whatever in storage is not damaged. */
const results = () =>
  Object.entries({ ...(load("week") ?? held) })
    .filter(([, result]) => Array.isArray(result?.names))
    .map(([address, { seats, names }]) => [
      address,
      { seats: Number(seats) || 0, names: names.filter((each = 0) => typeof each === "string") },
    ]);

/** Stores results, and drops any that is too old. @param {Result[]} some */
function keep(some) {
  const today = now() - new Date().getTimezoneOffset() * 60_000;
  const recent = some.filter(([address]) => Math.abs(weeksFrom(today, dateOf(address))) < 2);
  const week = Object.fromEntries(recent);
  held = store("week", recent.length ? week : null) ? {} : week;
}

/**
 * A smaller table changes nothing: it comes from an old link, after the rest have been forgotten.
 * @param {HTMLElement | null} ranked An element that may have `data-firsts`.
 */
export function noteFirsts(ranked) {
  const all = [...results(), ...Object.entries(JSON.parse(ranked?.dataset.firsts || "{}"))];
  keep(all.sort((a, b) => a[1].seats - b[1].seats));
}

/** Names that differ only by case are one person's. Upper case also joins ß and ss. */
export const folded = (/** @type {string} */ name) => name.toUpperCase();

/** @param {string} name */
export function removeName(name) {
  const all = results();
  for (const [, result] of all)
    result.names = result.names.filter((each) => folded(each) !== folded(name));
  keep(all);
}

/**
 * Each winner's name and wins, by folded name.
 * @param {number} today
 * @param {number} week 0 for this week, and -1 for last.
 */
export function winsIn(today, week) {
  /** @type {Map<string, {name: string, wins: number}>} */
  const people = new Map();
  for (const [address, { names }] of results().sort()) {
    if (weeksFrom(today, dateOf(address)) !== week) continue;
    for (const [key, name] of new Map(names.map((each) => [folded(each), each])))
      people.set(key, { name, wins: (people.get(key)?.wins ?? 0) + 1 });
  }
  return people;
}
