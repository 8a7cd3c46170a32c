// Follows the server's state, and wires up the controls.
import { Desk } from "./desk.js";
import { byId, element, put } from "./dom.js";
import { addressOf, showIndex, turn } from "./index.js";
import { wear } from "./look.js";
import { showProblems } from "./notice.js";
import { showHeading, showStatus } from "./toolbar.js";

const ZOOM_STEP = 1.25;

const desk = new Desk();
const events = new EventSource("/events");
let state = null;

const chosenSheet = () => state.sheets.find((sheet) => addressOf(sheet.id) === location.hash);

function render() {
  if (!state) return;
  const chosen = chosenSheet();
  const isConnected = events.readyState === EventSource.OPEN;
  wear(state.look);
  document.body.hidden = false;
  showChoices();
  showIndex(state.sheets, chosen);
  showHeading(state, chosen);
  showStatus(state, isConnected);
  showProblems(state.problems, state.sheets.length > 0);
  desk.show(state.sheets, chosen, {
    isFolded: byId("view").elements.view.value === "folded",
    isBroken: state.broken,
  });
  const canBind = isConnected && !state.broken && state.sheets.length > 0;
  byId("download").disabled = !canBind || state.sheets.some((sheet) => sheet.inPack && sheet.faulty);
  byId("download-sheet").disabled = !canBind || chosen?.faulty;
}

function showChoices() {
  if (!byId("players").children.length) {
    const [least, most] = state.playerLimits;
    for (let value = least; value <= most; value += 1) {
      byId("players").append(element("label", {}, element("input", { type: "radio", name: "players", value }), value));
    }
  }
  for (const [name, value] of Object.entries(state.choices)) byId("choices").elements[name].value = value;
}

/** The server answers once the pages are drawn. If it refuses, the notice says why. */
async function download(button, path, name) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = true;
  try {
    const response = await fetch(path);
    if (response.ok) element("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
  } finally {
    button.ariaBusy = false;
  }
}

const actions = {
  "zoom-in": () => desk.zoomBy(ZOOM_STEP),
  "zoom-out": () => desk.zoomBy(1 / ZOOM_STEP),
  "zoom-true": () => desk.zoomToTrueSize(),
  "zoom-fit": () => desk.fit(),
  download: ({ target }) => download(target, "/pack.pdf", "pack.pdf"),
  "download-sheet": ({ target }) => {
    const { id } = chosenSheet();
    download(target, `/sheets/${encodeURIComponent(id)}.pdf`, `${id.replaceAll(".", "-")}.pdf`);
  },
};
const keys = {
  "+": actions["zoom-in"],
  "=": actions["zoom-in"],
  "-": actions["zoom-out"],
  1: actions["zoom-true"],
  0: actions["zoom-fit"],
  j: () => turn(1),
  k: () => turn(-1),
};

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (!(ctrlKey || metaKey || altKey)) keys[key]?.();
});
byId("desk").addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return; // A pinch arrives as this too.
  event.preventDefault();
  desk.zoomBy(ZOOM_STEP ** Math.max(-1, Math.min(-event.deltaY / 50, 1)));
});
byId("choices").addEventListener("change", ({ target }) => put("/choices", { [target.name]: target.value }));
byId("view").addEventListener("change", render);
addEventListener("hashchange", () => {
  render();
  desk.fit();
  byId("desk").scrollTo(0, 0);
});
addEventListener("focus", () => desk.remind());

events.addEventListener("open", () => desk.remind());
events.addEventListener("error", render);
events.addEventListener("message", ({ data }) => {
  state = JSON.parse(data);
  render();
});
