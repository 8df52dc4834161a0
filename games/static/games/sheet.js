// The Print button on a sheet.
import { on } from "./dom.js";
import "./site.js";

on("click", "[data-print]", () => print());
