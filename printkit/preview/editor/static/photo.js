// Pictures of one's own: dropped in or chosen, and framed by dragging or with the arrow keys.
import { clamp, element, setVariables } from "/static/dom.js";
import { fieldOf } from "./fields.js";
import { Stopped, ask } from "./server.js";
import { change, get, hasOwnPicture, put, refresh, state, watch } from "./state.js";
import { button, hint, withAttributes } from "./widgets.js";

const USUAL_FOCUS = "50 40";
const STEPS = { ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowUp: [0, -2], ArrowDown: [0, 2] };
const HELP = {
  portrait: "It replaces the drawing, on the card and on the miniature.",
};

const addressOf = (key) => `/editor/photos/${get([key]).photoToken}`;

export async function addPhoto(key, file) {
  try {
    const photo = await ask(`photos?name=${encodeURIComponent(file.name)}`, file);
    setPhoto(key, photo);
  } catch (error) {
    if (error instanceof Stopped) throw error;
    state.problems = [{ key, severity: "error", message: error.message }];
    refresh();
  }
}

function setPhoto(key, photo) {
  change((draft) => {
    put([key], photo);
    if (key === "portrait") {
      put(["focus"]);
      draft.zoom = 1;
    }
    if (!hasOwnPicture()) ["focus", "height", "mini_back"].forEach((other) => put([other]));
  });
}

export function photoPanel(fields) {
  return fields.filter((field) => field.key !== "focus").map((field) => {
    const entry = field.control === "photo" ? fieldOf({ ...field, help: HELP[field.key] ?? field.help }, [field.key], photoControl(field.key)) : fieldOf(field);
    const needsPicture = !["portrait", "mini_front"].includes(field.key);
    watch(() => (entry.hidden = needsPicture && !hasOwnPicture()));
    return entry;
  });
}

function photoControl(key) {
  const input = element("input", { type: "file", accept: "image/png,image/jpeg,image/webp,image/svg+xml" });
  input.onchange = () => input.files[0] && addPhoto(key, input.files[0]).finally(() => (input.value = ""));
  const words = element("span", {});
  const zone = element("label", { className: "option drop" }, input, words);
  const remove = button("button", () => {
    setPhoto(key, undefined);
    input.focus();
  }, "Remove");
  const shown = key === "portrait" ? framer() : element("img", { className: "small", alt: "" });
  const control = element("div", { className: "photo-control" }, shown, element("div", { className: "tools" }, zone, remove));
  control.dataset.photo = key;
  watch(() => {
    const has = Boolean(get([key]));
    shown.hidden = remove.hidden = !has;
    zone.classList.toggle("roomy", !has && key === "portrait");
    words.textContent = has ? "Choose another…" : "Drop a picture here, or choose one…";
    const image = shown.querySelector("img") ?? shown;
    if (has && image.getAttribute("src") !== addressOf(key)) image.src = addressOf(key);
  });
  return control;
}

/** The whole picture, with a frame round what the card shows of it. */
function framer() {
  const image = element("img", { alt: "", draggable: false, onload: refresh });
  const frame = withAttributes(element("div", { className: "frame", tabIndex: 0 }), { role: "application", "aria-label": "The frame. Move it with the arrow keys." });
  const view = element("div", { className: "framer" }, image, frame);
  const zoom = element("input", { type: "range", min: 1, max: 4, step: 0.05, id: "zoom" });

  // In per cent of the picture's sides.
  const size = () => {
    const wider = image.naturalWidth / image.naturalHeight / state.form.frame || 1;
    return [100 / Math.max(wider, 1), 100 * Math.min(wider, 1)].map((side) => side / state.draft.zoom);
  };
  const inside = (point) => point.map((share, axis) => clamp(share, size()[axis] / 2, 100 - size()[axis] / 2));
  const middle = () => inside(String(get(["focus"]) ?? USUAL_FOCUS).split(" ").map(Number));
  const moveTo = (point) => change(() => put(["focus"], inside(point).map(Math.round).join(" ")), frame);

  view.onpointerdown = (down) => {
    const box = image.getBoundingClientRect();
    const at = (event) => [(100 * (event.clientX - box.left)) / box.width, (100 * (event.clientY - box.top)) / box.height];
    const grip = down.target === frame ? at(down).map((share, axis) => share - middle()[axis]) : [0, 0];
    view.setPointerCapture(down.pointerId);
    view.onpointermove = (event) => moveTo(at(event).map((share, axis) => share - grip[axis]));
    view.onpointermove(down);
  };
  view.onlostpointercapture = () => (view.onpointermove = null);
  frame.onkeydown = (event) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    moveTo(middle().map((share, axis) => share + STEPS[event.key][axis]));
  };
  zoom.oninput = () => change((draft) => (draft.zoom = zoom.valueAsNumber), zoom);
  watch(() => {
    const [[x, y], [width, height]] = [middle(), size()];
    setVariables(frame, { x: `${x}%`, y: `${y}%`, width: `${width}%`, height: `${height}%` });
    zoom.value = state.draft.zoom;
  });
  const zooming = element("div", { className: "tools" }, element("label", { className: "label", htmlFor: "zoom" }, "Zoom"), zoom);
  return element("div", {}, view, zooming, hint("Drag the frame, or move it with the arrow keys. Zooming saves a cropped copy."));
}
