// Moving between screens, and what Back does.
//
// Back closes what is on top of a screen before it leaves the screen. For that, one spare history
// entry with the screen's own address lies over the real one. It stays there when the last sheet
// is closed by other means, since removing it takes time and would race the next `go`.

/** @type {(() => void)[]} what Back undoes, the topmost last */
const layers = [];

/** @type {string | null} the address of the spare entry, while that is the current one */
let spare = null;

/** @type {string | null} where `redirect` goes once it has stepped off the spare entry */
let heading = null;

const isOnSpare = () => history.state?.spare === true;

/** @param {string} path such as "/t/abc" */
export function go(path) {
  if (isOnSpare()) location.replace(`#${path}`);
  else location.hash = path;
}

/**
 * Like `go`, but Back skips the screen that is being left.
 * @param {string} path
 */
export function redirect(path) {
  if (!isOnSpare()) return location.replace(`#${path}`);
  heading = path;
  history.back();
}

/** Draws the screen again, from fresh facts. */
export function refresh() {
  dispatchEvent(new Event("hashchange"));
}

/**
 * Makes the next Back call `undo`, and not leave the screen.
 * @param {() => void} undo
 * @returns {() => void} withdraws it
 */
export function onBack(undo) {
  const layer = () => undo();
  layers.push(layer);
  if (!isOnSpare()) history.pushState({ spare: true }, "");
  spare = location.hash;
  return () => {
    if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
  };
}

export function watchBack() {
  const note = () => (spare = isOnSpare() ? location.hash : null);
  note();
  addEventListener("popstate", () => {
    const steppedOff = spare === location.hash && !isOnSpare();
    note();
    if (heading !== null) {
      const path = heading;
      heading = null;
      location.replace(`#${path}`);
    } else if (steppedOff && layers.length === 0) {
      history.back();
    } else if (steppedOff) {
      layers.pop()?.();
      // Not a new entry: Chrome skips those that a page adds without a tap.
      if (layers.length > 0) history.forward();
    }
  });
}

/**
 * The full address of a screen, as this browser knows it.
 * @param {string} path
 */
export function link(path) {
  return `${location.origin}${location.pathname}#${path}`;
}

/** @param {string} text what the tab says before the product's name; may be empty */
export function setTitle(text) {
  document.title = text ? `${text} · Pukka` : "Pukka";
}
