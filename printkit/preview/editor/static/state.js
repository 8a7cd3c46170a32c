// The draft, and all that the server has last said of it.

export const state = { form: null, draft: null, figure: null, problems: [], history: [], firstSaid: null, chosen: null };

let watchers = [];
let lastTyped = null;

/** Runs `show` now, and after every change until another form is opened. */
export function watch(show) {
  watchers.push(show);
  show();
}

export const refresh = () => watchers.forEach((show) => show());

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const isMapping = (value) => value?.constructor === Object && !("photoToken" in value);

export function begin(form) {
  const draft = { id: form.id, version: form.version, values: structuredClone(form.values), loose: [], seed: "", zoom: 1 };
  watchers = [];
  Object.assign(state, { form, draft, problems: [], history: [], firstSaid: null, chosen: new Set() });
}

export const get = (path, values = state.draft.values) => path.reduce((value, key) => value?.[key], values);

export const hasOwnPicture = () => Boolean(get(["portrait"]) || get(["mini_front"]));

/** Without a value, it removes the key. */
export function put(path, value, values = state.draft.values) {
  const home = path.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}), values);
  if (value === undefined || value === "") delete home[path.at(-1)];
  else home[path.at(-1)] = value;
}

/** The paths at which two sets of values differ. */
export function differences(a, b, path = []) {
  if (!isMapping(a) && !isMapping(b)) return same(a, b) ? [] : [path];
  return Object.keys({ ...a, ...b }).flatMap((key) => differences(a?.[key], b?.[key], [...path, key]));
}

export const isDirty = () => state.history.length > 0;

/** A run of changes from one `control`, such as typing, is undone as one. */
export function change(make, control = null) {
  if (!control || control !== lastTyped || !isDirty()) state.history.push(structuredClone(state.draft));
  lastTyped = control;
  make(state.draft);
  announce();
}

export function undo() {
  state.draft = state.history.pop() ?? state.draft;
  lastTyped = null;
  announce();
}

function announce() {
  dispatchEvent(new Event("draft"));
  refresh();
}
