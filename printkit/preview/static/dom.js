export const byId = (id) => document.getElementById(id);

/** Strings among `children` become text nodes, so that users' text is never read as markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function setVariables(target, variables) {
  for (const [name, value] of Object.entries(variables)) {
    target.style.setProperty(`--${name}`, value);
  }
}

/** Leaves `parent` alone if nothing would change, which keeps focus, clicks and selections. */
export function fill(parent, children) {
  const present = [...parent.children];
  const same = children.length === present.length && children.every((child, index) => child.isEqualNode(present[index]));
  if (!same) parent.replaceChildren(...children);
}

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export function put(path, value) {
  // If the server has gone, the event stream is what says so.
  return fetch(path, { method: "PUT", body: JSON.stringify(value) }).catch(() => {});
}
