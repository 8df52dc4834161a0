// Snug Nine: draws any position at once, in the markup that the server would have sent.
import { all, fill, on, one } from "./dom.js";
import { withSignal } from "./forms.js";
import { kit, play, showEnding } from "./moves.js";
import { drawOpponent } from "./nine/opponent.js";
import { positionOf } from "./nine/position.js";
import { squares } from "./nine/squares.js";
import { onAnswer } from "./sender.js";
import { say } from "./status.js";
import { gettext } from "./words.js";

/** @typedef {ReturnType<typeof positionOf>} Position */

/** @param {Position} position @param {number} latest */
function drawSquares({ board, lines, highest, isOver }, latest) {
  const fresh = lines.filter((line) => line.isFresh);
  all("[data-square]").forEach((element, square) => {
    const [die, lit] = [board[square], highest(square, fresh)];
    element.className = lit ? `square lit ${kit.patterns[lit]}` : "square";
    if (isOver && kit.major.includes(highest(square))) {
      element.classList.add("tinted", kit.patterns[highest(square)]);
    }
    element.classList.toggle("landing", square === latest);
    element.ariaLabel = `${kit.squares[square]}: ${die ?? kit.words.empty}`;
    if (!die || element.dataset.die !== String(die)) element.innerHTML = kit.faces[die ?? 0] ?? "";
    if (die) element.dataset.die = String(die);
  });
}

/** @param {Position} position */
function drawChips({ board, lines }) {
  all(".play .chip").forEach((chip, index) => {
    const { name, squares, points, isFresh } = lines[index];
    if (points === undefined) return;
    if (chip.matches(".waiting")) {
      const [word, label] = [kit.patterns[points], kit.words.patterns[points]];
      const dice = squares.map((square) => board[square]).join(" ");
      const slots = { index, name, dice, points, word, label, arrow: chip.dataset.arrow };
      chip.outerHTML = fill(kit.chip, slots);
    }
    one(`.play .line-${index}`).classList.toggle("fresh", isFresh);
  });
}

/** @param {Position} position */
function drawStrokes({ lines }) {
  const paths = lines
    .filter(({ points }) => kit.major.includes(points))
    .map(({ points = 0, path }) => `<path class="${kit.patterns[points]}" d="${path}"/>`);
  one(".play .strokes").innerHTML = paths.join("");
}

/** @param {boolean} isSo */
function lock(isSo) {
  for (const square of squares()) square.ariaDisabled = isSo || square.dataset.die ? "true" : null;
}

// The server can give a hint only once it has every move, so an early tap waits for its answer.
let hintWantedAt = "";
on("click", "#coach-hint", (link, event) => {
  event.preventDefault();
  if (!one("#coaching.stale")) return withSignal(() => location.replace(link.href));
  hintWantedAt = one("#round").dataset.played ?? "";
  say(gettext("Your hint is coming."));
});

onAnswer(({ address, round }) => {
  const here = one("#round").dataset;
  const isLatest = address === here.address && round?.dataset.moves === here.played;
  if (isLatest && hintWantedAt === here.played) location.replace(`${address}?hint=${hintWantedAt}`);
});

play({
  lock,
  // In coach mode, the board stays locked a little longer, until the move's verdict comes.
  patience: () => (one("#coaching[data-later]") ? 2500 : undefined),
  draw({ moves }) {
    one("#coaching [data-spoken]")?.removeAttribute("data-spoken");
    one("#coaching[data-later]")?.classList.add("stale");
    const played = moves.map(Number);
    const position = positionOf(kit, played);
    const { score, isOver } = position;
    if (isOver) {
      showEnding(fill(kit.ending, { score, lastMove: position.lastMove() }), position.shareText());
      one(".play .tabletop").classList.toggle("perfect", score === kit.best);
      drawStrokes(position);
    } else {
      const [face, number] = [kit.dice[played.length], played.length + 1];
      one(".hand").outerHTML = fill(kit.hand, {
        face,
        number,
        points: score,
        die: kit.faces[face],
      });
    }
    drawSquares(position, played[played.length - 1]);
    drawChips(position);
    if (kit.opponent) drawOpponent(kit, played.length, score);
    lock(false);
    say(position.message);
    return isOver ? { mark: fill(kit.mark, { score }) } : undefined;
  },
});
