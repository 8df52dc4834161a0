// The preferences that only scripts use, Copy, and the code that a QR link carries.
import { load, store } from "./browser.js";
import { restored } from "./record.js";
import "./share.js";

const root = document.documentElement;
for (const radio of document.querySelectorAll("[name=theme]")) {
  radio.checked = radio.value === (root.dataset.theme ?? "");
  radio.onchange = () => {
    root.dataset.theme = radio.value;
    store("theme", radio.value || null);
  };
}

// Speech input can type a digit by accident, and a die cannot be taken back.
const digits = document.getElementById("digits");
digits.checked = !load("no-digits");
digits.onchange = () => store("no-digits", digits.checked ? null : true);

// The link only fills the field in. It is the player who sends it.
function offerCode() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (!code) return;
  const field = document.querySelector("input[name=code]");
  field.value = code;
  field.focus();
  document.getElementById("code-help").textContent =
    "The link has filled in a code. Continue to see both records before anything changes.";
  // The code should not stay in the browser's history, but must outlast a restore's reload.
  restored.then(() => history.replaceState(null, "", location.pathname));
}

offerCode();
addEventListener("hashchange", offerCode);
