// Exports the whole record, even if this tab has lost its cookies since it was opened.
import { on } from "../dom.js";
import { exchange } from "../record.js";
import { wasCancelled } from "../share.js";
import { note } from "../status.js";
import { gettext } from "../words.js";

/** On an iPhone's home screen, a download fills the app and leaves no way back. */
const needsSheet = () =>
  "standalone" in navigator && navigator.standalone === true && "share" in navigator;

/** @type {File | null} */
let ready = null;
let isBusy = false;

/** @param {string} address */
async function toSheet(address) {
  if (!ready) {
    const response = await fetch(address);
    const name = response.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1];
    if (!name) return location.assign(address); // It was refused, and that page says why.
    ready = new File([await response.blob()], name, { type: "application/json" });
  }
  try {
    await navigator.share({ files: [ready] });
  } catch (error) {
    // A sheet opens only just after a tap, and on a slow signal the file takes longer than that.
    if (!wasCancelled(error))
      return note("export", gettext("Your file is ready. Tap again to save it."));
  }
  ready = null;
}

on("click", "[data-export]", async ({ href }, event) => {
  event.preventDefault();
  if (isBusy) return;
  isBusy = true;
  note("export");
  if (!ready) await exchange({ always: true });
  if (needsSheet())
    await toSheet(href).catch(() => note("export", gettext("Exporting needs a signal.")));
  else location.assign(href);
  isBusy = false;
});
