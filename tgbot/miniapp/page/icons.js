// The icons of the page's own controls.

import { h, svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M4 11l8-7 8 7M6 10v10h4.5v-5h3v5H18V10",
  chart: "M4 4v16h16M7.5 15l4-5 3 3L20 6",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  cards: "M10 3h10v14H10zM10 7H4v14h10v-4",
  digits: "M9 4L7 20M17 4l-2 16M4 9h17M3 15h17",
  react: "M12 3a9 9 0 100 18 9 9 0 000-18zM8 14q4 4.5 8 0M9 9.5v.5M15 9.5v.5",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const box = { viewBox: "0 0 24 24", class: "glyph", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { d: PATHS[name] }));
}

/** @param {keyof typeof PATHS} name @param {string} label @param {() => void} onclick */
export function iconButton(name, label, onclick) {
  return h("button.icon", { "aria-label": label, "data-key": name, onclick }, icon(name));
}
