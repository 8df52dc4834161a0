// Downloads a file. In an iPhone's home-screen app, a download fills the screen and leaves no way
// back, so there the file goes to the share sheet.
import { wasCancelled } from "./share.js";
import { note } from "./status.js";
import { gettext } from "./words.js";

const needsSheet = () => Reflect.get(navigator, "standalone") && "share" in navigator;

/** @type {Map<string, File>} Files that came too late for the tap that asked for them. */
export const ready = new Map();

/** @param {string} address */
async function toSheet(address) {
  let file = ready.get(address);
  if (!file) {
    const response = await fetch(address);
    const name = response.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1];
    if (!name) return location.assign(address); // It was refused, and that page says why.
    const blob = await response.blob();
    file = new File([blob], name, { type: blob.type.split(";")[0] });
  }
  ready.delete(address);
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (wasCancelled(error)) return;
    // A sheet opens only just after a tap, and on a slow signal the file takes longer than that.
    ready.set(address, file);
    note("file", gettext("Your file is ready. Tap again to save it."));
  }
}

/** @param {string} address */
export async function download(address) {
  note("file");
  if (!needsSheet()) return location.assign(address);
  await toSheet(address).catch(() => note("file", gettext("That needs a signal.")));
}
