// The cards' faces, drawn from the deck's data. Each colour has a shape of its own as well.

import { svg } from "./dom.js";
import { state } from "./state.js";

/** @import { Face } from "./types.js" */

/** Each fits in a circle of radius 12 around the origin. @type {Record<string, string>} */
const SHAPES = {
  red: "M0 10C-17-2-8-15 0-6C8-15 17-2 0 10Z",
  yellow: "M0-11.5L3.5-4.3L11.4-3.2L5.7 2.3L7 10.2L0 6.5L-7 10.2L-5.7 2.3L-11.4-3.2L-3.5-4.3Z",
  green: "M-9 9V0Q-9-9 0-9H9V0Q9 9 0 9Z",
  blue: "M0-11.5L10 0L0 11.5L-10 0Z",
};
const SKIP = "M0-9a9 9 0 100 18A9 9 0 000-9M-6.2 6.2L6.2-6.2";
const REVERSE = "M-9-5.5H9M4-10.5l5 5l-5 5M9 5.5H-9M-4 .5l-5 5l5 5";

/** @param {number} x @param {number} y @param {number} scale */
const at = (x, y, scale) => `translate(${x} ${y}) scale(${scale})`;

/** @param {string} color @param {string} transform @param {string} [paint] */
function shape(color, transform, paint = `shape ${color}`) {
  return svg("path", { d: SHAPES[color], transform, class: paint });
}

/** The colour's shape by itself. @param {string} color */
export function colorShape(color) {
  const box = { viewBox: "-12 -12 24 24", class: "color-shape", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { d: SHAPES[color] }));
}

/** @param {string} transform */
function allColors(transform) {
  const shapes = Object.keys(SHAPES).map((color, n) =>
    shape(color, at(n % 2 ? 11.5 : -11.5, n < 2 ? -11.5 : 11.5, 0.95)),
  );
  return svg("g", { transform }, shapes);
}

/** What the card does, about 24 units high. @param {Face} face @param {string} transform */
function symbol(face, transform) {
  const text = face.draws ? `+${face.draws}` : String(face.number ?? "#");
  const line = (/** @type {string} */ d) => svg("path", { d, class: "line" });
  if (face.skips) return svg("g", { transform }, line(SKIP));
  if (face.reverses && !face.draws) return svg("g", { transform }, line(REVERSE));
  return svg(
    "g",
    { transform },
    svg("text", { y: face.draws ? 7.5 : 9.5, class: face.draws ? "draws" : "digit" }, text),
    [6, 9].includes(face.number ?? 0) && line("M-5.5 14H5.5"),
  );
}

/** An overlapped card shows only this corner, so it says everything. @param {Face} face */
function corner(face) {
  if (face.color)
    return [symbol(face, at(15, 15, 0.7)), shape(face.color, at(15, 34, 0.42), "ink")];
  if (!face.wild) return symbol(face, at(15, 15, 0.7));
  if (!face.draws) return allColors(at(15, 16, 0.4));
  const turns = { ...face, draws: 0 };
  const below = face.reverses ? symbol(turns, at(15, 32, 0.5)) : allColors(at(15, 32, 0.28));
  return [symbol(face, at(15, 15, 0.7)), below];
}

/** @param {Face} face */
function middle(face) {
  if (face.color)
    return [shape(face.color, at(38, 62, 2.35), "shade"), symbol(face, at(38, 61, 1.45))];
  if (!face.wild)
    return [
      svg("circle", { cx: 38, cy: 62, r: 22, class: "shade" }),
      symbol(face, at(38, 62, 1.3)),
    ];
  if (!face.draws) return allColors(at(37, 60, 1));
  return [allColors(at(44, 43, 0.58)), symbol(face, at(38, 74, 1.45))];
}

/** @param {string} kind @param {...import("./dom.js").Child} content */
function frame(kind, ...content) {
  return svg(
    "svg",
    { viewBox: "0 0 68 96", class: `card ${kind}`, "aria-hidden": "true" },
    svg("rect", { x: 1, y: 1, width: 66, height: 94, rx: 8, class: "paper" }),
    content,
  );
}

/** @param {string} code */
export function cardFace(code) {
  const face = state.words.deck[code];
  return frame(face.color ?? (face.wild ? "wild" : "blank"), middle(face), corner(face));
}

export function cardBack() {
  const border = svg("rect", { x: 7, y: 7, width: 54, height: 82, rx: 4, class: "border" });
  return frame("back", border, allColors(at(34, 48, 0.72)));
}

/** @param {string} code */
export function cardName(code) {
  return state.words.deck[code].name;
}
