// The keyboard for any Snug Nine board that has buttons: a round, a second try or an analysis.
import { load } from "./browser.js";
import { useKeys } from "./keys.js";

export const squares = () => [...document.querySelectorAll("button[data-square]")];

useKeys({
  cells: squares,
  entry: () => squares()[0],
  onKey(key) {
    const square = /^[1-9]$/.test(key) && !load("no-digits") && squares()[key - 1];
    if (!square) return false;
    square.focus();
    square.click();
    return true;
  },
});

// A second try loads a page for each guess. Put the focus back where it was.
squares()[new URLSearchParams(location.search).get("move")]?.focus({ preventScroll: true });
