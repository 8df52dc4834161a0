// Guards every POST form. It is sent only once, only with a signal, with the current CSRF token,
// and only after any lost record has been restored. A link with `data-needs-signal` waits for one too.
import { csrfToken } from "./browser.js";
import { ask } from "./clock.js";
import { on, one } from "./dom.js";
import { exchange } from "./record.js";
import { note } from "./status.js";
import { gettext } from "./words.js";

const TIMEOUT = 10_000;

/** @type {"idle" | "checking" | "checked" | "sent"} */
let state = "idle";

// Listens on the window, so that it runs after any script that handles a form itself.
addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post" || event.defaultPrevented) return;
  if (state === "checking" || state === "sent") return event.preventDefault();

  if (state === "idle") {
    event.preventDefault();
    state = "checking";
    const submit = () => {
      if (!form.isConnected) document.body.append(form); // A move's answer may have replaced it.
      form.requestSubmit(event.submitter);
    };
    const lacksToken = one("[name=csrfmiddlewaretoken]", form) && !csrfToken();
    const needsRecord = "needsRecord" in form.dataset || lacksToken;
    const isRestored = needsRecord && (await exchange({ always: true })) !== null;
    // With no signal, the browser would put its own error page in place of this one.
    const hasSignal = isRestored || (await ask());
    state = hasSignal ? "checked" : "idle";
    note("form", hasSignal ? "" : gettext("No signal, so that was not sent."), submit);
    return hasSignal && submit();
  }
  one("[name=csrfmiddlewaretoken]", form)?.setAttribute("value", csrfToken());
  state = "sent";
  setTimeout(() => (state = "idle"), TIMEOUT);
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
