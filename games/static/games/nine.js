// Snug Nine: draws the die on its square at once. The server says what it scored.
import { one } from "./dom.js";
import { sendMoves } from "./moves.js";
import { squares } from "./nine/squares.js";

sendMoves((move) => {
  const hand = one("[data-current-die]");
  const face = hand.dataset.currentDie;
  const square = squares()[Number(move)];
  square.replaceChildren(one(".die", hand));
  square.dataset.die = face;
  square.ariaLabel = `${square.ariaLabel?.split(":")[0]}: ${face}`;
  square.className = "square landing";
  // The next die has not been seen yet, so no square may take it.
  for (const each of squares()) each.ariaDisabled = "true";
});
