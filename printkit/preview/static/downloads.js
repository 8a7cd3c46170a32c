// The files of the pack, and what became of each one that was asked for.
import { choices } from "./address.js";
import { byId, counted, node, patch } from "./dom.js";

const SAVED_MS = 5000; // for which a finished download is still reported
const PURPOSES = {
  "pack.pdf": "Every page, in order",
  "selection.pdf": "The sheets that --only names",
  "two-sided.pdf": "Print on both sides, flipping on the short edge",
  "gm-only.pdf": "For the GM’s eyes only",
};
const OUTCOMES = { waiting: "is being made", saved: "is in your downloads", failed: "was not made" };

const downloads = new Map(); // by address

export const toLoad = (load) => Object.entries(load).map(([stock, count]) => `${counted(count, "sheet")} of ${stock}`).join(" and ");

/** `only` has the names that `--only` would take, if the file is not of the whole pack. */
export function downloadButton(path, savedAs, words, { only = [], ...attributes } = {}) {
  const query = new URLSearchParams([...choices, ...only.map((name) => ["only", name])]);
  return node("button", { type: "button", class: "button", value: `${path}?${query}`, "data-saves": savedAs, ...attributes }, words);
}

export function showFiles(state) {
  if (!state.files) return;
  byId("files-advice").replaceChildren(
    node("b", {}, state.settled ? `Load ${toLoad(state.load)}.` : "The pages are still being counted."),
    " Print at 100%, never “fit to page”.",
  );
  const zip = `${state.id}.zip`;
  const everything = `Every file below${state.menu.values.svg ? ", and the cutting files" : ""}`;
  patch(byId("file-list"), [
    row(zip, everything, "", downloadButton("/files.zip", zip, "Download all", { class: "button primary", autofocus: true })),
    ...state.files.map(({ name, purpose, load, sections }) => {
      const button = downloadButton(`/files/${name}`, name, "Download", { "aria-label": `Download ${name}` });
      const words = PURPOSES[name] ?? purpose ?? sections.join(", ");
      return row(name, words, load && state.settled ? toLoad(load) : "", button);
    }),
  ]);
}

function row(name, purpose, load, button) {
  const words = node("div", {}, node("code", {}, name), node("b", {}, load), node("p", { class: "hint" }, purpose));
  return node("li", { "data-key": name }, words, button);
}

/** The browser itself fetches the file, now: it would hold back one that came long after its click. */
export function download(address, name) {
  if (downloads.get(address)?.outcome === "waiting") return;
  const ticket = crypto.randomUUID();
  node("a", { href: `${address}&ticket=${ticket}`, download: name }).click();
  downloads.set(address, { name, ticket, outcome: "waiting" });
  showReports();
}

/** `refusals` has the server's reason for each ticket that it has answered, or none. */
export function showDownloads(refusals, hasStopped) {
  for (const [address, entry] of downloads) {
    const why = hasStopped ? "The preview has stopped." : refusals[entry.ticket];
    if (entry.outcome !== "waiting" || why === undefined) continue;
    Object.assign(entry, { outcome: why ? "failed" : "saved", why });
    if (!why) setTimeout(() => downloads.get(address) === entry && dismiss(address), SAVED_MS);
  }
  showReports();
}

export function dismiss(address) {
  downloads.delete(address);
  showReports();
}

function showReports() {
  const reports = [...downloads].map(([address, { name, outcome, why }]) =>
    node("li", { class: outcome, "data-key": address },
      node("p", {}, node("b", {}, name), ` ${OUTCOMES[outcome]}`),
      outcome !== "saved" && node("button", { type: "button", class: "link dismiss", value: address }, "Dismiss"),
      why && node("p", { class: "why" }, why),
    ),
  );
  patch(byId("downloads"), reports);
}
