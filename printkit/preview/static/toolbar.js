// What is said of the sheets on show, and of the work in hand.
import { byId, counted, element, fill } from "./dom.js";

export function showHeading(state, chosen) {
  byId("heading").textContent = chosen?.title ?? "Whole pack";
  const facts = chosen ? sheetFacts(chosen) : packFacts(state);
  fill(byId("facts"), facts.map(([words, className = ""]) => element("li", { className }, words)));
  byId("view").hidden = !chosen?.pages.some((page) => page.faces.length);
  byId("download-sheet").hidden = !chosen;
}

export function showStatus(state, isConnected) {
  const [className, textContent] = status(state, isConnected);
  Object.assign(byId("status"), { className, textContent });
}

function status(state, isConnected) {
  if (!isConnected) return ["failed", "The preview has stopped. Run printkit preview again."];
  if (state.reading) return ["busy", "Reading the pack"];
  const pack = state.sheets.filter((sheet) => sheet.inPack);
  if (!state.settled) return ["busy", `Drawing: ${pack.filter((sheet) => sheet.done).length} of ${pack.length} sheets`];
  if (state.problems.some((problem) => problem.severity === "error")) return ["failed", "Waiting for a mended file"];
  return ["", "Up to date with your files"];
}

function sheetFacts(sheet) {
  return [
    sheet.gmOnly && ["GM only", "secret"],
    [`Form ${sheet.form}`],
    [sheet.sides === 2 ? `On ${sheet.stock}, both sides` : `On ${sheet.stock}`],
    sheet.copies > 1 && [`${sheet.copies} copies`],
    [`--only ${sheet.name}`, "command"],
  ].filter(Boolean);
}

function packFacts({ load }) {
  const stocks = Object.entries(load).map(([stock, count]) => `${counted(count, "sheet")} of ${stock}`);
  return stocks.length ? [[`Load ${stocks.join(" and ")}`], ["Print at 100%, never “fit to page”"]] : [];
}
