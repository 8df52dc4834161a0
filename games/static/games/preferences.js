// Changes a preference at once. boot.js restores any whose cookie is lost.
import { load, post, store } from "./browser.js";

/**
 * @param {string} field The preference's name in the form.
 * @param {string} value
 */
export function prefer(field, value) {
  const name = field === "zone" ? "chosen_zone" : field;
  const kept = name === "nickname" ? encodeURIComponent(value).replaceAll("'", "%27") : value;
  store("preferences", { ...load("preferences"), [name]: kept });
  document.cookie = `${name}=${kept}; path=/; max-age=34560000; samesite=lax`;
  // The server sets it too, since Safari keeps a script's cookie for only a week.
  return post("/settings/preferences/", new URLSearchParams({ [field]: value })).catch(() => {});
}
