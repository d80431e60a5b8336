// What applies to every tap and key: double taps, long presses, and playing by keyboard.

import { aboutCard, cardName } from "./cards.js";
import { find, findAll } from "./dom.js";
import { toast } from "./layers.js";

const DOUBLE_TAP = 400;
const LONG_PRESS = 700;
const SAME_SPOT = 24; // pixels

/** @type {Record<string, string>} */
const SHORTCUTS = { d: ".pile", u: '.moves [data-key="uno"]' };
let pressTimer = 0;
let explained = false;
let last = { x: 0, y: 0, at: -Infinity, repeats: false, lasts: DOUBLE_TAP };
let pauseTimer = 0;

/**
 * The first tap may have put another card or button under the finger. Only a key that is marked
 * `data-repeats` counts twice, and only if the first tap was on such a key too.
 * @param {MouseEvent} event
 */
function ignoreDoubleTap(event) {
  const { clientX: x, clientY: y, timeStamp: at, target } = event;
  if (event.detail === 0) return; // by keyboard
  const repeats = target instanceof Element && Boolean(target.closest("[data-repeats]"));
  const isSecond = at - last.at < last.lasts && Math.hypot(x - last.x, y - last.y) < SAME_SPOT;
  if (explained || (isSecond && !(repeats && last.repeats))) {
    event.stopImmediatePropagation();
    event.preventDefault();
  } else {
    last = { x, y, at, repeats, lasts: DOUBLE_TAP };
  }
}

/** The last tap has put other buttons under the finger, so even a slow second tap is ignored. @param {number} milliseconds */
export function ignoreRepeatFor(milliseconds) {
  last.lasts = milliseconds;
}

/** The buttons at the bottom have changed by themselves, and a finger may be on its way to an old one. */
export function pauseTaps(milliseconds = DOUBLE_TAP) {
  document.body.classList.add("taps-paused");
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(() => document.body.classList.remove("taps-paused"), milliseconds);
}

/** Holding a card says what it is, and does not play it. @param {PointerEvent} event */
function explainIfHeld({ target }) {
  const code = target instanceof Element && target.closest(".held")?.getAttribute("data-card");
  explained = false;
  if (!code || !aboutCard(code)) return;
  pressTimer = setTimeout(() => {
    explained = true;
    toast(`${cardName(code)}. ${aboutCard(code)}`);
  }, LONG_PRESS);
}

/** The arrows go through the cards that can be played, or through all if none can. @param {number} step */
function moveFocus(step) {
  const cards = findAll(find(".held.playable") ? ".held.playable" : ".held");
  const at = cards.findIndex((card) => card === document.activeElement);
  cards.at((at < 0 ? Math.min(step, 0) : at + step) % cards.length)?.focus();
}

/** @param {() => void} onEscape */
export function start(onEscape) {
  addEventListener("click", ignoreDoubleTap, { capture: true });
  addEventListener("pointerdown", explainIfHeld);
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => clearTimeout(pressTimer));
  addEventListener("keydown", (event) => {
    const { key } = event;
    // The focus moves on to another card after a play, and a key that is held would play it too.
    if (event.repeat && key === "Enter") event.preventDefault();
    if (key === "Escape") {
      if (find('[role="dialog"]')) event.preventDefault();
      return onEscape();
    }
    if (find('[role="dialog"]') || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "ArrowLeft" || key === "ArrowRight") moveFocus(key === "ArrowLeft" ? -1 : 1);
    else if (key.toLowerCase() in SHORTCUTS && !event.repeat)
      find(SHORTCUTS[key.toLowerCase()])?.click();
  });
}
