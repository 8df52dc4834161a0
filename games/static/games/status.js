// Shows messages: under the board, to screen readers, and in the "quiet line" at the page's foot.
import { one } from "./dom.js";
import { gettext } from "./words.js";

/** Has screen readers speak a text. @param {string} text */
export function announce(text) {
  const announcer = one("#announcer");
  if (announcer) announcer.textContent = text;
}

/** Shows a text under the board, and announces it. @param {string} text */
export function say(text, alert = false) {
  one("#status").textContent = text;
  one("#status").classList.toggle("alert", alert);
  announce(text);
}

/** @type {Map<string, HTMLElement>} */
const notes = new Map();

/**
 * Shows a note at the foot of the page. With no text, it removes that topic's note.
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
    Object.assign(button, { className: "link", textContent: gettext("Retry"), onclick: retry });
    line.append(" ", button);
  }
  notes.set(topic, line);
  one(".quiet-line").append(line);
}
