// Keyboard control for a square board.

/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {object} board
 * @param {() => HTMLElement[]} board.cells Arrows move the focus among these.
 * @param {() => HTMLElement} board.entry The cell to focus first.
 * @param {(key: string, event: KeyboardEvent) => boolean} board.onKey Handles any other key, and
 *   returns whether it did.
 */
export function useKeys({ cells, entry, onKey }) {
  document.addEventListener("keydown", (event) => {
    const { key } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    const isTyping = target.matches("input:not([type=radio]), select, textarea");
    if (isTyping || event.altKey || event.ctrlKey || event.metaKey || !cells().length) return;
    if (!(key in STEPS)) {
      if (!event.repeat && onKey(key, event)) event.preventDefault();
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
