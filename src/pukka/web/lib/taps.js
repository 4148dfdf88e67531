// One tap has one effect. The second half of a double tap would repeat the first, or land on
// whatever has taken its place, so it is dropped. A control marked `data-repeats` is exempt.

const SOON_MS = 400;
const NEAR_PX = 24;

/** @typedef {Pick<MouseEvent, "timeStamp" | "clientX" | "clientY">} Moment */

/** @param {EventTarget} page */
export function dropDoubleTaps(page) {
  /** @type {Moment | null} the last click that counted */
  let last = null;
  let isEcho = false;
  let byMouse = false;

  /** @param {PointerEvent} down */
  function onDown(down) {
    byMouse = down.pointerType === "mouse";
    isEcho = last !== null && follows(last, down);
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    // A keyboard's click has no count. The system counts a mouse's, but iOS not a finger's.
    if (click.detail === 0) return;
    if (isEcho && (!byMouse || click.detail > 1)) drop(click);
    else last = repeats(click) ? null : click;
  }

  /** @param {KeyboardEvent} key */
  function onKey(key) {
    if (key.repeat && key.key === "Enter" && !repeats(key)) drop(key);
  }

  for (const [type, listener] of Object.entries({
    pointerdown: onDown,
    click: onClick,
    keydown: onKey,
  })) {
    page.addEventListener(type, /** @type {EventListener} */ (listener), { capture: true });
  }
}

/** @type {(first: Moment, second: Moment) => boolean} */
const follows = (first, second) =>
  second.timeStamp - first.timeStamp < SOON_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < NEAR_PX;

/** @param {Event} event */
const repeats = ({ target }) => /** @type {Element} */ (target).closest?.("[data-repeats]");

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
