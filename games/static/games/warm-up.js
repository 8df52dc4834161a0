// The warm-up: the right cell shows the next step, which is already on the page. A board takes the
// same taps, drags and keys as in its game.
import { all, on, one } from "./dom.js";
import { usePointer } from "./grid/pointer.js";
import { useKeys } from "./keys.js";
import "./nine/squares.js";
import { announce, say } from "./status.js";

const cells = () => all("#board button:not([data-square])");
useKeys({ cells, entry: () => cells()[0], onKey: () => false });

/** @param {string} value The cell that was picked. */
function pick(value) {
  const { cell, reminder = "" } = one("[data-cell]").dataset;
  if (value !== cell) return say(reminder, true);

  const [before, next] = [cells(), /** @type {HTMLTemplateElement} */ (one("[data-step]"))];
  one(".play").replaceWith(next.content);
  next.remove();
  // A drag ends if the element that it began on leaves the page, so the old buttons are reused.
  cells().forEach((fresh, index) => {
    const old = before[index];
    for (const name of old.getAttributeNames()) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
    fresh.replaceWith(old);
    old.replaceChildren(...fresh.childNodes);
  });
  (one(`#board [value="${cell}"]`) ?? one(".play .button")).focus({ preventScroll: true });
  announce(one("#status").textContent);
}

on("submit", "[data-cell]", (_, event) => {
  event.preventDefault();
  pick(/** @type {HTMLButtonElement} */ (event.submitter).value);
});

const pickNew = (/** @type {number} */ tile) =>
  cells()[tile]?.ariaPressed === "false" && pick(String(tile));
usePointer({ onTap: (tile) => pick(String(tile)), onDragFrom: pickNew, onDragTo: pickNew });
