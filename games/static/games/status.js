// The reserved line under the board, and the live region that speaks it.

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

export function say(text, alert = false) {
  const status = document.getElementById("status");
  status.textContent = text;
  status.classList.toggle("alert", alert);
  announce(text);
}
