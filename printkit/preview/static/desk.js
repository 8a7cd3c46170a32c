// Lays the pages out, zooms them, and fetches the pictures of those in view.
import { LinkGroup, arrange, byId, clamp, setVariables } from "./dom.js";
import { Page } from "./page.js";

const TRUE_SIZE = 96 / 25.4; // pixels in a millimetre
const [LEAST_ZOOM, MOST_ZOOM] = [0.1 * TRUE_SIZE, 4 * TRUE_SIZE];
const NARROW = 560; // pixels, below which each page fills the width
const THUMBNAIL = 190; // pixels across a page, when the whole pack is shown
const [GAP, CAPTION] = [24, 42]; // pixels, as in desk.css
const FETCHES = 2; // at once, which leaves the browser connections for all else
const RETRY_MS = 1000;

export class Desk {
  #pages = new Map(); // kept while out of sight, so that coming back to one is instant
  #shown = [];
  #inView = new Set();
  #isOverview = true;
  #zoom = null; // null fits the window
  #fetching = 0;
  #report;
  #place = {}; // where the whole pack was left
  #links = new LinkGroup(byId("pages"), { ArrowRight: 1, ArrowLeft: -1 });
  #watcher = new IntersectionObserver((entries) => this.#noteInView(entries), { root: byId("desk") });

  /** `report` is told the pages in view of each sheet. */
  constructor(report) {
    this.#report = report;
    new ResizeObserver(() => this.#scale()).observe(byId("desk"));
  }

  show(sheets, { pages, isWhole }, { isFolded, ...options }) {
    this.#forgetAllBut(sheets);
    this.#isOverview = isWhole;
    byId("pages").classList.toggle("overview", Boolean(isWhole));
    this.#shown = pages.map(({ sheet, index }) => {
      const page = this.#page(sheet, index);
      page.update(sheet, { isFolded: isFolded && !isWhole, ...options });
      return page;
    });
    const hadFocus = byId("desk").contains(document.activeElement);
    arrange(byId("pages"), this.#shown.map((page) => page.figure));
    this.#links.refresh();
    if (hadFocus && document.activeElement === document.body) this.focus();
    this.#scale();
  }

  focus() {
    (this.#links.stop ?? byId("desk")).focus({ preventScroll: true });
  }

  leave() {
    const { scrollLeft: left, scrollTop: top } = byId("desk");
    if (this.#isOverview) this.#place = { zoom: this.#zoom, left, top, link: this.#links.stop };
  }

  /** Goes to the page at index `first`, or else to where the whole pack was left. */
  arrive(first = 0) {
    const { zoom = null, left = 0, top = 0, link } = this.#isOverview ? this.#place : {};
    const figure = this.#shown[first]?.figure;
    this.#zoom = zoom;
    this.#scale();
    byId("desk").scrollTo(left, first && figure ? figure.offsetTop - GAP : top);
    if (byId("desk").contains(document.activeElement)) (link ?? figure?.querySelector("a"))?.focus({ preventScroll: true });
  }

  fit() {
    this.#zoomTo(null);
  }

  zoomToTrueSize() {
    this.zoomBy(TRUE_SIZE / this.#pixelsPerMm);
  }

  zoomBy(factor) {
    this.#zoomTo(clamp(this.#pixelsPerMm * factor, LEAST_ZOOM, MOST_ZOOM));
  }

  /** Keeps the middle of the view where it is, unless the view is at the top. */
  #zoomTo(zoom) {
    const desk = byId("desk");
    const across = (desk.scrollLeft + desk.clientWidth / 2) / desk.scrollWidth;
    const down = desk.scrollTop && (desk.scrollTop + desk.clientHeight / 2) / desk.scrollHeight;
    this.#zoom = zoom;
    this.#scale();
    desk.scrollTo(across * desk.scrollWidth - desk.clientWidth / 2, down * desk.scrollHeight - desk.clientHeight / 2);
  }

  get #pixelsPerMm() {
    return this.#zoom ?? Math.max(this.#fitted(), LEAST_ZOOM);
  }

  get #room() {
    const padding = 2 * parseFloat(getComputedStyle(byId("pages")).paddingLeft);
    return [byId("desk").clientWidth - padding, byId("desk").clientHeight - padding - CAPTION];
  }

  get #isNarrow() {
    return byId("desk").clientWidth < NARROW;
  }

  #fitted() {
    if (!this.#shown.length) return TRUE_SIZE;
    const [across, down] = this.#room;
    if (this.#isNarrow) return across / this.#shown[0].extent[0];
    if (this.#isOverview) {
      const columns = Math.max(Math.round(across / (THUMBNAIL + GAP)), 1);
      return Math.floor((across + GAP) / columns - GAP) / Math.min(...this.#shown[0].extent);
    }
    // Faces stand in pairs.
    const widest = ({ extent, faces }) => (faces.length ? (across - GAP) / 2 : across) / extent[0];
    return Math.min(...this.#shown.map((page) => Math.min(widest(page), down / page.extent[1])));
  }

  #scale() {
    if (!byId("desk").clientWidth) return;
    const [pixelsPerMm, [across]] = [this.#pixelsPerMm, this.#room];
    const fillsWidth = this.#isNarrow && this.#zoom === null;
    byId("pages").classList.toggle("narrow", this.#isNarrow);
    for (const page of this.#shown) {
      // Among thumbnails, a page that lies on its side takes no more room than the others.
      const turned = this.#isOverview ? Math.min(...page.extent) / page.extent[0] : 1;
      page.pixelsPerMm = fillsWidth ? across / page.extent[0] : pixelsPerMm * turned;
      setVariables(page.figure, { mm: `${page.pixelsPerMm}px` });
    }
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

  #noteInView(entries) {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.#inView.add(target);
      else this.#inView.delete(target);
    }
    this.#fetchPictures();
  }

  #fetchPictures() {
    const onScreen = {};
    for (const page of this.#visible) if (!page.isCovered) (onScreen[page.sheetId] ??= []).push(page.index);
    this.#report(onScreen);
    for (const page of this.#visible) {
      const width = page.widthWanted();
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
