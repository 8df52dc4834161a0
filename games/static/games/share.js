// Share and Copy, for a result, a table or a recovery code. The text is on the page, as the last resort.
import { load, nickname, store } from "./browser.js";
import { on, one } from "./dom.js";
import { note } from "./status.js";
import { gettext } from "./words.js";

const ownText = () => one("[data-share-text], [data-recovery-code]");
let timer = 0;

/** @param {HTMLElement} text */
async function copy(text) {
  clearTimeout(timer);
  try {
    await navigator.clipboard.writeText(text.textContent);
    note("share", gettext("Copied, and ready to paste."));
    timer = setTimeout(note, 4000, "share");
  } catch {
    text.closest("details")?.toggleAttribute("open", true);
    text.scrollIntoView({ block: "center" });
    getSelection()?.selectAllChildren(text);
    note("share", gettext("The text is selected. Please copy it yourself."));
  }
}

/**
 * Whether a share sheet failed only because the player closed it, or has one open already.
 * @param {unknown} error
 */
export const wasCancelled = (error) =>
  error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);

/** Opens the share sheet, or copies where there is none. @param {HTMLElement} text */
async function share(text) {
  try {
    await navigator.share({ text: text.textContent });
  } catch (error) {
    if (!wasCancelled(error)) await copy(text);
  }
}

on("click", "[data-copy]", () => copy(ownText()));
on("click", "[data-share]", () => share(ownText()));
on("click", "[data-send-table]", () => share(one("[data-table-text]")));

// A nickname is offered once, under the buttons. The share goes ahead without it.
on("click", "[data-share]", () => {
  const offer = one(".nickname.offer");
  if (!offer || nickname() || load("offered-nickname")) return;
  offer.toggleAttribute("open", true);
  offer.classList.remove("offer");
  store("offered-nickname", true);
});
