// Snug Nine: draws the die on its square at once. The server says what it scored.
import { isWaiting, sendMoves } from "./moves.js";
import { squares } from "./squares.js";
import { say } from "./status.js";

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

document.addEventListener("click", ({ target }) => {
  if (target.closest("button[data-die]") && !isWaiting()) say("Placed dice stay put.", true);
});
