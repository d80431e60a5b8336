// Single movements. The screen already shows the result, so none of them holds anything up.

import { cardBack } from "./cards.js";
import { byId, h } from "./dom.js";

export const FLIGHT = 300;
const EASE = "cubic-bezier(.2, .7, .3, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ x: number, y: number }} Point */

/** @type {Set<Animation>} */
const running = new Set();

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function animate(element, frames, timing) {
  const animation = element.animate(frames, { fill: "backwards", easing: EASE, ...timing });
  running.add(animation);
  return animation.finished.catch(() => {}).then(() => running.delete(animation));
}

/** Skip to the end of everything. */
export function catchUp() {
  for (const animation of running) animation.finish();
}

/** @param {Element | null} element @returns {Point | null} */
export function middleOf(element) {
  const box = element?.getBoundingClientRect();
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** @param {HTMLElement} element @param {Point} point */
function place(element, { x, y }) {
  byId("effects").append(element);
  const margin = element.offsetWidth / 2 + 4;
  const left = Math.min(Math.max(x, margin), innerWidth - margin) - element.offsetWidth / 2;
  element.style.left = `${left}px`;
  element.style.top = `${y < 0 ? y : Math.max(y - element.offsetHeight / 2, 0)}px`;
}

/** Bring a card to where it now lies. @param {Element | null} card @param {Point | null} from */
export function flyIn(card, from, delay = 0, scale = 0.5) {
  const to = middleOf(card);
  if (!card || !from || !to || stillness.matches) return;
  const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${scale})`;
  const frames = [{ transform, opacity: 0 }, { opacity: 1, offset: 0.05 }, { transform: "none" }];
  animate(card, frames, { duration: FLIGHT, delay });
}

/** Send a card face down. @param {Point | null} from @param {Point | null} to */
export function sendBack(from, to, delay = 0) {
  if (!from || !to || stillness.matches) return;
  const card = h("span.flying", {}, cardBack());
  place(card, from);
  const transform = `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(.4) rotate(25deg)`;
  const frames = [
    { opacity: 0 },
    { opacity: 1, offset: 0.05 },
    { opacity: 1, offset: 0.9 },
    { transform, opacity: 0 },
  ];
  animate(card, frames, { duration: FLIGHT + 120, delay, fill: "both" }).then(() => card.remove());
}

/** Show something for a moment. @param {HTMLElement} element @param {Point | null} point */
export function flash(element, point, delay = 0, duration = 1200) {
  if (!point) return;
  place(element, point);
  const [small, risen] = stillness.matches ? [] : ["scale(.4)", "translateY(-10px)"];
  const frames = [
    { opacity: 0, transform: small ?? "none" },
    { opacity: 1, transform: "none", offset: 0.1 },
    { opacity: 1, transform: "none", offset: 0.85 },
    { opacity: 0, transform: risen ?? "none" },
  ];
  animate(element, frames, { duration, delay, fill: "both", easing: "linear" }).then(() =>
    element.remove(),
  );
}

/** @param {Element | null} element */
export function shake(element) {
  if (!element || stillness.matches) return;
  const frames = [0, -6, 6, -4, 3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(element, frames, { duration: 320, easing: "linear" });
}

/** @param {Element | null} element @param {number} direction */
export function spin(element, direction, delay = 0) {
  if (!element || stillness.matches) return;
  const frames = [
    { transform: `rotate(${-360 * direction}deg) scale(1.3)` },
    { transform: "none" },
  ];
  animate(element, frames, { duration: 700, delay });
}

export function confetti() {
  const colors = stillness.matches ? [] : ["red", "yellow", "green", "blue"];
  for (let n = 0; n < colors.length * 12; n++) {
    const piece = h(`span.confetti.${colors[n % colors.length]}`);
    place(piece, { x: Math.random() * innerWidth, y: -20 });
    const fall = `translate(${Math.random() * 120 - 60}px, ${innerHeight + 40}px) rotate(${n * 97}deg)`;
    const timing = { duration: 1400 + Math.random() * 1200, delay: n * 15, easing: "ease-in" };
    animate(piece, [{ transform: "none" }, { transform: fall }], timing).then(() => piece.remove());
  }
}

/** @param {Element} element */
export function turnOver(element, delay = 0) {
  if (stillness.matches) return;
  const frames = [
    { transform: "perspective(900px) rotateY(-180deg)" },
    { transform: "perspective(900px) rotateY(0)" },
  ];
  animate(element, frames, { duration: 520, delay });
}
