// The list of sheets.
import { byId, counted, element } from "./dom.js";

let listed = "";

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
}

/** Goes `steps` sheets down the list. */
export function turn(steps) {
  const links = [...byId("index").querySelectorAll("a")];
  const next = links[links.findIndex((link) => link.ariaCurrent === "true") + steps];
  next?.click();
  next?.scrollIntoView({ block: "nearest" });
}

export const addressOf = (id) => `#${encodeURIComponent(id)}`;

const pageCount = (sheets) => Math.max(...sheets.map((sheet) => sheet.numbers?.[1] ?? 0));

function* entries(sheets) {
  for (const [index, sheet] of sheets.entries()) {
    const above = sheets[index - 1];
    const startsExtras = !sheet.inPack && above.inPack;
    if (startsExtras) yield element("h3", { className: "label apart" }, "Not in this print run");
    if (startsExtras || sheet.section !== above?.section) {
      yield element("h3", { className: "label" }, sheet.section);
    }
    yield link(sheet.id, sheet.title);
  }
}

function link(id, title) {
  const name = element("span", { className: "name" }, title);
  return element("a", { href: addressOf(id), title }, name, element("span", { className: "numbers" }));
}
