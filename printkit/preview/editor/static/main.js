// Opens a character, keeps the figure and the card in step with the form, and saves.
import { editorAddress, itemAddress } from "/static/address.js";
import { byId, element, fill, withQuoted } from "/static/dom.js";
import { fieldOf } from "./fields.js";
import { lookPanel, unlockForNewWords } from "./look.js";
import { addPhoto, photoPanel } from "./photo.js";
import { ask, oneAtATime } from "./server.js";
import { begin, change, differences, get, hasOwnPicture, isDirty, put, refresh, same, state, undo, watch } from "./state.js";
import { button, hint, nameOf, newSeed, problemItem, showSvg, withAttributes } from "./widgets.js";

const TABS = { who: "Who", rules: "Scores & kit", look: "Look", photo: "Photo", card: "Card" };
const CARD_DELAY = 350; // ms after the last change, so that the figure is drawn first

let shownTab = "who";
let cardTimer = null;
let savedAs = null;

function notify(words, ...actions) {
  Object.assign(byId("notice"), { hidden: !words, className: "" });
  byId("notice").replaceChildren(element("p", {}, ...withQuoted(words, "b")), ...actions);
}

function inform(words) {
  notify(words, button("button", () => notify(""), "Close"));
  byId("notice").className = "calm";
}

function report(error) {
  const again = button("button", () => (state.form ? redraw() : location.reload()), "Try again");
  notify(error.message, again);
  again.id = "again";
}

async function open(id) {
  const form = await ask(`form?id=${encodeURIComponent(id)}`);
  begin(form);
  history.replaceState(null, "", id ? editorAddress(form.id) : "/editor");
  notify("");
  showEveryone(form);
  showForm(form);
  watch(showHeadings);
  watch(showOutcome);
  document.querySelector("main").hidden = false;
  redraw();
}

function showEveryone({ everyone, noun }) {
  const link = ({ id, name, faulty }) => {
    const face = faulty ? element("b", { className: "faulty" }, "Has errors") : element("img", { loading: "lazy", alt: "", src: `/editor/faces/${encodeURIComponent(id)}` });
    return element("a", { href: editorAddress(id), className: "option" }, face, element("span", { className: "clipped" }, name));
  };
  byId("everyone").querySelector(".pictures").replaceChildren(...everyone.map(link));
  byId("new").textContent = `New ${noun}`;
  byId("open").hidden = false;
}

function showHeadings() {
  const { form } = state;
  const name = get(["name"])?.trim() || `New ${form.noun}`;
  byId("heading").textContent = byId("nameplate").textContent = name;
  byId("pack").textContent = `${form.pack} · ${form.id ? "" : "New "}${form.noun}`;
  byId("portrait").classList.toggle("photo", hasOwnPicture());
  byId("back").href = form.id ? `/${itemAddress(form.id)}` : "/";
  document.title = `${name} · printkit preview`;
}

function showForm(form) {
  const on = (tab) => form.fields.filter((field) => field.tab === tab);
  const texts = (describes) => on("who").filter((field) => field.describes === describes).map((field) => fieldOf(field));
  const panels = {
    who: [...rollOffer(form), ...texts(true), wordsHeeded(), ...texts(false)],
    rules: on("rules").map((field) => fieldOf(field)),
    look: lookPanel(),
    photo: photoPanel(on("photo")),
  };
  const names = Object.keys(TABS).filter((name) => name === "card" || panels[name].length);
  const tabs = names.map((name) => {
    const tab = withAttributes(button("", () => showTab(name), TABS[name]), { id: `tab-${name}`, role: "tab", "aria-controls": panels[name] ? `panel-${name}` : "card" });
    watch(() => {
      withAttributes(tab, { "aria-selected": name === shownTab, tabindex: name === shownTab ? 0 : -1 });
      tab.classList.toggle("faulty", state.problems.some((problem) => problem.severity === "error" && tabOf(problem.key) === name));
    });
    return tab;
  });
  const sections = names.filter((name) => panels[name]).map((name) => {
    const section = withAttributes(element("section", { id: `panel-${name}` }, ...panels[name]), { role: "tabpanel", "aria-labelledby": `tab-${name}` });
    return Object.assign(section, { hidden: name !== shownTab });
  });
  const focused = document.activeElement.id;
  byId("tabs").replaceChildren(...tabs);
  byId("panels").replaceChildren(...sections);
  byId(focused)?.focus();
}

const tabOf = (key) => (key === "look" ? key : state.form.fields.find((field) => field.key === key)?.tab);

function showTab(name) {
  shownTab = document.body.dataset.tab = name;
  for (const panel of byId("panels").children) panel.hidden = panel.id !== `panel-${name}`;
  byId("panels").scrollTop = 0;
  refresh();
}

function rollOffer(form) {
  if (form.id || !form.canRoll) return [];
  const roll = async () => {
    const { values } = await ask(`form?seed=${newSeed()}`);
    change((draft) => Object.assign(draft, { values, loose: Object.keys(values.look ?? {}), seed: "", zoom: 1 }));
  };
  return [element("div", { className: "tools" }, button("button with-die", roll, `Roll a whole ${form.noun}`), hint("Or type, and the figure follows your words."))];
}

/** The words of the description that the figure follows, and those that a choice made here overrules. */
function wordsHeeded() {
  const chips = element("ul", { className: "chips" });
  const overruled = () => Object.keys(state.figure?.said ?? {}).filter((key) => !state.figure.said[key].heeded && state.chosen.has(key) && get(["look", key]) !== undefined);
  const follow = button("button", () => change(() => overruled().forEach((key) => put(["look", key]))), "Follow the words");
  const locks = element("p", { className: "overruled" }, element("span", {}), follow);
  const example = hint("Try “a tall old woman with a grey bun and a red coat”.");
  const whole = element("div", { className: "entry" }, locks, element("h3", { className: "label" }, "Drawn from your words"), chips, example);
  watch(() => {
    const said = Object.values(state.figure?.said ?? {}).filter((each) => each.heeded);
    const all = [...new Set(said.flatMap((each) => each.words))];
    const words = all.filter((short) => !all.some((long) => long.endsWith(` ${short}`))); // "bun", "grey bun"
    fill(chips, words.map((each) => element("li", {}, each)));
    locks.hidden = !overruled().length;
    locks.firstChild.textContent = `Locked, and so not drawn as you describe: ${overruled().map(nameOf).join(", ").toLowerCase()}.`;
    example.hidden = words.length > 0;
  });
  return whole;
}

function showOutcome() {
  const plan = state.figure?.plan;
  const pages = element("a", { href: byId("back").href }, "See their pages");
  const saved = [element("b", {}, `Saved in ${savedAs}. `), pages, " or ", element("a", { href: "/editor" }, "make another"), "."];
  const words = element("span", {}, ...(savedAs && !isDirty() ? saved : withQuoted(plan?.words ?? "", "b")));
  fill(byId("plan"), [words]);
  byId("plan").classList.toggle("blocked", Boolean(plan?.blocked));
  fill(byId("general"), state.problems.filter((problem) => !tabOf(problem.key)).map(problemItem));
  byId("undo").disabled = !isDirty();
}

const drawFigure = oneAtATime(async () => {
  const { form } = state;
  const figure = await ask("figure", state.draft);
  if (form !== state.form) return;
  if (byId("again")) notify("");
  if (figure.stale) offerChangesOnDisk();
  if (!figure.pictures) return;
  if (unlockForNewWords(figure)) return redraw();
  for (const [id, name] of Object.entries({ portrait: "portrait", front: "front", rear: "back", emblem: "emblem" })) showSvg(byId(id), figure.pictures[name]);
  Object.assign(state, { figure, problems: figure.problems });
  refresh();
});

const drawCard = oneAtATime(async (isOutdated) => {
  const draft = structuredClone(state.draft);
  const card = await ask("card", draft);
  if (isOutdated() || !same(draft, state.draft)) return;
  if (card.faces.length) byId("faces").replaceChildren(...card.faces.map(faceOf));
  byId("card").ariaBusy = false;
  byId("card").classList.toggle("outdated", !card.faces.length);
  const reasons = card.elsewhere.length ? ["The card waits on errors elsewhere in the pack:", ...card.elsewhere] : [];
  if (!reasons.length && !byId("faces").children.length) reasons.push("The card is drawn once the errors in the form are mended.");
  fill(byId("elsewhere"), reasons.map((message) => problemItem({ severity: "error", message })));
  const known = new Set(state.problems.map((problem) => problem.message));
  state.problems = [...state.problems, ...card.problems.filter((problem) => !known.has(problem.message))];
  refresh();
});

function faceOf({ title, png }) {
  const image = { src: `data:image/png;base64,${png}`, alt: `The card: ${title.toLowerCase()}` };
  const enlarge = () => {
    byId("enlarged").querySelector("h2").textContent = title;
    Object.assign(byId("enlarged").querySelector("img"), image);
    byId("enlarged").showModal();
  };
  return element("figure", {}, element("figcaption", { className: "label" }, title), button("", enlarge, element("img", image)));
}

function redraw() {
  drawFigure();
  byId("card").ariaBusy = true;
  clearTimeout(cardTimer);
  cardTimer = setTimeout(drawCard, CARD_DELAY);
}

function offerChangesOnDisk() {
  if (!isDirty()) return open(state.form.id);
  const merge = Object.assign(button("button", () => whileBusy(takeChangesOnDisk), "Take in the changes"), { id: "merge" });
  if (!byId("merge")) notify("Their file was changed on disk after you opened it. Nothing is saved until you take those changes in. Your own are kept.", merge);
}

/** Where the file and the form both changed one key, the file wins unless the user says not. */
async function takeChangesOnDisk() {
  const [before, mine, chosen] = [state.form.values, state.draft, state.chosen];
  const { everyone } = await ask("form?id=");
  await open(everyone.some(({ id }) => id === mine.id) ? mine.id : "");
  state.chosen = chosen;
  if (!state.form.id) return change((draft) => Object.assign(draft, { ...mine, id: "", version: "" }));
  const changed = differences(before, mine.values).filter((path) => !same(get(path), get(path, mine.values)));
  const clashes = changed.filter((path) => !same(get(path), get(path, before)));
  const keep = (paths) => paths.forEach((path) => put(path, get(path, mine.values)));
  change((draft) => {
    keep(changed.filter((path) => !clashes.includes(path)));
    Object.assign(draft, { loose: mine.loose, seed: mine.seed, zoom: mine.zoom });
  });
  const useMine = () => {
    change(() => keep(clashes));
    notify("");
  };
  const names = clashes.map((path) => nameOf(path.at(-1))).join(", ");
  if (names) notify(`Changed both here and on disk: ${names}. The form now has what is on disk.`, button("button", useMine, "Use mine"), button("button", () => notify(""), "Keep that"));
  (byId("notice").querySelector("button") ?? byId("save")).focus();
}

/** Meanwhile Save pulses, and cannot be pressed. */
function whileBusy(work) {
  byId("save").ariaBusy = true;
  return work().finally(() => (byId("save").ariaBusy = false));
}

async function save() {
  if (byId("save").ariaBusy === "true") return;
  const sent = structuredClone(state.draft);
  const outcome = await whileBusy(() => ask("save", sent));
  if (outcome.stale) {
    offerChangesOnDisk();
    return byId("merge")?.focus();
  }
  if (outcome.packIn) return offerPack(outcome.packIn);
  if (outcome.problems) return showErrors(outcome.problems);
  const { values } = state.draft;
  savedAs = outcome.file;
  await open(outcome.id);
  const typedMeanwhile = differences(sent.values, values);
  if (typedMeanwhile.length) change(() => typedMeanwhile.forEach((path) => put(path, get(path, values))));
}

function showErrors(problems) {
  state.problems = problems;
  const first = problems.find((problem) => problem.severity === "error" && tabOf(problem.key));
  showTab(first ? tabOf(first.key) : shownTab);
  document.querySelector(`[data-key="${first?.key}"] :is(input, textarea)`)?.focus();
}

function offerPack(place) {
  byId("start-words").textContent = `${state.form.pack} came with printkit, and is never changed. A pack of your own has all of it, and whatever you add.`;
  byId("start-place").textContent = `A folder of this name is made in ${place}.`;
  byId("start").showModal();
  byId("start-name").select();
}

byId("start-form").onsubmit = async (event) => {
  event.preventDefault();
  const refuse = (error) => fill(byId("start-problems"), [problemItem({ severity: "error", message: error.message })]);
  const pack = await ask("pack", { title: byId("start-name").value }).catch(refuse);
  if (!pack) return;
  byId("start").close();
  await save();
  inform(`Your pack is in \`${pack.folder}\`. To come back to it, run \`printkit preview\` in that folder.`);
};

byId("tabs").onkeydown = (event) => {
  const tabs = [...byId("tabs").children].filter((tab) => tab.checkVisibility());
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const next = tabs.at((tabs.indexOf(event.target) + step) % tabs.length);
  next.focus();
  next.click();
};

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey || !state.form || document.querySelector("dialog[open]")) return;
  const isTyping = event.target.matches(".field");
  const action = { s: save, z: isTyping ? null : undo }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

// A picture may be dropped anywhere. Otherwise the browser would leave the page to show it.
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  const key = (event.target.closest("[data-photo]") ?? document.querySelector("[data-photo]"))?.dataset.photo;
  if (!key) return inform(`In this game a ${state.form.noun} is always drawn, and takes no photo.`);
  showTab("photo");
  addPhoto(key, file);
});

addEventListener("draft", redraw);
addEventListener("focus", () => state.form && !state.problems.length && drawFigure()); // to notice a change on disk
addEventListener("beforeunload", (event) => isDirty() && event.preventDefault());
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
byId("form").onsubmit = (event) => event.preventDefault();
byId("open").onclick = () => byId("everyone").showModal();
byId("undo").onclick = undo;
byId("save").onclick = save;

open(new URLSearchParams(location.search).get("id") ?? "").then(() => state.form.id || byId("field-name").focus());
