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
  react: "M12 3a9 9 0 100 18 9 9 0 000-18zM8 14q4 4.5 8 0M9 9.5v.5M15 9.5v.5",
};

/** @param {keyof typeof PATHS} name @param {string} label @param {() => void} onclick */
export function iconButton(name, label, onclick) {
  const icon = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: PATHS[name] }));
  return h("button.icon", { "aria-label": label, "data-key": name, onclick }, icon);
}
