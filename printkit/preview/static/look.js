// Dresses the page in the pack's name, emblem, colours and fonts.
import { byId, setVariables } from "./dom.js";

let worn = null;

export function wear(look) {
  if (look.version === worn) return;
  worn = look.version;
  document.title = `${look.title} · printkit preview`;
  byId("title").textContent = look.title;
  byId("office").textContent = look.office;
  byId("emblem").src = byId("icon").href = `/emblem.svg?${look.version}`;
  setVariables(document.body, look.colours);
  document.fonts.clear();
  for (const face of look.faces) {
    // Each file serves every weight, so that the browser fakes none.
    document.fonts.add(new FontFace(face, `url(/fonts/${face}?${look.version})`, { weight: "1 1000" }));
  }
}
