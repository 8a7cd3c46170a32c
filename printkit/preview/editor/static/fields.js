// A control for each kind of key that a model may have.
import { element, fill } from "/static/dom.js";
import { change, differences, get, put, same, state, watch } from "./state.js";
import { button, hint, iconButton, nameOf, problemItem, showSvg, withAttributes } from "./widgets.js";

const LONGEST_LINE = 100; // characters; a longer text gets a box of several lines

const idOf = (path) => `field-${path.join("-").replace(/\s/g, "_")}`;

/** A heading, the control, its rule, and whatever is wrong with its value. */
export function fieldOf(field, path = [field.key], control = CONTROLS[field.control](field, path)) {
  const id = idOf(path);
  const input = control.querySelector(`[id="${CSS.escape(id)}"]`);
  const title = element(input ? "label" : "legend", { className: "label", htmlFor: id }, field.title);
  if (!field.required && field.control === "text") title.append(element("span", { className: "optional" }, " optional"));
  const isNested = path.length > 1;
  const rule = Object.assign(hint(isNested ? "" : field.help), { id: `${id}-rule` });
  const whole = element(input ? "div" : "fieldset", { className: `entry ${field.control}`, title: isNested ? field.help : "" }, title, ...(input && !field.options.length ? [control, rule] : [rule, control]));
  if (isNested) return whole;
  whole.dataset.key = field.key;
  whole.append(problemsOf(field.key, input ?? whole, `${id}-rule`));
  return whole;
}

export function problemsOf(key, control, ruleId = "") {
  const list = element("ul", { className: "problems", id: `problems-${key}` });
  control.setAttribute("aria-describedby", `${ruleId} ${list.id}`);
  watch(() => {
    const own = state.problems.filter((problem) => problem.key === key);
    fill(list, own.map(problemItem));
    control.setAttribute("aria-invalid", own.some((problem) => problem.severity === "error"));
  });
  return withAttributes(list, { "aria-live": "polite" });
}

/** `read` turns what is typed into a value, and `write` turns it back. */
function typed(input, path, read = String, write = String) {
  Object.assign(input, { id: idOf(path), className: "field", autocomplete: "off" });
  const value = () => (input.value === "" ? undefined : read(input.value));
  const store = () => change(() => put(path, value()), input);
  let known = "";
  input.oninput = store;
  // A tool that fills or clears a field may send only `change`. Unstored, the next refresh would undo it.
  input.onchange = () => input.value === known || store();
  watch(() => {
    if (!same(get(path), value())) input.value = get(path) === undefined ? "" : write(get(path));
    known = input.value;
  });
  return element("div", {}, input);
}

function text(field, path) {
  const isLong = field.most > LONGEST_LINE;
  const input = isLong ? element("textarea", { rows: Math.min(Math.ceil(field.most / 120), 4) }) : element("input", {});
  const control = typed(input, path);
  input.required = field.required;
  if (field.most) {
    const count = element("span", { className: "count" });
    watch(() => {
      const left = field.most - [...input.value].length;
      count.textContent = left > field.most / 4 ? "" : left < 0 ? `${-left} too many` : `${left} left`;
    });
    control.append(count);
  }
  return control;
}

function number(field, path) {
  return typed(element("input", { type: "number", min: field.least ?? "", max: field.most ?? "", placeholder: field.usual ?? "" }), path, Number);
}

function list(field, path) {
  const read = (words) => words.split(",").map((entry) => entry.trim()).filter(Boolean);
  return typed(element("input", { placeholder: "With commas between" }), path, read, (entries) => entries.join(", "));
}

function tile(option, input) {
  const picture = option.picture ? [showSvg(element("img", { alt: "" }), option.picture)] : [];
  const name = /^[a-z-]+$/.test(option.value ?? "") ? nameOf(option.value) : option.value;
  const words = [element("b", {}, name ?? "None"), element("small", {}, option.note ?? "")];
  return element("label", { className: "option" }, input, ...picture, ...words);
}

function tiles(field, children) {
  const isScale = field.options.every((option) => typeof option.value === "number");
  return element("div", { className: isScale ? "scale" : "tiles" }, ...children);
}

function one(field, path) {
  const mayLack = !field.required && typeof field.options[0]?.value === "string";
  const options = mayLack ? [{ value: undefined }, ...field.options] : field.options;
  return tiles(field, options.map((option) => {
    const input = element("input", { type: "radio", name: idOf(path), value: option.value ?? "" });
    input.onchange = () => change((draft) => {
      put(path, option.value);
      Object.assign(draft.values, option.sets);
    });
    watch(() => (input.checked = get(path) === option.value));
    return tile(option, input);
  }));
}

/** Any words, or one of the options. */
function suggested(field, path) {
  const words = typed(element("input", {}), path, String, (value) => (value.photoToken ? nameOf(value) : value));
  const options = field.options.map((option) => ({ ...option, value: nameOf(option.value) }));
  return element("div", { className: "rows" }, words, one({ ...field, options, required: true }, path));
}

function many(field, path) {
  const held = () => get(path) ?? [];
  const hold = (values) => change(() => put(path, values.length ? values : undefined));
  const isFull = () => held().length >= (field.most ?? Infinity);
  const slotOf = (value) => field.options.find((option) => option.value === value)?.slot;
  const choices = field.options.map((option) => {
    const input = element("input", { type: "checkbox", value: option.value });
    const others = () => held().filter((value) => value !== option.value && !(option.slot && slotOf(value) === option.slot));
    input.onchange = () => hold(input.checked ? [...others(), option.value] : others());
    watch(() => {
      input.checked = held().includes(option.value);
      input.disabled = others().length >= (field.most ?? Infinity);
    });
    const made = tile(option, input);
    if (field.repeats && !option.slot) {
      const more = withAttributes(button("more", () => hold([...held(), option.value])), { "aria-label": `One more ${option.value}` });
      watch(() => {
        const count = held().filter((value) => value === option.value).length;
        Object.assign(more, { hidden: !count, disabled: isFull(), textContent: `${count} +` });
      });
      made.append(more);
    }
    return made;
  });
  // What an older rule or another pack allowed can still be taken off.
  const strays = element("p", {});
  watch(() => {
    const unlisted = held().filter((value) => !field.options.some((option) => option.value === value));
    const drop = (value) => button("button", () => hold(held().filter((other) => other !== value)), `Remove ${value}`);
    fill(strays, unlisted.map(drop));
  });
  return element("div", {}, tiles(field, choices), strays);
}

const group = (field, path) => element("div", { className: "members" }, ...field.fields.map((member) => fieldOf(member, [...path, member.key])));

/** Rows of a heading and a value, with those that others have, and an empty one at the foot. */
function pairs(field, path) {
  const rows = element("div", { className: "rows paired" });
  const typedPairs = () => [...rows.children].map((row) => [...row.querySelectorAll(".field")].map((input) => input.value));
  const value = () => Object.fromEntries(typedPairs().filter((pair) => pair.every((part) => part.trim())));
  const store = (control) => change(() => put(path, value()), control);
  const row = (pair) => {
    const input = (tag, placeholder, words) => element(tag, { className: "field", rows: 1, placeholder, ariaLabel: placeholder, value: words });
    const inputs = [input("input", "Heading", pair[0]), input("textarea", "Value", pair[1])];
    const remove = iconButton("remove", "Remove this row", () => {
      (made.nextElementSibling ?? made.previousElementSibling)?.firstChild.focus();
      made.remove();
      store();
    });
    const made = element("div", {}, ...inputs, remove);
    return made;
  };
  rows.oninput = (event) => store(event.target);
  const offered = () => ({ ...Object.fromEntries(field.headings.map((heading) => [heading, ""])), ...get(path) });
  watch(() => {
    const isCurrent = rows.children.length && !differences(get(path) ?? {}, value()).length;
    if (!isCurrent) rows.replaceChildren(...Object.entries(offered()).map(row));
    if (typedPairs().at(-1)?.join("") !== "") rows.append(row(["", ""]));
  });
  return rows;
}

const CONTROLS = { text, number, list, one, suggested, many, group, pairs };
