// The bar at the top of every page.

import { h } from "./dom.js";
import { iconButton } from "./icons.js";
import { back, cameFromAPage, go } from "./navigation.js";
import { word } from "./state.js";

/** @param {string} name @param {string} subtitle @param {...import("./dom.js").Child} controls */
export function bar(name, subtitle, ...controls) {
  return h(
    "header.bar",
    {},
    cameFromAPage()
      ? iconButton("back", word("back"), back)
      : iconButton("home", word("home"), () => go("")),
    h("p.title", {}, h("b", {}, name), h("span", {}, subtitle)),
    controls,
  );
}
