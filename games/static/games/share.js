// Share and Copy, for a result or a recovery code. The text is on the page, as the last resort.
import { say } from "./status.js";

const text = () => document.querySelector("[data-share-text], [data-recovery-code]");

function select() {
  getSelection().selectAllChildren(text());
  say("This browser will not copy for us. The text is selected: copy it from there.", true);
}

async function copy() {
  try {
    await navigator.clipboard.writeText(text().textContent);
    say("Copied, and ready to paste.");
  } catch {
    select();
  }
}

async function share() {
  try {
    await navigator.share({ text: text().textContent });
  } catch (error) {
    if (error.name !== "AbortError") await copy();
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy();
  if (target.matches("[data-share]")) share();
});
