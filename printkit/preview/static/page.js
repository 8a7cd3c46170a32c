// One page on the desk. It keeps its old picture until the new one is ready to show.
import { element, setVariables } from "./dom.js";
import { addressOf } from "./index.js";

const WIDTH_STEP = 100;
const LEAST_DENSITY = 1.5; // scaled down, a picture shows fine lines at their true weight
const WIDEST = 5000;

export class Page {
  figure = element("figure", { className: "page" });
  isLoading = false;
  #layout = "";
  #shown = { picture: null, width: 0, url: null };

  constructor(sheetId, index) {
    this.sheetId = sheetId;
    this.index = index;
    this.figure.addEventListener("animationend", ({ animationName }) => {
      if (animationName === "changed") this.figure.classList.remove("changed");
    });
  }

  /** The width and height in millimetres of the page, or else of a pair of its faces. */
  get extent() {
    const [width, height] = this.facts.size;
    const [face] = this.faces;
    return face ? [2 * face.width * width, face.height * height] : [width, height];
  }

  update(sheet, { isFolded, isAmongOthers, isBroken }) {
    this.facts = sheet.pages[this.index];
    this.faces = isFolded ? this.facts.faces : [];
    this.isOutdated = isBroken || (sheet.done && !this.facts.current);
    this.#markState();
    const { size, number } = this.facts;
    const layout = JSON.stringify([size, number, this.faces, sheet.title, sheet.copies, isAmongOthers]);
    if (layout !== this.#layout) this.#build(sheet, isAmongOthers);
    this.#layout = layout;
  }

  /** The width in pixels of the picture to fetch, or 0 if the one on show will do. */
  widthWanted(pixelsPerMm) {
    const steps = Math.ceil((this.facts.size[0] * pixelsPerMm * Math.max(devicePixelRatio, LEAST_DENSITY)) / WIDTH_STEP);
    const width = Math.min(steps * WIDTH_STEP, WIDEST);
    const { picture, width: held } = this.#shown;
    const willDo = picture === this.facts.picture && held >= width && held <= 2 * width;
    return !this.facts.picture || this.isLoading || willDo ? 0 : width;
  }

  async load(width) {
    const { picture } = this.facts;
    this.isLoading = true;
    try {
      const response = await fetch(`${picture}?width=${width}`);
      if (!response.ok) throw new Error(response.statusText);
      const image = element("img", { src: URL.createObjectURL(await response.blob()) });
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
    const isReady = this.facts.current && this.#shown.picture === this.facts.picture;
    this.figure.classList.toggle("outdated", this.isOutdated);
    this.figure.classList.toggle("due", !isReady && !this.isOutdated);
  }

  #build(sheet, isAmongOthers) {
    const [width, height] = this.facts.size;
    setVariables(this.figure, { "page-width": width, "page-height": height, width, height });
    if (this.faces.length) {
      const faces = this.faces.map((face) => this.#face(face));
      this.figure.replaceChildren(element("div", { className: "faces" }, ...faces));
      return;
    }
    const link = element("a", isAmongOthers ? { href: addressOf(sheet.id) } : {}, this.#paper(sheet.title));
    const copies = sheet.copies > 1 ? ` × ${sheet.copies}` : "";
    this.figure.replaceChildren(link, caption(this.facts.number, sheet.title + copies));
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
    return element("figure", {}, paper, caption(this.facts.number, face.title));
  }

  #paper(alt, isTurned) {
    const image = element("img", { alt });
    if (this.#shown.url) image.src = this.#shown.url;
    return element("div", { className: "paper" }, element("div", { className: isTurned ? "turned" : "" }, image));
  }
}

/** A picture's address, less its page number. */
const drawing = (picture) => picture.slice(0, picture.lastIndexOf("/"));

function caption(number, words) {
  const folio = number ? [element("b", {}, number)] : [];
  return element("figcaption", {}, ...folio, element("span", {}, words));
}
