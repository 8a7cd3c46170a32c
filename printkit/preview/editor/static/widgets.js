import { capitalised, element, withQuoted } from "/static/dom.js";

export function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

export const button = (className, onclick, ...children) => element("button", { type: "button", className, onclick }, ...children);

export function iconButton(icon, label, onclick) {
  return withAttributes(button(`icon ${icon}`, onclick), { "aria-label": label, title: label });
}

export const hint = (words) => element("p", { className: "hint" }, ...withQuoted(words, "b"));

export const problemItem = ({ severity, message }) => element("li", { className: severity }, ...withQuoted(message, "b"));

/** As a picture, so that nothing in it can run. */
export function showSvg(image, svg) {
  const old = image.src;
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  if (old) URL.revokeObjectURL(old);
  return image;
}

export function nameOf(value) {
  if (Array.isArray(value)) return value.map(nameOf).join(", ") || "None";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (value?.photoToken) return "Your own picture";
  return capitalised(String(value ?? "as usual").replace(/(?<!\bt)[-_]/g, " ")); // "T-shirt" keeps its hyphen
}

export const anyOf = (choices) => choices[Math.floor(Math.random() * choices.length)];

export const newSeed = () => Math.random().toString(36).slice(2);
