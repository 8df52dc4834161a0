// The keyboard, for a square board.

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Arrows move the focus among `cells()`. From anywhere else in the play area they enter the board
 * at `entry()`. Other keys go to `onKey`, which returns whether it has used one.
 */
export function useKeys({ cells, entry, onKey }) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !cells().length) return;
    if (!(key in STEPS)) {
      if (!event.repeat && onKey(key)) event.preventDefault();
      return;
    }
    if (target !== document.body && !target.closest(".play")) return;
    event.preventDefault();

    const index = cells().indexOf(target);
    if (index < 0) return entry().focus();
    const side = Math.sqrt(cells().length);
    const row = Math.floor(index / side) + STEPS[key][0];
    const column = (index % side) + STEPS[key][1];
    if (column >= 0 && column < side) cells()[row * side + column]?.focus();
  });
}
