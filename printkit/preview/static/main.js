// Shows the server's state, and wires up the controls.
import { choices, recordChoices, subjectOf } from "./address.js";
import { choose, showChoices } from "./choices.js";
import { Connection } from "./connection.js";
import { Desk } from "./desk.js";
import { byId, clamp } from "./dom.js";
import { dismiss, download, showDownloads, showFiles } from "./downloads.js";
import { showProblems } from "./notice.js";
import { addressAfter, listLinks, showList } from "./sheet-list.js";
import { showHeading, showMasthead, showStatus } from "./toolbar.js";

const ZOOM_STEP = 1.25;

const server = new Connection(render);
const desk = new Desk((onScreen) => server.report(onScreen));
let isCovered = true; // Not in the address, so that no link or reload uncovers a secret.
let shownAddress = null;

function render() {
  const { state, hasStopped } = server;
  byId("stopped").hidden = !hasStopped;
  if (!state) return;
  const subject = subjectOf(state.sheets, isCovered);
  const hasMoved = shownAddress !== location.hash;
  if (hasMoved) desk.leave();
  showMasthead(state, hasStopped);
  showChoices(state);
  showList(state, subject, isCovered);
  showHeading(state, subject, { isCovered, hasStopped });
  showStatus(state, hasStopped);
  showProblems(state.problems, state.sheets.length > 0);
  showFiles(state);
  showDownloads(state.refusals, hasStopped);
  const isFolded = byId("view").elements.view.value === "folded";
  desk.show(state.sheets, subject, { isFolded, isCovered, isBroken: state.broken });
  if (hasMoved) desk.arrive(subject.first);
  // A link may name a page that is not drawn yet.
  if (subject.pages.length > (subject.first ?? 0) || state.settled) shownAddress = location.hash;
}

function changeChoices(change) {
  change();
  recordChoices();
  server.report();
  render();
}

function reset(names) {
  changeChoices(() => names.forEach((name) => choices.delete(name)));
  // The button has gone.
  const control = byId("choices").querySelector(`[name="${CSS.escape(names[0])}"]:is(:checked, :not([type=radio]))`);
  control?.focus({ preventScroll: true });
}

/** In a narrow window, only one of the choices, the list and the pages is in view. */
function showPane(pane) {
  document.body.dataset.pane = pane;
  for (const button of byId("panes").children) button.ariaPressed = button.value === pane;
}

function go(address) {
  if (!address) return;
  const isInList = byId("index").contains(document.activeElement);
  location.hash = address;
  render(); // at once, or a quick second key would start from the same place
  if (isInList) byId("index").querySelector("[aria-current]")?.focus();
}

const actions = {
  "zoom-in": () => desk.zoomBy(ZOOM_STEP),
  "zoom-out": () => desk.zoomBy(1 / ZOOM_STEP),
  "zoom-true": () => desk.zoomToTrueSize(),
  "zoom-fit": () => desk.fit(),
  "show-keys": () => byId("keys").showModal(),
  "notice-reset": () => reset([...choices.keys()]),
  reset: () => reset([...choices.keys()]),
  skip() {
    showPane("pages");
    desk.focus();
  },
  uncover() {
    isCovered = !isCovered;
    render();
  },
  download() {
    if (byId("download").disabled) return;
    byId("files").append(byId("downloads")); // Nothing outside a dialog can be used.
    byId("files").showModal();
  },
};
const keys = {
  "+": actions["zoom-in"],
  "=": actions["zoom-in"],
  "-": actions["zoom-out"],
  1: actions["zoom-true"],
  0: actions["zoom-fit"],
  "?": actions["show-keys"],
  d: actions.download,
  g: actions.uncover,
  p: actions.skip,
  j: () => go(addressAfter(1)),
  k: () => go(addressAfter(-1)),
  w: () => go("#"),
  c() {
    showPane("choices");
    byId("choices").querySelector(":checked")?.focus();
  },
  "/"() {
    showPane("sheets");
    byId("find").select();
  },
};
const clicks = {
  "[data-saves]": ({ value, dataset }) => download(value, dataset.saves),
  ".dismiss": ({ value }) => dismiss(value),
  ".reset": ({ value }) => reset([value]),
  "#panes button": ({ value }) => showPane(value),
  "#pages:not(.overview) a:has(.covered)": actions.uncover,
  "#index a": () => showPane("pages"),
};

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
addEventListener("click", ({ target }) => {
  for (const [selector, action] of Object.entries(clicks)) if (target.closest(selector)) action(target.closest(selector));
});
addEventListener("keydown", (event) => {
  const isTyping = event.target.matches?.(".field") || document.querySelector("dialog[open]");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
});
byId("desk").addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return; // A pinch arrives as this too.
  event.preventDefault();
  desk.zoomBy(ZOOM_STEP ** clamp(-event.deltaY / 50, -1, 1));
});
byId("find").addEventListener("input", render);
byId("find").addEventListener("keydown", (event) => {
  if (!["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  listLinks.stop?.focus();
  if (event.key === "Enter") listLinks.stop?.click();
});
byId("choices").addEventListener("change", ({ target }) => changeChoices(() => choose(target, server.state.menu)));
byId("choices").addEventListener("submit", (event) => event.preventDefault());
byId("view").addEventListener("change", render);
byId("files").addEventListener("close", () => byId("messages").prepend(byId("downloads")));
addEventListener("popstate", () => changeChoices(() => {}));

recordChoices();
showPane("pages");
