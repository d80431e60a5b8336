// The cards' faces, drawn from the deck's data.

import { svg } from "./dom.js";
import { state } from "./state.js";
import { allShapes, at, shape, symbolsOf } from "./symbols.js";

/** @import { Face } from "./types.js" */

const USUAL_COLORS = ["red", "yellow", "green", "blue"];

/** @param {SVGElement | undefined} symbol @param {string} transform */
const put = (symbol, transform) => symbol && svg("g", { transform }, symbol);

/** An overlapped card shows only this corner, so it says everything. @param {Face} face @param {string[]} colors */
function corner(face, colors) {
  const [main, second] = symbolsOf(face);
  if (!main) return allShapes(colors, at(15, 16, 0.4));
  const below = face.color
    ? shape(face.color, at(15, 34, 0.42), "ink")
    : face.wild && allShapes(colors, at(15, 32, 0.28));
  return [put(main, at(15, 15, 0.7)), put(second, at(15, 32, 0.5)) ?? below];
}

/** @param {Face} face @param {string[]} colors */
function middle(face, colors) {
  const [main] = symbolsOf(face);
  if (!main) return allShapes(colors, at(37, 60, 1));
  if (face.wild) return [allShapes(colors, at(45, 41, 0.56)), put(main, at(38, 73, 1.35))];
  const ground = face.color
    ? shape(face.color, at(38, 62, 2.35), "shade")
    : svg("circle", { cx: 38, cy: 62, r: 22, class: "shade" });
  return [ground, put(main, at(38, 61, 1.45))];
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

/** @param {string} code @param {boolean} [dark] Which side it is, if the deck has two. */
export function cardFace(code, dark = state.table?.round?.flipped ?? false) {
  const face = state.words.deck[code];
  const colors = (state.table ?? state.page?.view)?.sides?.[Number(dark)] ?? USUAL_COLORS;
  return pictureOf(face, colors, dark);
}

/** @param {Face} face @param {string[]} colors Those of its deck. @param {boolean} dark */
export function pictureOf(face, colors, dark) {
  const kind = face.color ?? (face.wild ? "wild" : "blank");
  return frame(`${kind} ${dark ? "dark" : "light"}`, middle(face, colors), corner(face, colors));
}

/** The side of a two-sided card that is not in play. @param {string} code */
export function otherSide(code) {
  return cardFace(code, !state.table?.round?.flipped);
}

export function cardBack() {
  const border = svg("rect", { x: 7, y: 7, width: 54, height: 82, rx: 4, class: "border" });
  return frame("back", border, allShapes(USUAL_COLORS, at(34, 48, 0.72)));
}

/** @param {string} code */
export function cardName(code) {
  return state.words.deck[code].name;
}

/** What the card does. It is empty for a number. @param {string} code */
export function aboutCard(code) {
  return state.words.about[state.words.deck[code].face];
}
