// Guards every POST form. It is sent only once, with the current CSRF token, and only after any lost
// record has been restored. With no signal the page stays, where the browser would show an error.
import { csrfToken, post } from "./browser.js";
import { ask } from "./clock.js";
import { on, one } from "./dom.js";
import { exchange } from "./record.js";
import { note } from "./status.js";
import { gettext } from "./words.js";

/** @typedef {HTMLButtonElement | null} Button */

const TIMEOUT = 10_000;

/** @type {"idle" | "busy" | "browser"} Who is sending a form, if anybody is. */
let state = "idle";

/** @type {((form: HTMLFormElement, button: Button) => unknown)[]} */
const listeners = [];

/** Adds a listener for a form with `data-redirects` that the server has taken. */
export const onSent = (/** @type {typeof listeners[0]} */ act) => listeners.push(act);

/**
 * Has the browser send a form, and show whatever page comes back.
 * @param {HTMLFormElement} form
 * @param {Button} button
 */
function leave(form, button) {
  if (!form.isConnected) document.body.append(form); // A move's answer may have replaced it.
  one("[name=csrfmiddlewaretoken]", form)?.setAttribute("value", csrfToken());
  state = "browser";
  form.requestSubmit(button);
  state = "busy";
}

/**
 * Sends a form. Resolves to whether there was a signal.
 * @param {HTMLFormElement} form
 * @param {Button} button
 */
async function send(form, button) {
  const lacksToken = one("[name=csrfmiddlewaretoken]", form) && !csrfToken();
  const needsRecord = "needsRecord" in form.dataset || lacksToken;
  const isRestored = needsRecord && (await exchange({ always: true })) !== null;
  if (needsRecord && !isRestored && !(await ask())) return false;

  if ("redirects" in form.dataset) {
    const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
    body.delete("csrfmiddlewaretoken");
    if (button?.name) body.append(button.name, button.value);
    const headers = { "HX-Request": "false", "Snugtable-Form": "1" };
    const reply = await post(button?.getAttribute("formaction") ?? form.action, body, headers);
    const address = reply.headers.get("Location");
    if (address) {
      for (const act of listeners) act(form, button);
      location.assign(address);
      return true;
    }
  }
  setTimeout(leave, 0, form, button); // A form cannot be sent from within its own event.
  return true;
}

/** @param {HTMLFormElement} form @param {Button} button */
async function attempt(form, button) {
  if (state !== "idle") return;
  state = "busy";
  const hasSignal = await send(form, button).catch(() => false);
  const cause = hasSignal ? "" : gettext("No signal, so that was not sent.");
  note("form", cause, () => attempt(form, button));
  setTimeout(() => (state = "idle"), hasSignal ? TIMEOUT : 0);
}

// Listens on the window, so that it runs after any script that handles a form itself.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post" || event.defaultPrevented || state === "browser") return;
  event.preventDefault();
  attempt(form, /** @type {Button} */ (event.submitter));
});

/** Leaves the page only with a signal. @param {() => void} go */
export async function withSignal(go) {
  if (await ask()) go();
  else note("form", gettext("That needs a signal."), () => withSignal(go));
}

on("click", "a[data-needs-signal]", ({ href }, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  withSignal(() => location.assign(href));
});

addEventListener("pageshow", () => (state = "idle"));
