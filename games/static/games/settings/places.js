// Finds a time zone by any part of its city's or country's name.
import { all, on, one } from "../dom.js";
import { gettext } from "../words.js";

const MOST_SHOWN = 6;

/** In lower case, and without accents: "São" finds Sao Paulo. */
const wordsIn = (/** @type {string} */ text) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/**
 * Scores a zone against the search, or 0. Whole words rank first, so "India" is not Indiana.
 * @param {HTMLOptionElement} option
 * @param {string[]} words
 */
function fit({ text, value, dataset: { also = "" } }, words) {
  const names = wordsIn(`${text} ${value} ${also}`);
  if (!words.every((word) => names.some((name) => name.startsWith(word)))) return 0;
  return 2 * words.filter((word) => names.includes(word)).length + (also ? 2 : 1);
}

/** @param {HTMLOptionElement} option */
function choiceOf({ value, text }) {
  const button = document.createElement("button");
  return Object.assign(button, { type: "button", className: "button", value, textContent: text });
}

on("input", "#place", ({ value }) => {
  const words = wordsIn(value);
  const options = /** @type {HTMLOptionElement[]} */ (all("#zone optgroup option"));
  const found = options
    .map((option) => ({ option, score: fit(option, words) }))
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score);
  /** @type {(HTMLElement | string)[]} */
  const shown = found.slice(0, MOST_SHOWN).map(({ option }) => choiceOf(option));
  if (!found.length) shown.push(gettext("Not listed. Try your country or its largest city."));
  if (found.length > MOST_SHOWN) shown.push(gettext("There are more in the list, or keep typing."));
  one("#places").replaceChildren(...(words.length ? shown : []));
  one("#places").scrollIntoView({ block: "nearest" });
});

on("keydown", "#place", (_, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  one("#places button")?.click();
});

on("click", "#places button", ({ value }) => {
  Object.assign(one("#zone"), { value }).dispatchEvent(new Event("change", { bubbles: true }));
  Object.assign(one("#place"), { value: "" });
  one("#places").replaceChildren();
  one("#zone").focus();
});
