// For any page with a Snug Nine board: the number keys, and a message for a tap on a full square.
import { load } from "../browser.js";
import { all, on, one } from "../dom.js";
import { useKeys } from "../keys.js";
import "../site.js";
import { announce, say } from "../status.js";
import { gettext } from "../words.js";

export const squares = () => all("button[data-square]");

/**
 * The square that a key stands for. The number pad mirrors the board. The top row goes by
 * key position, so that it works in any keyboard layout.
 * @param {KeyboardEvent} event
 */
function squareOf({ key, code, shiftKey }) {
  const isDigit = /^[1-9]$/.test(key);
  if (code.startsWith("Numpad")) return isDigit ? "789456123".indexOf(key) : -1;
  if (isDigit) return Number(key) - 1;
  return /^Digit[1-9]$/.test(code) && !shiftKey ? Number(code.at(-1)) - 1 : -1;
}

useKeys({
  cells: squares,
  entry: () => squares()[0],
  onKey(_, event) {
    const square = !load("no-digits") && squares()[squareOf(event)];
    if (!square) return false;
    square.focus();
    square.click();
    return true;
  },
});

on("click", "button[data-die]", (square, event) => {
  event.preventDefault();
  if (event.detail < 2) say(gettext("A die cannot move once it is placed."), true);
});

// Training loads a new page for each answer, so put the keyboard's focus back.
one("[data-takes-focus]")?.focus({ preventScroll: true });

// A screen reader hears only what changes after it has taken in the page.
if (one("[data-drill]")) {
  const words = all("#status, [data-reason]").map((each) => each.textContent.trim());
  addEventListener("load", () => setTimeout(announce, 1000, words.join(" ")));
}

// Once "Why?" is open, it is open for every later move too.
let asksWhy = false;
on("click", "#why > summary", ({ parentElement }) => (asksWhy = !parentElement.open));
const openWhy = () => asksWhy && one("#why")?.toggleAttribute("open", true);
new MutationObserver(openWhy).observe(document.body, { childList: true, subtree: true });

// If htmx cannot fetch a step of a review, load the whole page, which can at least say why.
for (const name of ["htmx:sendError", "htmx:responseError"]) {
  on(/** @type {"click"} */ (name), "a[href]", (link) => location.assign(link.href));
}
