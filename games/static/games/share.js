// Share and Copy, for a result or a recovery code. The text is on the page, as the last resort.
import { on, one } from "./dom.js";
import { note } from "./status.js";

const text = () => one("[data-share-text], [data-recovery-code]");
let timer = 0;

async function copy() {
  clearTimeout(timer);
  try {
    await navigator.clipboard.writeText(text().textContent);
    note("share", "Copied, and ready to paste.");
    timer = setTimeout(note, 4000, "share");
  } catch {
    text().closest("details")?.toggleAttribute("open", true);
    text().scrollIntoView({ block: "center" });
    getSelection()?.selectAllChildren(text());
    note("share", "This browser will not copy for us. The text is selected: copy it from there.");
  }
}

/**
 * Whether a share sheet failed only because the player closed it, or has one open already.
 * @param {unknown} error
 */
export const wasCancelled = (error) =>
  error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);

on("click", "[data-copy]", copy);
on("click", "[data-share]", async () => {
  try {
    await navigator.share({ text: text().textContent });
  } catch (error) {
    if (!wasCancelled(error)) await copy();
  }
});
