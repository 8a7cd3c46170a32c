// The pack's problems, over the pages.
import { byId, counted, element, fill } from "./dom.js";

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
  fill(byId("problems"), [...errors, ...warnings].map(entry));
}

function advice(errors, hasPages) {
  if (!errors.length) return "The pack will still print.";
  return hasPages
    ? "Mend and save. Until then, you see the last good pages."
    : "Mend and save, and the pages will appear.";
}

function entry({ where, severity, message }) {
  const parts = message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));
  return element("li", { className: severity }, element("span", { className: "where" }, where), ...parts);
}
