// The list of sheets.
import { byId, counted, element } from "./dom.js";

let listed = "";
let marked = null;

export function showIndex(sheets, chosen) {
  const outline = JSON.stringify(sheets.map(({ id, title, section, inPack }) => [id, title, section, inPack]));
  if (outline !== listed) byId("index").replaceChildren(link("", "Whole pack"), ...entries(sheets));
  listed = outline;

  const [whole, ...links] = byId("index").querySelectorAll("a");
  whole.ariaCurrent = !chosen;
  whole.lastChild.textContent = sheets.length ? counted(pageCount(sheets), "page") : "";
  sheets.forEach((sheet, index) => {
    links[index].ariaCurrent = sheet === chosen;
    links[index].classList.toggle("due", !sheet.done);
    links[index].classList.toggle("faulty", sheet.faulty);
    links[index].lastChild.textContent = [...new Set(sheet.numbers ?? [])].join("–");
  });
  if (chosen?.id !== marked) (links[sheets.indexOf(chosen)] ?? whole).scrollIntoView({ block: "nearest" });
  marked = chosen?.id;
}

/** Goes `steps` sheets down the list. */
export function turn(steps) {
  const links = [...byId("index").querySelectorAll("a")];
  const next = links[links.findIndex((link) => link.ariaCurrent === "true") + steps];
  next?.click();
}

export const addressOf = (id) => `#${encodeURIComponent(id)}`;

const pageCount = (sheets) => Math.max(...sheets.map((sheet) => sheet.numbers?.[1] ?? 0));

function* entries(sheets) {
  for (const [index, sheet] of sheets.entries()) {
    const above = sheets[index - 1];
    const startsExtras = !sheet.inPack && above.inPack;
    if (startsExtras) yield element("h3", { className: "label apart" }, "Not in this print run");
    const starts = startsExtras || sheet.section !== above?.section;
    const isAlone = starts && sheet.section !== sheets[index + 1]?.section;
    if (starts && !isAlone) yield element("h3", { className: "label" }, sheet.section);
    yield Object.assign(link(sheet.id, sheet.title), { className: isAlone ? "alone" : "member" });
  }
}

function link(id, title) {
  const name = element("span", { className: "name" }, title);
  return element("a", { href: addressOf(id), title }, name, element("span", { className: "numbers" }));
}
