// Snug Nine: draws the die on its square at once. The server says what it scored.
import { load } from "./browser.js";
import { useKeys } from "./keys.js";
import { sendMoves } from "./moves.js";

const squares = () => [...document.querySelectorAll("button[data-square]")];

sendMoves((move) => {
  const hand = document.querySelector("[data-current-die]");
  const face = hand.dataset.currentDie;
  const square = squares()[move];
  square.replaceChildren(hand.firstElementChild);
  square.dataset.die = face;
  square.ariaLabel = square.ariaLabel.replace(/:.*/, `: ${face}`);
  square.className = "square landing";
  // The next die has not been seen yet, so no square may take it.
  for (const each of squares()) each.ariaDisabled = "true";
});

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
