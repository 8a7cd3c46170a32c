// What is said of the pack, of the pages on show, and of the work in hand.
import { editorAddress } from "./address.js";
import { byId, counted, node, patch } from "./dom.js";
import { downloadButton, toLoad } from "./downloads.js";

let version = null;

export function showMasthead({ look, folder, pages, load, settled, broken, sheets }, hasStopped) {
  document.title = `${hasStopped ? "Stopped · " : ""}${look.title} · printkit preview`;
  byId("title").textContent = look.title;
  byId("office").textContent = look.office;
  byId("folder").textContent = folder ? ` in ${folder}` : ""; // The editor may have started it.
  if (version && look.version !== version) {
    byId("theme").href = `/theme.css?${look.version}`;
    byId("emblem").src = byId("icon").href = `/emblem.svg?${look.version}`;
  }
  version = look.version;
  const totals = pages ? [["Pages", pages], ...Object.entries(load).map(([stock, count]) => [`Sheets of ${stock}`, count])] : [];
  patch(byId("totals"), totals.map(([words, count]) => node("div", {}, node("dt", { class: "label" }, words), node("dd", { class: "display" }, settled ? count : "…"))));
  byId("totals").classList.toggle("due", !settled);
  byId("download").disabled = hasStopped || broken || !pages || sheets.some((sheet) => sheet.inPack && sheet.faulty);
}

export function showHeading(state, subject, { isCovered, hasStopped }) {
  const { sheet, item, pages } = subject;
  byId("heading").textContent = sheet?.title ?? item?.name ?? "Whole pack";
  const facts = sheet ? sheetFacts(sheet) : item ? itemFacts(pages) : packFacts(state);
  patch(byId("facts"), facts.filter(Boolean).map(([words, kind]) => node("li", { class: kind }, words)));
  const character = state.menu?.characters.find(({ id }) => id === item?.key);
  const edit = character && node("a", { class: "button", href: editorAddress(character.id) }, "Edit");
  patch(byId("selections"), [...selections(subject, hasStopped || state.broken), edit]);
  byId("view").hidden = subject.isWhole || !pages.some((page) => page.sheet.pages[page.index].faces.length);
  byId("uncover").hidden = !pages.some((page) => page.sheet.gmOnly);
  byId("uncover").textContent = isCovered ? "Show GM pages" : "Cover GM pages";
  byId("nothing").hidden = !item || pages.length > 0 || !state.settled;
}

export function showStatus(state, hasStopped) {
  const [className, words] = status(state, hasStopped);
  byId("status").className = `hint ${className}`;
  if (byId("status").textContent !== words) byId("status").textContent = words;
}

function status(state, hasStopped) {
  if (hasStopped) return ["failed", "Stopped"];
  if (state.reading) return ["busy", "Reading the pack"];
  const pack = state.sheets.filter((sheet) => sheet.inPack);
  if (!state.settled) return ["busy", `Drawing the pages: ${Math.floor((100 * pack.filter((sheet) => sheet.done).length) / pack.length)}%`];
  if (state.problems.some((problem) => problem.severity === "error")) return ["failed", "Waiting for the error to be mended"];
  return ["", "Up to date with your files"];
}

/** A button for the sheet, or one for each kind of sheet that can print the item alone. */
function selections({ sheet, item, pages }, disabled) {
  const button = (only, stem, words) =>
    downloadButton("/files/selection.pdf", `${stem.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.pdf`, words, { only: [only], disabled });
  if (sheet) return [button(sheet.name, sheet.title, "Download sheet")];
  const names = new Set(item ? pages.map((page) => page.item.only).filter(Boolean) : []);
  return [...names].map((only) => button(only, only, `Download ${only.split(":")[0].replaceAll("-", " ")}`));
}

function sheetFacts(sheet) {
  return [
    sheet.gmOnly && ["GM only", "secret"],
    !sheet.inPack && ["Not in tonight’s pack"],
    [sheet.sides === 2 ? `On ${sheet.stock}, both sides` : `On ${sheet.stock}`],
    sheet.copies > 1 && [`${sheet.copies} copies`],
    sheet.pages.length > 1 && [counted(sheet.pages.length, "page")],
  ];
}

function itemFacts(pages) {
  return pages.length ? [!pages.some(({ sheet }) => sheet.inPack) && ["Not in tonight’s pack"], [`On ${counted(pages.length, "page")}`]] : [];
}

const packFacts = ({ pages, load, settled }) => [pages && [settled ? `Load ${toLoad(load)}` : "Counting the sheets to load"]];
