// The pack's problems, over the pages.
import { choices } from "./address.js";
import { byId, counted, node, patch, withQuoted } from "./dom.js";

export function showProblems(problems, hasPages) {
  const errors = problems.filter((problem) => problem.severity === "error");
  const warnings = problems.filter((problem) => problem.severity !== "error");
  const notice = byId("notice");
  if (errors.length && (notice.hidden || notice.className === "mild")) notice.open = true;
  notice.hidden = !problems.length;
  notice.className = errors.length ? "" : "mild";
  byId("notice-title").textContent = [[errors, "error"], [warnings, "warning"]]
    .filter(([found]) => found.length)
    .map(([found, noun]) => counted(found.length, noun))
    .join(", ");
  byId("notice-advice").textContent = advice(errors, hasPages);
  byId("notice-reset").hidden = !errors.length || !choices.size;
  patch(byId("problems"), [...errors, ...warnings].map(entry));
}

function advice(errors, hasPages) {
  if (!errors.length) return "The pack will still print.";
  const remedy = choices.size ? "Choose again, or mend and save" : "Mend and save";
  return hasPages ? `${remedy}. Until then, you see the last good pages.` : `${remedy}, and the pages will appear.`;
}

function entry({ where, severity, message }) {
  return node("li", { class: severity }, node("span", { class: "where" }, where), withQuoted(message, "code"));
}
