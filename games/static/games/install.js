// The ways back: a reminder, and "Add to home screen" by the browser's own prompt where it has one.
import { on } from "./dom.js";
import { download } from "./download.js";

const { classList } = document.documentElement;
/** @type {any} */
let offer;

// An iPad calls itself a Mac, which has no touch screen.
const { userAgent, maxTouchPoints } = navigator;
const isIPhone =
  /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
const isInstalled =
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
classList.toggle("iphone", isIPhone && !isInstalled);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // Or the browser would show a banner of its own over the board.
  offer = event;
  classList.toggle("installable", !isInstalled);
});
addEventListener("appinstalled", () => classList.remove("installable"));

on("click", "[data-install]", () => {
  classList.remove("installable"); // An offer can be used only once.
  offer.prompt();
});

on("submit", ".reminder", (form, event) => {
  event.preventDefault();
  download(`${form.action}?at=${form.at.value}`);
});
