// Share and Copy, for a result or a recovery code. The text is on the page, as the last resort.
import { on, one } from "./dom.js";
import { say } from "./status.js";

const text = () => one("[data-share-text], [data-recovery-code]");

async function copy() {
  try {
    await navigator.clipboard.writeText(text().textContent);
    say("Copied, and ready to paste.");
  } catch {
    getSelection()?.selectAllChildren(text());
    say("This browser will not copy for us. The text is selected: copy it from there.", true);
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
