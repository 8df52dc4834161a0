// Finds a time zone by any part of its city's or country's name.
import { all, on, one } from "../dom.js";

const MOST_SHOWN = 6;

/** Lower case, and without accents: "São" finds Sao Paulo. */
const plain = (/** @type {string} */ text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("_", " ");

/** @param {HTMLOptionElement} option */
function choiceOf({ value, text }) {
  const button = document.createElement("button");
  return Object.assign(button, { type: "button", className: "button", value, textContent: text });
}

on("input", "#place", ({ value }) => {
  const words = plain(value).match(/[a-z]+/g) ?? [];
  const options = /** @type {HTMLOptionElement[]} */ (all("#zone optgroup option"));
  const found = options.filter((option) => {
    const names = plain(`${option.text} ${option.value}`).match(/[a-z]+/g) ?? [];
    return words.every((word) => names.some((name) => name.startsWith(word)));
  });
  /** @type {(HTMLElement | string)[]} */
  const shown = found.slice(0, MOST_SHOWN).map(choiceOf);
  if (!found.length) shown.push("Not listed. Try your country, or its largest city.");
  if (found.length > MOST_SHOWN) shown.push("There are more in the list, or keep typing.");
  one("#places").replaceChildren(...(words.length ? shown : []));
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
