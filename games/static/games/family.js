// Adds the week to the home page's table: each person's wins, and who leads.
import { all, one } from "./dom.js";
import { onSent } from "./forms.js";
import "./site.js";
import { folded, removeName, winsIn } from "./week.js";
import { gettext } from "./words.js";

/** @typedef {ReturnType<typeof winsIn>} People */

const card = one(".family");
const today = Date.parse((one("[data-follows-player]") ?? one(".game-card"))?.dataset.today ?? "");
const [thisWeek, lastWeek] = [winsIn(today, 0), winsIn(today, -1)];

/** Keeps a right-to-left name from reordering its sentence, as nicknames.py does. */
const isolated = (/** @type {string} */ name) =>
  /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;

/** Says who has the most wins in a week. @param {People} people */
function leaders(people) {
  const most = Math.max(...[...people.values()].map(({ wins }) => wins));
  const top = [...people.values()].filter(({ wins }) => wins === most);
  const others = top.flatMap(({ name }) => (name ? isolated(name) : [])).sort();
  const isOver = people === lastWeek;
  if (!others.length)
    return isOver ? gettext("You won last week!") : gettext("You lead this week!");
  if (others.length < top.length) {
    const slots = { names: others.join(", ") };
    if (isOver) return gettext("{names} and you won last week.", slots);
    return gettext("{names} and you lead this week.", slots);
  }
  const names = new Intl.ListFormat(document.documentElement.dataset.language).format(others);
  if (others.length > 1) {
    if (isOver) return gettext("{names} won last week.", { names });
    return gettext("{names} lead this week.", { names });
  }
  if (isOver) return gettext("{name} won last week.", { name: names });
  return gettext("{name} leads this week.", { name: names });
}

/** Adds a row for somebody who is not at today's tables. @param {string} name */
function addRow(name) {
  const row = /** @type {HTMLTableSectionElement} */ (one("tbody", card)).insertRow();
  const heading = Object.assign(document.createElement("th"), { scope: "row", translate: !name });
  row.appendChild(heading).textContent = isolated(name) || gettext("You");
  all("thead th", card).forEach(() => row.insertCell().append("·"));
  row.dataset.name = name;
}

function drawWins() {
  const seated = all("[data-name]", card).map(({ dataset }) => folded(dataset.name ?? ""));
  if (!seated.length) addRow("");
  for (const [key, { name }] of thisWeek) if (name && !seated.includes(key)) addRow(name);
  for (const row of all("[data-name]", card)) {
    const wins = thisWeek.get(folded(row.dataset.name ?? ""))?.wins ?? 0;
    one("td:last-child", row).textContent = row.dataset.wins = String(wins);
  }
  const winsOf = (/** @type {HTMLElement} */ row) => Number(row.dataset.wins ?? 0);
  one("tbody", card).append(...all("tbody tr", card).sort((a, b) => winsOf(b) - winsOf(a)));
}

function offerRemoval() {
  const seated = all("[data-name]", card).map(({ dataset }) => dataset.name ?? "");
  const names = [...[...lastWeek.values()].map(({ name }) => name), ...seated].filter(Boolean);
  for (const value of new Map(names.map((name) => [folded(name), name])).values()) {
    const textContent = gettext("Remove {name}", { name: isolated(value) });
    const button = { className: "button", name: "name", value, textContent };
    one(".about-week form").append(Object.assign(document.createElement("button"), button));
  }
}

if (!card.hidden || thisWeek.size || lastWeek.size) {
  // Last week's winner needs no table of zeros.
  if (!card.hidden || thisWeek.size) drawWins();
  else one(".seated", card).remove();
  offerRemoval();
  const week = thisWeek.size ? thisWeek : lastWeek;
  if (week.size) one("#leader").textContent = leaders(week);
  card.hidden = false;
  card.toggleAttribute("data-week");
}

onSent((form, button) => form.matches(".about-week *") && removeName(button?.value ?? ""));
