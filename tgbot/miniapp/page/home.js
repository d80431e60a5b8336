// The home page.

import { button } from "./actions.js";
import { cardFace } from "./cards.js";
import { classes, h } from "./dom.js";
import { go } from "./navigation.js";
import { word } from "./state.js";

const SHOWN_OFF = ["r7", "yS", "W", "gR", "b+2"];

/** @param {import("./types.js").HomeView} home */
export function homeScreen({ greeting, tables, sheets, actions }) {
  const fan = SHOWN_OFF.map((code, at) =>
    h("span", { style: `--place: ${at - 2}` }, cardFace(code)),
  );
  const entries = [...tables, ...sheets].map(({ key, name, players, status, yourTurn }) =>
    h(
      "button.entry",
      { class: classes({ "your-turn": yourTurn }), "data-key": key, onclick: () => go(key) },
      h("span.caption", {}, h("b", {}, name), h("span", {}, players)),
      h("span.state", {}, status),
    ),
  );
  return h(
    "div.home",
    {},
    h(
      "div.scroll",
      {},
      h(
        "div.banner",
        { class: classes({ small: entries.length }) },
        h("div.showpiece", {}, fan),
        h("h1", {}, greeting),
      ),
      entries.length > 0 &&
        h("section", {}, h("h3", {}, word("home")), h("div.panel", {}, entries)),
    ),
    h(
      "footer",
      {},
      h(
        "div.buttons.stacked",
        {},
        actions.map((action) => button(action)),
      ),
    ),
  );
}
