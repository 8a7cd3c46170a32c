// One page on the desk. It keeps its old picture until the new one is ready to show.
import { sheetAddress } from "./address.js";
import { node, patch, setVariables } from "./dom.js";

const WIDTH_STEP = 100;
const LEAST_DENSITY = 1.5; // scaled down, a picture shows fine lines at their true weight
const WIDEST = 5000;

export class Page {
  figure = node("figure", { class: "page" });
  isLoading = false;
  pixelsPerMm = 0;
  #layout = "";
  #shown = { picture: null, width: 0, url: null };

  constructor(sheetId, index) {
    this.sheetId = sheetId;
    this.index = index;
    this.figure.addEventListener("animationend", ({ animationName }) => {
      if (animationName === "changed") this.figure.classList.remove("changed");
    });
  }

  /** The width and height in millimetres of the page, or else of one of its faces. */
  get extent() {
    const [width, height] = this.facts.size;
    const [face] = this.faces;
    return face ? [face.width * width, face.height * height] : [width, height];
  }

  update(sheet, { isFolded, isCovered, isBroken }) {
    this.facts = sheet.pages[this.index];
    this.isCovered = isCovered && sheet.gmOnly;
    this.faces = isFolded && !this.isCovered ? this.facts.faces : [];
    this.isOutdated = isBroken || (sheet.done && !this.facts.current);
    this.#markState();
    const { size, number, items } = this.facts;
    const layout = JSON.stringify([size, number, items, this.faces, this.isCovered, sheet.title, sheet.copies]);
    if (layout !== this.#layout) this.#build(sheet);
    this.#layout = layout;
  }

  /** The width in pixels of the picture to fetch, or 0 if the one on show will do. */
  widthWanted() {
    const steps = Math.ceil((this.facts.size[0] * this.pixelsPerMm * Math.max(devicePixelRatio, LEAST_DENSITY)) / WIDTH_STEP);
    const width = Math.min(steps * WIDTH_STEP, WIDEST);
    const { picture, width: held } = this.#shown;
    const willDo = picture === this.facts.picture && held >= width && held <= 2 * width;
    return !this.facts.picture || this.isCovered || this.isLoading || willDo ? 0 : width;
  }

  async load(width) {
    const { picture } = this.facts;
    this.isLoading = true;
    try {
      const response = await fetch(`${picture}?width=${width}`);
      if (!response.ok) throw new Error(response.statusText);
      const image = node("img", { src: URL.createObjectURL(await response.blob()) });
      await image.decode();
      this.#swap({ picture, width, url: image.src });
    } finally {
      this.isLoading = false;
    }
  }

  discard() {
    URL.revokeObjectURL(this.#shown.url);
  }

  #swap(next) {
    const before = this.#shown.picture;
    this.discard();
    this.#shown = next;
    this.figure.dataset.picture = next.picture;
    if (before && drawing(before) !== drawing(next.picture)) this.figure.classList.add("changed");
    for (const image of this.figure.querySelectorAll("img")) image.src = next.url;
    this.#markState();
  }

  #markState() {
    const isReady = this.isCovered || (this.facts.current && this.#shown.picture === this.facts.picture);
    this.figure.classList.toggle("outdated", this.isOutdated);
    this.figure.classList.toggle("due", !isReady && !this.isOutdated);
  }

  #build(sheet) {
    const { size: [width, height], number, items } = this.facts;
    setVariables(this.figure, { "page-width": width, "page-height": height, width, height });
    if (this.faces.length) {
      this.figure.replaceChildren(node("div", { class: "faces" }, this.faces.map((face) => this.#face(face))));
      return;
    }
    const title = sheet.title + (sheet.copies > 1 ? ` × ${sheet.copies}` : "");
    const names = this.isCovered ? "" : items.map(({ name }) => name).filter((name) => !title.includes(name)).join(", ");
    const alt = [number && `Page ${number}`, title, names].filter(Boolean).join(". ");
    const cover = () => node("div", { class: "paper covered", role: "img", "aria-label": `${alt}. Covered` }, node("b", { class: "display" }, "GM only"), node("span", {}, "Click to uncover"));
    const link = node("a", { href: sheetAddress(sheet.id, this.index) }, this.isCovered ? cover() : this.#paper(alt));
    patch(this.figure, [link, caption(number, title, names)]);
  }

  #face(face) {
    const [across, down] = this.facts.size;
    const paper = this.#paper(face.title, face.turned);
    setVariables(paper, {
      left: face.left * across,
      top: face.top * down,
      width: face.width * across,
      height: face.height * down,
    });
    return node("figure", {}, paper, caption(this.facts.number, face.title));
  }

  #paper(alt, isTurned) {
    return node("div", { class: "paper" }, node("div", { class: isTurned ? "turned" : null }, node("img", { alt, src: this.#shown.url })));
  }
}

/** A picture's address, less its page number. */
const drawing = (picture) => picture.slice(0, picture.lastIndexOf("/"));

function caption(number, title, names) {
  const words = node("span", { class: "clipped" }, title);
  return node("figcaption", {}, node("p", {}, number > 0 && node("b", {}, number), words), node("p", { class: "clipped names", title: names }, names));
}
