// Moves a page's midnights from UTC to the player's time zone, where the server could not.
import { tick } from "./clock.js";
import { all } from "./dom.js";

const { lateZone, madeAt = "" } = document.documentElement.dataset;

/** The device's time zone, if boot.js has kept a page that the server made without knowing it. */
export const zoneAfterPage = lateZone;

/** Moves every instant in a text by some milliseconds. */
export const shifted = (/** @type {string} */ text, /** @type {number} */ by) =>
  text.replace(/[\d-]{10}T[\d:]{8}Z/g, (instant) =>
    new Date(Date.parse(instant) + by).toISOString().replace(".000", ""),
  );

if (lateZone) {
  const by = new Date(madeAt).setHours(24, 0, 0, 0) - new Date(madeAt).setUTCHours(24, 0, 0, 0);
  for (const element of all("[data-follows-player] *")) {
    if (element.id === "kit") element.textContent = shifted(element.textContent, by);
    for (const name of ["at", "until", "closes", "countdown"]) {
      const instant = element.dataset[name];
      if (instant) element.dataset[name] = shifted(instant, by);
    }
  }
  tick();
}
