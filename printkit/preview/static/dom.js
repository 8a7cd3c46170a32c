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
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** The parts of a message, with what it has between backticks in `tag` elements. */
export const withQuoted = (message, tag) => message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element(tag, {}, part) : part));

/** As `element`, but with attributes, which `patch` can compare. What is false or null is left out. */
export function node(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

/** Makes the children of `parent` like `wanted` by changing those it has, so that focus stays. */
export function patch(parent, wanted) {
  const present = Map.groupBy(parent.childNodes, keyOf);
  const kept = wanted.filter(Boolean).map((fresh) => {
    const old = present.get(keyOf(fresh))?.shift();
    if (old) makeLike(old, fresh);
    return old ?? fresh;
  });
  arrange(parent, kept);
}

/** As `replaceChildren`, but moves no child that is in order already. */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

const keyOf = (child) => `${child.nodeName} ${child.dataset?.key ?? ""}`;

function makeLike(old, fresh) {
  if (!fresh.attributes) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const hasNewValue = old.getAttribute("value") !== fresh.getAttribute("value");
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old instanceof HTMLInputElement) {
    old.checked = fresh.checked;
    if (hasNewValue) old.value = fresh.value; // Otherwise someone may be typing in it.
  }
  patch(old, [...fresh.childNodes]);
}

/** Makes the links in `parent` one stop for Tab. `steps` has how far each arrow key moves. */
export class LinkGroup {
  #parent;
  #last = null;

  constructor(parent, steps) {
    this.#parent = parent;
    parent.addEventListener("focusin", ({ target }) => {
      if (target.matches("a")) this.#last = target;
      this.refresh();
    });
    parent.addEventListener("keydown", (event) => {
      const links = this.#links;
      const from = links.indexOf(event.target);
      const to = { Home: 0, End: links.length - 1 }[event.key] ?? from + steps[event.key];
      if (from < 0 || !links[to] || event.altKey || event.metaKey) return;
      event.preventDefault();
      links[to].focus();
    });
  }

  get #links() {
    return [...this.#parent.querySelectorAll("a[href]")];
  }

  get stop() {
    const links = this.#links;
    const current = links.find((link) => link.ariaCurrent === "true");
    return links.find((link) => link === document.activeElement) ?? current ?? links.find((link) => link === this.#last) ?? links[0];
  }

  refresh() {
    const { stop } = this;
    for (const link of this.#links) link.tabIndex = link === stop ? 0 : -1;
  }
}
