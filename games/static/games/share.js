// Share and Copy on a result. The text itself is always on the page, as the last resort.
import { say } from "./status.js";

const text = () => document.querySelector("[data-share-text]");

function select() {
  getSelection().selectAllChildren(text());
  say("This browser will not copy for us. The text is selected: copy it from there.", true);
}

async function copy() {
  try {
    await navigator.clipboard.writeText(text().textContent);
    say("Copied. Paste it wherever you like.");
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
