// The warm-up: a tap on the right cell shows the next step, which is already on the page.
import { all, on, one } from "./dom.js";
import { useKeys } from "./keys.js";
import "./site.js";
import { announce, say } from "./status.js";

const cells = () => all("#board button");
useKeys({ cells, entry: () => cells()[0], onKey: () => false });

on("submit", "[data-cell]", ({ dataset }, event) => {
  event.preventDefault();
  const { id, value } = /** @type {HTMLButtonElement} */ (event.submitter);
  if (value !== dataset.cell) return say(dataset.reminder, true);

  const next = /** @type {HTMLTemplateElement} */ (one("[data-step]"));
  one(".play").replaceWith(next.content);
  next.remove();
  (one(`#${id}`) ?? one(".play .button")).focus({ preventScroll: true });
  announce(one("#status").textContent);
});
