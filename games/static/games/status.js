// The reserved line under the board, the live region that speaks it, and the page's quiet line.
import { one } from "./dom.js";

/** @param {string} text */
export function announce(text) {
  const announcer = one("#announcer");
  if (announcer) announcer.textContent = text;
}

/** @param {string} text */
export function say(text, alert = false) {
  one("#status").textContent = text;
  one("#status").classList.toggle("alert", alert);
  announce(text);
}

/** @type {Map<string, HTMLElement>} */
const notes = new Map();

/**
 * Puts a note in the quiet line or, given no text, takes that topic's away.
 * @param {string} topic
 * @param {string} [text]
 * @param {() => unknown} [retry]
 */
export function note(topic, text, retry) {
  if (text && notes.get(topic)?.dataset.text === text) return;
  notes.get(topic)?.remove();
  notes.delete(topic);
  if (!text) return;

  const line = document.createElement("p");
  line.dataset.topic = topic;
  line.textContent = line.dataset.text = text;
  if (retry) {
    const button = document.createElement("button");
    Object.assign(button, { className: "link", textContent: "Retry", onclick: retry });
    line.append(" ", button);
  }
  notes.set(topic, line);
  one(".quiet-line").append(line);
}
