// The marks on the cards: a shape for each colour, and a sign for each effect.

import { svg } from "./dom.js";

/** @import { Face } from "./types.js" */

/** Each fits in a circle of radius 12 around the origin. @type {Record<string, string>} */
const SHAPES = {
  red: "M0 10C-17-2-8-15 0-6C8-15 17-2 0 10Z",
  yellow: "M0-11.5L3.5-4.3L11.4-3.2L5.7 2.3L7 10.2L0 6.5L-7 10.2L-5.7 2.3L-11.4-3.2L-3.5-4.3Z",
  green: "M-9 9V0Q-9-9 0-9H9V0Q9 9 0 9Z",
  blue: "M0-11.5L10 0L0 11.5L-10 0Z",
  pink: "M-5-5A5.4 5.4 0 1 1 5-5A5.4 5.4 0 1 1 5 5A5.4 5.4 0 1 1-5 5A5.4 5.4 0 1 1-5-5Z",
  teal: "M0-12C3-6 9-2 9 3A9 8.5 0 01-9 3C-9-2-3-6 0-12Z",
  orange: "M0-11L11.5 9H-11.5Z",
  purple: "M2-11A11 11 0 1011 4 8.5 8.5 0 012-11Z",
};

/** By effect, as strokes about 22 units across. A card shows the first that it has. */
const SIGNS = /** @type {const} */ ([
  ["skips", "M0-9a9 9 0 100 18A9 9 0 000-9M-6.2 6.2L6.2-6.2"],
  ["reverses", "M-9-5.5H9M4-10.5l5 5l-5 5M9 5.5H-9M-4 .5l-5 5l5 5"],
  [
    "skipsAll",
    "M-5-12a6.5 6.5 0 100 13 6.5 6.5 0 000-13M-9.3-1.2l8.6-8.6M5-1a6.5 6.5 0 100 13 6.5 6.5 0 000-13M.7 9.8l8.6-8.6",
  ],
  ["sheds", "M0-11V2M-5.5-3L0 2.5L5.5-3M-10 4v6h20V4"],
  ["flips", "M-8-10H8V10H-8ZM5.5-8V8M3-8V8M.5-8V8"],
  ["swaps", "M-11-11h7v10h-7ZM4 1h7v10H4ZM2-8q6 0 6 4M-2 8q-6 0-6-4"],
  ["shuffles", "M-11-6h4L5 6h5M-11 6h4L5-6h5M7-10l4 4l-4 4M7 2l4 4l-4 4"],
  ["custom", "M-9 9l1.5-6.5L4-9l5 5L-2.5 7.5ZM1-6l5 5"],
]);
const WHEEL = "M0-10a10 10 0 100 20 10 10 0 000-20M0-10V10M-10 0H10";

/** @param {number} x @param {number} y @param {number} scale */
export const at = (x, y, scale) => `translate(${x} ${y}) scale(${scale})`;

/** @param {string} d */
const line = (d) => svg("path", { d, class: "line" });

/** @param {string} color @param {string} transform @param {string} [paint] */
export function shape(color, transform, paint = `shape ${color}`) {
  return svg("path", { d: SHAPES[color], transform, class: paint });
}

/** The colour's shape by itself. @param {string} color */
export function colorShape(color) {
  const box = { viewBox: "-12 -12 24 24", class: "color-shape", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { d: SHAPES[color] }));
}

/** @param {string[]} colors @param {string} transform */
export function allShapes(colors, transform) {
  const shapes = colors.map((color, n) =>
    shape(color, at(n % 2 ? 11.5 : -11.5, n < 2 ? -11.5 : 11.5, 0.95)),
  );
  return svg("g", { transform }, shapes);
}

/** What a card does, with the main thing first. A plain Wild has none. @param {Face} face */
export function symbolsOf(face) {
  const text = (/** @type {string} */ written) =>
    svg("text", { class: `long-${written.length}`, "dominant-baseline": "central" }, written);
  const symbols = [
    face.number !== null && [
      text(String(face.number)),
      [6, 9].includes(face.number) && line("M-5.5 14H5.5"),
    ],
    face.draws && [text(`+${face.draws}`)],
    face.hunts && [face.namesColor ? text("+?") : line(WHEEL)],
    ...SIGNS.map(([effect, strokes]) => face[effect] && [line(strokes)]),
    !face.color && !face.wild && [text("#")],
  ];
  return symbols.flatMap((parts) => (parts ? svg("g", {}, parts) : []));
}
