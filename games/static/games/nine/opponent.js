// In a match, draws the opponent's small board and says who leads.
import { all, fill, one } from "../dom.js";
import { positionOf } from "./position.js";

/**
 * @param {any} kit
 * @param {number} placed How many dice the player has placed.
 * @param {number} points What those dice score.
 */
export function drawOpponent(kit, placed, points) {
  const { name, squares, totals, leads } = kit.opponent;
  const { board, score } = positionOf(kit, squares.slice(0, placed));
  const felt = one("[data-opponent-board]");
  felt.dataset.opponentBoard = board.map((die) => die ?? ".").join("");
  all(".square", felt).forEach((element, square) => {
    const die = board[square];
    if (!die || element.firstElementChild) return;
    element.innerHTML = kit.faces[die];
    element.ariaLabel = `${kit.squares[square]}: ${die}`;
    element.classList.toggle("landing", square === squares[placed - 1]);
  });
  const [own, theirs] = [totals[0] + points, totals[1] + score];
  one("#their-points").textContent = String(score);
  one("#placed").textContent = kit.opponent.placed[placed - 1] ?? "";
  one("#lead").textContent = fill(leads[Math.sign(own - theirs) + 1], { name, own, theirs });
}
