// Any form that changes something goes once, with a good token, from a device that has its record.
import { csrfToken } from "./browser.js";
import { on, one } from "./dom.js";
import { exchange } from "./record.js";

const PATIENCE = 10_000;

/** @type {"idle" | "restoring" | "restored" | "sent"} */
let state = "idle";

// On the window, so that any script that takes a form over has had its turn.
addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post" || event.defaultPrevented) return;
  if (state === "restoring" || state === "sent") return event.preventDefault();

  if (state === "idle" && ("needsRecord" in form.dataset || !csrfToken())) {
    event.preventDefault();
    state = "restoring";
    await exchange({ always: true });
    state = "restored";
    return form.requestSubmit(event.submitter);
  }
  one("[name=csrfmiddlewaretoken]", form).setAttribute("value", csrfToken());
  state = "sent";
  setTimeout(() => (state = "idle"), PATIENCE);
});

addEventListener("pageshow", () => (state = "idle"));

// A link to another state of the same page, which Back should not have to step through.
on("click", "a[data-in-place]", (link, event) => {
  event.preventDefault();
  location.replace(link.href);
});

// Where htmx cannot fetch a part of a page, the whole page can at least say why.
for (const name of ["htmx:sendError", "htmx:responseError"]) {
  on(/** @type {"click"} */ (name), "a[href]", (link) => location.assign(link.href));
}
