// Settings: every choice is saved as it is made.
import "./settings/export.js";
import "./settings/places.js";
import { load, post, store } from "./browser.js";
import { all, on, one } from "./dom.js";
import { prefer } from "./preferences.js";
import { restored } from "./record.js";
import "./share.js";
import "./site.js";
import { gettext } from "./words.js";

const saySaved = () => (one("#saved").textContent = gettext("✓ Saved"));

function showChoices() {
  for (const radio of /** @type {HTMLInputElement[]} */ (all("[name=theme]"))) {
    radio.checked = radio.value === document.documentElement.dataset.theme;
  }
  for (const box of /** @type {HTMLInputElement[]} */ (all("#digits"))) {
    box.checked = !load("no-digits");
  }
}

showChoices();
addEventListener("storage", showChoices);

on("change", "[name=theme]", ({ value }) => {
  dispatchEvent(new CustomEvent("theme", { detail: value })); // For boot.js.
  if (store("theme", value || null)) saySaved();
});

// Speech input can type a digit by accident, and a die cannot be taken back.
on("change", "#digits", ({ checked }) => store("no-digits", checked ? null : true) && saySaved());

on("change", "#preferences [name]:not(#nickname)", async ({ name, type, checked, value }) => {
  one("#saved").textContent = gettext("Saving…");
  await prefer(name, type === "checkbox" ? String(Number(checked)) : value);
  if (name === "language") location.reload();
  else saySaved();
});

// The server checks a nickname, and says what is wrong with it.
on("change", "#nickname", async ({ value }) => {
  one("#saved").textContent = gettext("Saving…");
  const body = new URLSearchParams({ nickname: value });
  const reply = await post("/settings/preferences/", body).catch(() => undefined);
  if (reply?.status === 204) saySaved();
  else if (reply?.status === 400) one("#saved").textContent = await reply.text();
  else one("#saved").textContent = gettext("There is no signal, so your nickname was not saved.");
});

// A QR link only fills the field in. The player must still submit it.
function offerCode() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  const field = /** @type {HTMLInputElement} */ (one("input[name=code]"));
  if (!code || !field) return;
  field.value = code;
  field.focus();
  one("#code-help").textContent = gettext(
    "The link has filled in a code. Continue to see both records before anything changes.",
  );
  // The code should not stay in the browser's history, but must outlast a restore's reload.
  restored.then(() => history.replaceState(null, "", location.pathname));
}

offerCode();
addEventListener("hashchange", offerCode);
