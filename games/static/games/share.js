// Share and Copy, for a result, a table or a recovery code. The text is on the page, as the last resort.
import { on, one } from "./dom.js";
import { takeNickname } from "./nickname.js";
import { tokensAt } from "./seats.js";
import { note } from "./status.js";
import { gettext } from "./words.js";

let timer = 0;

/** @param {HTMLElement} shown */
async function copy(shown, text = shown.textContent) {
  clearTimeout(timer);
  try {
    await navigator.clipboard.writeText(text);
    note("share", gettext("Copied, and ready to paste."));
    timer = setTimeout(note, 4000, "share");
  } catch {
    shown.closest("details")?.toggleAttribute("open", true);
    shown.scrollIntoView({ block: "center" });
    getSelection()?.selectAllChildren(shown);
    note("share", gettext("The text is selected. Please copy it yourself."));
  }
}

/**
 * Whether a share sheet failed only because the player closed it, or has one open already.
 * @param {unknown} error
 */
export const wasCancelled = (error) =>
  error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);

/**
 * Opens the share sheet, or copies where there is none.
 * @param {HTMLElement} shown
 * @param {string[]} seats Tokens that the link at the end of the text must have.
 */
async function share(shown, seats = []) {
  if (!takeNickname()) return;
  const text = [
    shown.textContent,
    ...seats.filter((each) => !shown.textContent.includes(each)),
  ].join("-");
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!wasCancelled(error)) await copy(shown, text);
  }
}

on("click", "[data-copy]", () => copy(one("[data-recovery-code]")));
on("click", "[data-share-mine]", () => share(one("[data-share-text]")));
on("click", "[data-share]", () => {
  // A round's link also carries any seats that the server had not ranked when it made the text.
  const puzzle = one("#round:not([data-match] *)")?.dataset.puzzle;
  return share(
    one("[data-table-text]") ?? one("[data-share-text]"),
    puzzle ? tokensAt(puzzle) : [],
  );
});
