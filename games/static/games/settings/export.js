// Exports the whole record, even if this tab has lost its cookies since it was opened.
import { on } from "../dom.js";
import { download, ready } from "../download.js";
import { exchange } from "../record.js";

let isBusy = false;

on("click", "[data-export]", async ({ href }, event) => {
  event.preventDefault();
  if (isBusy) return;
  isBusy = true;
  if (!ready.has(href)) await exchange({ always: true });
  await download(href);
  isBusy = false;
});
