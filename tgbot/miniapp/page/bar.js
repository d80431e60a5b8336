// The bar at the top of every page.

import { h } from "./dom.js";
import { iconButton } from "./icons.js";
import { back, cameFromAPage, go, leaveFor } from "./navigation.js";
import { state, word } from "./state.js";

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

/** It goes under the bar of a page that someone may be reading when their turn comes. */
export function callToTable() {
  const key = state.turnAt;
  return key && h("button.call", { onclick: () => leaveFor(key) }, word("to-turn"));
}
