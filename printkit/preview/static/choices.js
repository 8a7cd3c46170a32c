// The choices of `printkit build`, as a form. The server says which of them a game uses.
import { choices, editorAddress } from "./address.js";
import { byId, capitalised, node, patch } from "./dom.js";

const COMMON_SCALES = [15, 28, 32, 54];

/** In the order shown. Each of `options` is a value, its name, and a hint for when it is chosen. */
export const CONTROLS = {
  quick: {
    title: "Pack",
    options: [
      [false, "Full", "Everything for the table."],
      [true, "Quick", "The least that a table needs, to make with scissors alone."],
    ],
  },
  players: { title: "Players, besides the GM", body: players },
  scenario: { title: "Scenario", body: scenarios },
  hard_mode: { title: "Hard Mode", hint: "The harder rules, on every page." },
  survivors: { title: ({ noun }) => `${capitalised(noun)}s`, body: characters },
  minis: {
    title: "Miniatures",
    options: [
      ["a-frame", "A-frame", "Folded at the head, on a glued floor."],
      ["tent", "Tent", "Folded at the head, with no glue."],
      ["flat", "Flat", "Glued back to back, on a coin."],
      ["strips", "Strips", "A-frames, with crowds in long rows."],
    ],
  },
  scale: { title: "Scale", body: scale },
  language: { title: "Language", body: languages },
  paper: { title: "Paper", options: [["a4", "A4"], ["letter", "Letter"]] },
  ink: { title: "Ink", options: [["colour", "Colour"], ["low", "Low"], ["mono", "Mono"]] },
  duplex: { title: "Two-sided cards", hint: "Print the backs of cards on the other side of the sheet." },
  duplex_offset: { title: "Move those backs", body: offset },
  own: { title: "Only my own", hint: "Just what this pack adds or changes." },
  publish: { title: "For strangers", hint: "One of each sheet, with a cover, contents and credits." },
  extras: { title: "Extras", hint: "Large posters, forms to type in, and the rules for screens." },
  svg: { title: "Cutting files", hint: "SVG for a cutting machine, in the zip." },
};

export function showChoices({ menu, broken }) {
  // Characters can be made and edited even where they cannot be chosen, or nothing prints yet.
  const isShown = (name) => name in menu.values || (name === "survivors" && menu.noun);
  const controls = menu && Object.keys(CONTROLS).filter(isShown).map((name) => control(name, menu));
  patch(byId("choices"), controls ?? [withoutMenu(broken)]);
  byId("reset").hidden = !choices.size;
}

/** Takes the value of a control that has changed. To choose the pack's own is to choose nothing. */
export function choose(input, menu) {
  const { name } = input;
  if (!input.reportValidity()) return;
  let value = input.type === "checkbox" ? input.checked : input.value;
  if (name === "survivors") {
    const others = valueOf(name, menu).filter((id) => id !== input.value);
    value = menu.characters.map(({ id }) => id).filter((id) => others.includes(id) || (id === input.value && input.checked));
    if (!value.length) return;
  }
  if (`${value}` === `${menu.defaults[name]}`) choices.delete(name);
  else choices.set(name, value);
}

/** A choice shows at once, before the server has read the pack with it. */
function valueOf(name, menu) {
  const chosen = choices.get(name);
  if (name === "survivors") return chosen?.split(",") ?? menu.defaults[name] ?? null;
  return chosen ?? `${menu.defaults[name] ?? menu.values[name]}`;
}

function control(name, menu) {
  const { title, hint, options, body } = CONTROLS[name];
  const value = valueOf(name, menu);
  const words = typeof title === "string" ? title : title(menu);
  const attributes = { "data-key": name, class: choices.has(name) ? "chosen" : null };
  if (!options && !body) {
    const box = node("input", { type: "checkbox", name, checked: value === "true" });
    const label = node("label", { class: "tick" }, box, node("b", {}, words), node("span", { class: "hint" }, hint));
    return node("div", attributes, label, reset(name, words, menu));
  }
  const parts = body ? body(value, menu) : oneOf(name, value, options);
  return node("fieldset", attributes, node("legend", { class: "label" }, words), parts, reset(name, words, menu));
}

function reset(name, title, menu) {
  if (!choices.has(name)) return null;
  const usual = menu.defaults[name];
  const named = CONTROLS[name].options?.find(([value]) => value === usual)?.[1] ?? (typeof usual === "number" && usual);
  const words = named ? `Reset to ${named}` : "Reset";
  return node("button", { type: "button", class: "reset", value: name, "aria-label": `${title}: ${words}` }, words);
}

const radio = (name, value, chosen) => node("input", { type: "radio", name, value: `${value}`, checked: `${value}` === chosen });

function oneOf(name, chosen, options) {
  const hint = options.find(([value]) => `${value}` === chosen)?.[2];
  const labels = options.map(([value, words]) => node("label", {}, radio(name, value, chosen), words));
  return [node("div", { class: "switch" }, labels), hint && node("p", { class: "hint" }, hint)];
}

function players(chosen, { limits: { players: [least, most] } }) {
  return oneOf("players", chosen, Array.from({ length: most - least + 1 }, (_, step) => [least + step, least + step]));
}

function scale(chosen, { limits: { scale: [min, max] } }) {
  const field = node("input", { class: "field", type: "number", name: "scale", value: chosen, min, max, step: "any", required: true, list: "scales" });
  return [
    node("label", { class: "measure" }, field, node("span", { class: "hint" }, `mm to the eye, from ${min} to ${max}`)),
    node("datalist", { id: "scales" }, COMMON_SCALES.map((value) => node("option", { value }))),
  ];
}

function offset(value) {
  const field = node("input", { class: "field", name: "duplex_offset", value, required: true });
  return [node("label", { class: "measure" }, field, node("span", { class: "hint" }, "mm right and down, as in 1,-0.5"))];
}

function languages(chosen, menu) {
  const ownName = (code) => capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code));
  return oneOf("language", chosen, menu.languages.map((code) => [code, ownName(code)]));
}

function scenarios(chosen, menu) {
  const entries = menu.scenarios.map(({ id, name, summary, pitch }) =>
    node("label", { class: "option scenario", "data-key": id, title: pitch },
      radio("scenario", id, chosen),
      node("b", {}, name),
      node("span", { class: "label" }, summary),
      node("span", { class: "hint pitch" }, pitch),
    ),
  );
  return [node("div", { class: "scenarios" }, entries)];
}

/** `chosen` is null in a game that prints them all. */
function characters(chosen, menu) {
  const cards = menu.characters.map(({ id, name, concept, portrait }) =>
    node("li", { "data-key": id },
      node(chosen ? "label" : "div", { class: chosen && "option", title: [name, concept].filter(Boolean).join(": ") },
        chosen && node("input", { type: "checkbox", name: "survivors", value: id, checked: chosen.includes(id) }),
        node("img", { loading: "lazy", src: portrait, alt: "" }),
        node("span", { class: "clipped" }, name),
      ),
      node("a", { href: editorAddress(id), "aria-label": `Edit ${name}` }, "Edit"),
    ),
  );
  const count = `${chosen?.length ?? cards.length} of ${cards.length} in the pack`;
  return [node("ul", { class: "characters" }, cards), node("p", { class: "beside" }, node("span", { class: "hint" }, count), editorLink(`New ${capitalised(menu.noun)}`))];
}

const editorLink = (words) => node("a", { class: "button", href: "/editor" }, words);

/** Until the pack has been read, not even its word for a character is known. */
const withoutMenu = (isBroken) => node("p", { class: "hint" }, isBroken ? editorLink("Open the character editor") : "Reading the pack…");
