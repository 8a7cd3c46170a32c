// The list of sheets, or of what has been found.
import { itemAddress, itemsIn, sheetAddress } from "./address.js";
import { LinkGroup, byId, counted, node, patch } from "./dom.js";

export const listLinks = new LinkGroup(byId("index"), { ArrowDown: 1, ArrowUp: -1 });
let marked = null;

export function showList(state, subject, isCovered) {
  const sought = plain(byId("find").value.trim());
  const current = subject.sheet ? sheetAddress(subject.sheet.id) : subject.item ? location.hash : "#";
  const entries = sought ? found(state.sheets, sought, isCovered) : [...contents(state)];
  entries.find((entry) => entry.getAttribute("href") === current)?.setAttribute("aria-current", "true");
  patch(byId("index"), entries);
  listLinks.refresh();
  if (current !== marked) byId("index").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  marked = current;
}

/** The address that is `steps` down the list, if there is one. */
export function addressAfter(steps) {
  const links = [...byId("index").querySelectorAll("a")];
  return links[links.findIndex((link) => link.ariaCurrent === "true") + steps]?.getAttribute("href");
}

/** Without case or accents, so that "zoe" finds Zoë. */
const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

function* contents({ sheets, pages, settled }) {
  yield link("#", "Whole pack", pages && settled ? counted(pages, "page") : "", "whole");
  for (const [index, sheet] of sheets.entries()) {
    const above = sheets[index - 1];
    const startsExtras = !sheet.inPack && above.inPack;
    if (startsExtras) yield node("h3", { class: "label apart" }, "Not in tonight’s pack");
    const starts = startsExtras || sheet.section !== above?.section;
    const isAlone = starts && sheet.section !== sheets[index + 1]?.section;
    if (starts && !isAlone) yield node("h3", { class: "label", "data-key": sheet.section }, sheet.section);
    yield sheetLink(sheet, isAlone ? "alone" : "member");
  }
}

function found(sheets, sought, isCovered) {
  const matches = (words) => plain(words).includes(sought);
  const items = Map.groupBy(itemsIn(sheets, isCovered).filter(({ item }) => matches(item.name)), ({ item }) => item.key);
  const entries = [
    ...[...items].map(([key, places]) => link(itemAddress(key), places[0].item.name, counted(places.length, "page"), "item")),
    ...sheets.filter(({ title, section }) => matches(title) || matches(section)).map((sheet) => sheetLink(sheet)),
  ];
  const startsWell = (entry) => plain(entry.title).startsWith(sought);
  entries.sort((first, second) => startsWell(second) - startsWell(first));
  return entries.length ? entries : [node("p", { class: "hint" }, "Nothing drawn so far has that name.")];
}

function sheetLink(sheet, place) {
  const classes = [place, sheet.inPack && !sheet.done && "due", sheet.faulty && "faulty", sheet.gmOnly && "secret"];
  // Under "Spider sheets", "Spider sheet: Final Call" need not say so again.
  const [, kind, rest] = sheet.title.match(/^(\p{L}{4})[^:]*: (.+)/u) ?? [];
  // Under "Survivor cards", each is told apart by who is on it.
  const names = sheet.title === sheet.section && !sheet.gmOnly && sheet.pages.flatMap(({ items }) => items.map(({ name }) => name)).join(", ");
  const title = (place === "member" && (kind && sheet.section.startsWith(kind) ? rest : names)) || sheet.title;
  return link(sheetAddress(sheet.id), title, [...new Set(sheet.numbers)].join("–"), classes.filter(Boolean).join(" "));
}

function link(href, title, numbers, classes) {
  const name = node("span", { class: "name clipped" }, title);
  return node("a", { href, title, class: classes, "data-key": href }, name, node("span", { class: "numbers" }, numbers));
}
