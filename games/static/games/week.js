// Keeps who came first at each daily's table, this week and last. The server has ranked them.
import { load, store } from "./browser.js";
import { now } from "./clock.js";

/** @typedef {[address: string, names: string[]]} Result The player's own name is "". */

const DAY = 86_400_000;
const dateOf = (/** @type {string} */ address) => Date.parse(address.slice(-11, -1));

/** How many weeks after today's the date is. Weeks begin on Monday, as 5 January 1970 did. */
function weeksFrom(/** @type {number} */ today, /** @type {number} */ date) {
  const week = (/** @type {number} */ at) => Math.floor((at / DAY - 4) / 7);
  return week(date) - week(today);
}

/** @returns {Result[]} Whatever in storage is not damaged. */
const results = () =>
  Object.entries({ ...load("week") })
    .filter(([, names]) => Array.isArray(names))
    .map(([address, names]) => [address, names.filter((each = 0) => typeof each === "string")]);

/** Stores results, and drops any that is too old. @param {Result[]} some */
function keep(some) {
  const today = now() - new Date().getTimezoneOffset() * 60_000;
  const recent = some.filter(([address]) => Math.abs(weeksFrom(today, dateOf(address))) < 2);
  store("week", recent.length ? Object.fromEntries(recent) : null);
}

/** @param {HTMLElement | null} ranked An element that may have `data-firsts`. */
export const noteFirsts = (ranked) =>
  keep([...results(), ...Object.entries(JSON.parse(ranked?.dataset.firsts || "{}"))]);

/** Names that differ only by case are one person's. Upper case also joins ß and ss. */
export const folded = (/** @type {string} */ name) => name.toUpperCase();

export const removeName = (/** @type {string} */ name) =>
  keep(results().map(([at, names]) => [at, names.filter((each) => folded(each) !== folded(name))]));

/**
 * Each winner's name and wins, by folded name.
 * @param {number} today
 * @param {number} week 0 for this week, and -1 for last.
 */
export function winsIn(today, week) {
  /** @type {Map<string, {name: string, wins: number}>} */
  const people = new Map();
  for (const [address, names] of results().sort()) {
    if (weeksFrom(today, dateOf(address)) !== week) continue;
    for (const [key, name] of new Map(names.map((each) => [folded(each), each])))
      people.set(key, { name, wins: (people.get(key)?.wins ?? 0) + 1 });
  }
  return people;
}
