// The look, part by part. A locked part is one that the dice and the description leave alone.
import { element } from "/static/dom.js";
import { problemsOf } from "./fields.js";
import { ask, oneAtATime } from "./server.js";
import { change, get, hasOwnPicture, put, refresh, same, state, watch } from "./state.js";
import { anyOf, button, hint, iconButton, nameOf, newSeed, showSvg, withAttributes } from "./widgets.js";

const PICTURES_AT_ONCE = 5;

let openKey = null;

const given = (key) => get(["look", key]);
const isLocked = (key) => given(key) !== undefined && !state.draft.loose.includes(key);
const worn = (key) => (isLocked(key) ? given(key) : state.figure?.drawn[key]);
const coloursNothing = (part) => part.colourOf && worn(part.colourOf) === "none";

function changeLook(make, control) {
  change((draft) => {
    // Chance follows the id, which follows a new character's name. From now on it stays put.
    if (!draft.id) draft.seed ||= state.figure.id;
    make(draft);
  }, control);
}

function wear(key, value, { locked = true, control } = {}) {
  state.chosen.add(key);
  changeLook((draft) => {
    put(["look", key], value);
    draft.loose = [...draft.loose.filter((other) => other !== key), ...(locked ? [] : [key])];
  }, control);
}

/** A part that came from the file gives way to words typed since. Returns whether any did. */
export function unlockForNewWords({ said }) {
  state.firstSaid ??= said;
  const isNew = (key) => !same(said[key].words, state.firstSaid[key]?.words);
  const keys = Object.keys(said).filter((key) => !said[key].heeded && isLocked(key) && isNew(key) && !state.chosen.has(key));
  state.draft.loose.push(...keys);
  return keys.length > 0;
}

function roll(part) {
  const choices = part.isList ? [[], ...part.options.map((option) => [option])] : part.options;
  const value = anyOf(choices.filter((choice) => !same(choice, worn(part.key))));
  wear(part.key, value, { locked: Boolean(state.figure.said[part.key]) }); // or the words would win
}

function rollAll(draft) {
  for (const key of draft.loose.filter((other) => other !== "emblem")) put(["look", key]);
  draft.seed = newSeed();
}

export function lookPanel() {
  const { parts } = state.form;
  const openPart = () => parts.find((part) => part.key === openKey);
  openKey = (openPart() ?? parts[0]).key;
  let shownGroup = openPart().group;
  const groups = [...new Set(parts.map((part) => part.group))].map((title) => {
    const input = element("input", { type: "radio", name: "group", value: title, checked: title === shownGroup });
    input.onchange = () => {
      shownGroup = title;
      openKey = parts.find((part) => part.group === title).key;
      refresh();
    };
    return element("label", {}, input, title);
  });
  const unlock = button("button", () => changeLook((draft) => (draft.loose = Object.keys(draft.values.look ?? {}))));
  const count = element("p", { className: "hint" });
  watch(() => {
    const locked = parts.filter((part) => isLocked(part.key)).length;
    count.textContent = locked ? `${locked} locked. The rest follow your words, or the dice.` : "What you choose is locked. The rest follows your words, or the dice.";
    Object.assign(unlock, { textContent: "Unlock all", disabled: !locked });
  });
  const tools = element("div", { className: "tools" }, Object.assign(button("button with-die", () => changeLook(rollAll), "Roll the look"), { id: "roll" }), unlock, count);
  const covered = hint("A picture of your own is printed instead of this figure. Only the emblem shows.");
  watch(() => (covered.hidden = !hasOwnPicture()));
  const rows = element("div", { className: "parts" }, ...parts.map((part) => partRow(part, () => shownGroup)));
  const chooser = withAttributes(element("div", { className: "switch" }, ...groups), { role: "radiogroup", "aria-label": "Group of parts" });
  return [tools, covered, problemsOf("look", rows), chooser, rows];
}

function partRow(part, shownGroup) {
  const { key, title } = part;
  const [value, reason] = [element("b", { className: "clipped" }), element("span", { className: "hint clipped" })];
  const toggle = () => {
    openKey = openKey === key ? null : key;
    refresh();
    row.scrollIntoView({ block: "nearest" });
  };
  const opener = button("opener", toggle, element("span", { className: "label" }, title), value, reason);
  const lock = iconButton("lock", `Lock ${title.toLowerCase()}`, () => wear(key, worn(key), { locked: !isLocked(key) }));
  const head = element("div", { className: "bar" }, opener, iconButton("die", `Roll ${title.toLowerCase()}`, () => roll(part)), lock);
  const row = element("section", { className: "part" }, head);
  row.dataset.part = key;
  let pictures = null;
  watch(() => {
    const said = state.figure?.said[key];
    const words = said?.words.map((each) => `“${each}”`).join(", ");
    row.hidden = part.group !== shownGroup() || coloursNothing(part);
    value.textContent = nameOf(worn(key));
    const isOverruled = isLocked(key) && said && !said.heeded;
    reason.textContent = reason.title = isOverruled ? `not ${words}` : said?.heeded && !isLocked(key) ? `from ${words}` : "";
    reason.classList.toggle("overruling", Boolean(isOverruled));
    lock.disabled = worn(key) === undefined;
    lock.setAttribute("aria-pressed", isLocked(key));
    opener.setAttribute("aria-expanded", openKey === key);
    if (openKey === key) pictures ??= optionPictures(part, row);
    pictures?.(openKey === key);
  });
  return row;
}

/** Adds a picture of each option to `row`. Returns a function that brings them up to date. */
function optionPictures(part, row) {
  const { key } = part;
  const held = () => (part.isList ? (worn(key) ?? []) : [worn(key)]);
  const withOption = (option) => (part.isList ? [...new Set([...held(), option])] : option);
  const tiles = part.options.map((option) => {
    const input = element("input", { type: part.isList ? "checkbox" : "radio", name: `look-${key}`, value: option });
    input.onchange = () => wear(key, input.checked ? withOption(option) : held().filter((other) => other !== option));
    const [image, name] = [element("img", { alt: "" }), element("span", {}, nameOf(option))];
    const label = element("label", { className: "option" }, input, image, name);
    if (part.swatches) label.style.setProperty("--swatch", part.swatches[option]);
    return { option, input, image, label, drawnFor: null };
  });
  const grid = element("div", { className: `pictures of-${part.view}` }, ...tiles.map((tile) => tile.label));
  const ownColour = element("input", { type: "color", oninput: () => wear(key, ownColour.value, { control: ownColour }) });
  if (part.swatches) grid.append(element("label", { className: "option own" }, ownColour, element("span", {}, "Any colour")));
  row.append(withAttributes(grid, { role: part.isList ? "group" : "radiogroup", "aria-label": part.title }));

  // What the pictures depend on. Choosing one of them leaves the others as they are.
  const wearer = () => {
    const { values, loose, seed } = state.draft;
    const { [key]: own, ...look } = values.look ?? {};
    return JSON.stringify([{ ...values, look: null }, look, part.isList && own, loose.filter((other) => other !== key), seed || state.figure.id]);
  };
  const isInView = ({ label }) => {
    const [own, whole] = [label.getBoundingClientRect(), grid.getBoundingClientRect()];
    const [x, y] = [own.x + own.width / 2, own.y + own.height / 2];
    return y > whole.top && y < whole.bottom && x > whole.left && x < whole.right;
  };
  const draw = oneAtATime(async () => {
    for (;;) {
      const drawnFor = wearer();
      const due = tiles.filter((tile) => tile.drawnFor !== drawnFor).sort((a, b) => isInView(b) - isInView(a)).slice(0, PICTURES_AT_ONCE);
      if (!due.length || !grid.checkVisibility()) return;
      const svgs = await ask("options", { draft: state.draft, key, choices: due.map((tile) => withOption(tile.option)) });
      due.forEach((tile, index) => showSvg(Object.assign(tile, { drawnFor }).image, svgs[index]));
    }
  });
  let lastChosen = null;
  const revealChosen = () => {
    const chosen = grid.checkVisibility() && !part.isList && tiles.find((tile) => tile.input.checked);
    if (chosen && chosen !== lastChosen && !isInView(chosen)) {
      grid.scrollTo(chosen.label.offsetLeft - grid.clientWidth / 3, chosen.label.offsetTop - grid.clientHeight / 3);
    }
    lastChosen = chosen;
  };
  return (isOpen) => {
    grid.hidden = !isOpen;
    row.classList.toggle("open", isOpen);
    for (const tile of tiles) tile.input.checked = held().includes(tile.option);
    if (part.swatches) {
      ownColour.value = part.swatches[worn(key)] ?? worn(key) ?? "#888888";
      ownColour.parentNode.classList.toggle("chosen", String(worn(key)).startsWith("#"));
      ownColour.parentNode.style.setProperty("--swatch", ownColour.value);
    }
    queueMicrotask(revealChosen); // once the other rows have taken their room
    if (isOpen && state.figure) draw().catch(() => {}); // The figure's own request says why.
  };
}
