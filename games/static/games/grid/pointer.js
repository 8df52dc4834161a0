// Tells taps from drags on Number Grid's board, by the pointer's position.
import { on, one } from "../dom.js";

const SIDE = 4;
/** A drag's path is sampled every this many pixels. */
const STRIDE = 4;

/**
 * @param {object} handlers
 * @param {(tile: number) => void} handlers.onTap
 * @param {(tile: number) => void} handlers.onDragFrom
 * @param {(tile: number) => void} handlers.onDragTo Called for each tile on the way, however fast.
 */
export function usePointer({ onTap, onDragFrom, onDragTo }) {
  /** @type {{tile: number, x: number, y: number, dragged: boolean} | null} */
  let held = null;
  /** Whether the coming click has already been handled as a drag or a touch. */
  let isSpent = false;

  /** @param {number} x @param {number} y */
  function tileAt(x, y) {
    const { left, top, width } = one(".play .tiles").getBoundingClientRect();
    const [column, row] = [x - left, y - top].map((each) => Math.floor((each / width) * SIDE));
    return [column, row].every((each) => each >= 0 && each < SIDE) ? row * SIDE + column : -1;
  }

  /** @param {number} tile */
  function reach(tile) {
    if (!held || tile < 0 || tile === held.tile) return;
    if (!held.dragged) onDragFrom(held.tile);
    Object.assign(held, { tile, dragged: true });
    onDragTo(tile);
  }

  document.addEventListener("pointerdown", () => {
    held = null; // A second finger is a pinch.
    isSpent = false;
  });
  on("pointerdown", "button[data-tile]", (button, { isPrimary, button: which, x, y }) => {
    const tile = Number(button.dataset.tile);
    if (isPrimary && !which) held = { tile, x, y, dragged: false };
  });
  document.addEventListener("pointermove", ({ x, y, buttons }) => {
    if (!held || !buttons) return;
    const { x: fromX, y: fromY } = held;
    const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      reach(tileAt(fromX + (x - fromX) * part, fromY + (y - fromY) * part));
    }
    Object.assign(held, { x, y });
  });
  document.addEventListener("pointercancel", () => (held = null));

  // A touch that slides a little never becomes a click, so a touch is a tap when it lifts.
  document.addEventListener("pointerup", ({ pointerType, x, y }) => {
    if (!held) return;
    const isTap = pointerType !== "mouse" && !held.dragged;
    isSpent = held.dragged || isTap;
    if (isTap && tileAt(x, y) === held.tile) onTap(held.tile);
    held = null;
  });
  on("click", "button[data-tile]", (button, event) => {
    event.preventDefault();
    if (!event.detail || !isSpent) onTap(Number(button.dataset.tile));
  });
}
