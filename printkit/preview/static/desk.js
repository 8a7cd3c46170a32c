// Lays the pages out, zooms them, and fetches the pictures of those in view.
import { byId, put, setVariables } from "./dom.js";
import { Page } from "./page.js";

const TRUE_SIZE = 96 / 25.4; // pixels in a millimetre
const [LEAST_ZOOM, MOST_ZOOM] = [0.1 * TRUE_SIZE, 4 * TRUE_SIZE];
const THUMBNAIL = 200; // pixels across a page, when the whole pack is shown
const [PADDING, GAP, CAPTION] = [24, 24, 25]; // pixels, as in desk.css
const FETCHES = 2; // at once, which leaves the browser connections for all else
const RETRY_MS = 1000;

export class Desk {
  #pages = new Map(); // kept while out of sight, so that coming back to one is instant
  #shown = [];
  #inView = new Set();
  #isOverview = true;
  #zoom = null; // null fits the window
  #fetching = 0;
  #reported = "";
  #watcher = new IntersectionObserver((entries) => this.#sighted(entries), { root: byId("desk") });

  constructor() {
    new ResizeObserver(() => this.#scale()).observe(byId("desk"));
  }

  /** `chosen` is the one sheet to show, if not the whole pack. */
  show(sheets, chosen, { isFolded, isBroken }) {
    this.#forgetAllBut(sheets);
    this.#isOverview = !chosen;
    byId("pages").className = chosen ? "" : "overview";
    const before = this.#shown;
    this.#shown = (chosen ? [chosen] : sheets.filter((sheet) => sheet.inPack)).flatMap((sheet) =>
      sheet.pages.map((_, index) => {
        const page = this.#page(sheet, index);
        page.update(sheet, { isFolded: isFolded && Boolean(chosen), isAmongOthers: !chosen, isBroken });
        return page;
      }),
    );
    if (before.length !== this.#shown.length || before.some((page, index) => page !== this.#shown[index])) {
      byId("pages").replaceChildren(...this.#shown.map((page) => page.figure));
    }
    this.#scale();
  }

  fit() {
    this.#zoom = null;
    this.#scale();
  }

  zoomToTrueSize() {
    this.zoomBy(TRUE_SIZE / this.#pixelsPerMm);
  }

  /** Keeps the middle of the view where it is. */
  zoomBy(factor) {
    const desk = byId("desk");
    const across = (desk.scrollLeft + desk.clientWidth / 2) / desk.scrollWidth;
    const down = (desk.scrollTop + desk.clientHeight / 2) / desk.scrollHeight;
    this.#zoom = Math.min(Math.max(this.#pixelsPerMm * factor, LEAST_ZOOM), MOST_ZOOM);
    this.#scale();
    desk.scrollTo(across * desk.scrollWidth - desk.clientWidth / 2, down * desk.scrollHeight - desk.clientHeight / 2);
  }

  /** Tells the server what is in view, even if it has been told before. */
  remind() {
    this.#reported = "";
    this.#report();
  }

  get #pixelsPerMm() {
    return this.#zoom ?? Math.max(this.#fitted(), LEAST_ZOOM);
  }

  #fitted() {
    if (!this.#shown.length) return TRUE_SIZE;
    const desk = byId("desk");
    const across = desk.clientWidth - 2 * PADDING;
    if (this.#isOverview) {
      const columns = Math.max(Math.round(across / (THUMBNAIL + GAP)), 1);
      return Math.floor((across + GAP) / columns - GAP) / Math.min(...this.#shown[0].extent);
    }
    const down = desk.clientHeight - 2 * PADDING - CAPTION;
    return Math.min(...this.#shown.map(({ extent }) => Math.min((across - GAP) / extent[0], down / extent[1])));
  }

  #scale() {
    const pixelsPerMm = this.#pixelsPerMm;
    setVariables(byId("pages"), { mm: `${pixelsPerMm}px` });
    byId("zoom-true").textContent = `${Math.round((100 * pixelsPerMm) / TRUE_SIZE)}%`;
    byId("zoom-fit").ariaPressed = this.#zoom === null;
    this.#fetchPictures();
  }

  #page(sheet, index) {
    const key = `${sheet.id}/${index}`;
    if (!this.#pages.has(key)) {
      const page = new Page(sheet.id, index);
      this.#pages.set(key, page);
      this.#watcher.observe(page.figure);
    }
    return this.#pages.get(key);
  }

  #forgetAllBut(sheets) {
    const lengths = new Map(sheets.map((sheet) => [sheet.id, sheet.pages.length]));
    for (const [key, page] of this.#pages) {
      if (page.index < (lengths.get(page.sheetId) ?? 0)) continue;
      this.#pages.delete(key);
      this.#inView.delete(page.figure);
      this.#watcher.unobserve(page.figure);
      page.discard();
    }
  }

  get #visible() {
    return this.#shown.filter((page) => this.#inView.has(page.figure));
  }

  #sighted(entries) {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.#inView.add(target);
      else this.#inView.delete(target);
    }
    this.#fetchPictures();
  }

  #report() {
    const onScreen = {};
    for (const page of this.#visible) (onScreen[page.sheetId] ??= []).push(page.index);
    if (JSON.stringify(onScreen) !== this.#reported) put("/on-screen", onScreen);
    this.#reported = JSON.stringify(onScreen);
  }

  #fetchPictures() {
    this.#report();
    for (const page of this.#visible) {
      const width = page.widthWanted(this.#pixelsPerMm);
      if (width && this.#fetching < FETCHES) this.#fetch(page, width);
    }
  }

  async #fetch(page, width) {
    this.#fetching += 1;
    const hasLoaded = await page.load(width).then(() => true, () => false);
    this.#fetching -= 1;
    setTimeout(() => this.#fetchPictures(), hasLoaded ? 0 : RETRY_MS);
  }
}
