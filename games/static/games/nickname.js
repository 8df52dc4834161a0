// The field before a share button. What is typed there goes into the very next link, signal or not.
import { all, fill, on, one } from "./dom.js";
import { prefer } from "./preferences.js";
import { renamed } from "./token.js";
import { gettext } from "./words.js";

/** Saves the field, even if empty, and names the page's texts. Returns false if it is no name. */
export function takeNickname() {
  /** @type {HTMLInputElement} */
  const field = one("[data-nickname] #nickname");
  if (!field) return true;
  if (!field.reportValidity()) return false;
  const name = field.value.trim();
  prefer("nickname", name);
  for (const shown of all("[data-share-text], [data-table-text]")) {
    const text = fill(shown.dataset.pattern ?? shown.textContent, { name: name || gettext("Me") });
    shown.textContent = text.replace(/\S+$/, (link) => renamed(link, name));
  }
  return true;
}

on("change", "[data-nickname]", ({ nickname }) => nickname.validity.valid && takeNickname());
on("submit", "[data-nickname]", (_, event) => {
  event.preventDefault();
  one("[data-share]").focus();
});
