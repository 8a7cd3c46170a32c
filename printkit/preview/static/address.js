// A tab's choices are the query of its address, and what it shows is the fragment.
const REMEMBERED = "choices"; // so that they outlast a visit to the editor

export const choices = new URLSearchParams(location.search || sessionStorage.getItem(REMEMBERED) || "");

/** Also after Back, which changes what is shown and never what is chosen. */
export function recordChoices() {
  choices.sort();
  sessionStorage.setItem(REMEMBERED, choices);
  const query = choices.size ? `?${choices}`.replaceAll("%2C", ",") : "";
  if (query !== location.search) history.replaceState(null, "", `/${query}${location.hash}`);
}

export const sheetAddress = (id, index = 0) => `#${encodeURIComponent(id)}${index ? `/${index + 1}` : ""}`;
export const itemAddress = (key) => `#item=${encodeURIComponent(key)}`;
export const editorAddress = (id) => `/editor?id=${encodeURIComponent(id)}`;

/** What the address asks for: one `sheet`, one `item` or the whole pack, and its `pages`. */
export function subjectOf(sheets, isCovered) {
  const [address, number = 1] = location.hash.split("/");
  const pagesOf = (sheet) => sheet.pages.map((_, index) => ({ sheet, index }));
  if (address.startsWith("#item=") && sheets.length) {
    const pages = itemsIn(sheets, isCovered).filter(({ item }) => itemAddress(item.key) === address);
    return { item: pages[0]?.item ?? { name: "Not in this pack" }, pages };
  }
  const sheet = sheets.find(({ id }) => sheetAddress(id) === address);
  if (sheet) return { sheet, pages: pagesOf(sheet), first: number - 1 };
  return { isWhole: true, pages: sheets.filter(({ inPack }) => inPack).flatMap(pagesOf) };
}

/** Each item on each page. A covered page gives away no names. */
export function itemsIn(sheets, isCovered) {
  return sheets
    .filter((sheet) => !(isCovered && sheet.gmOnly))
    .flatMap((sheet) => sheet.pages.flatMap(({ items }, index) => items.map((item) => ({ sheet, index, item }))));
}
