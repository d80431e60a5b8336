// Statistics: under each heading a list, a chart, or both.

import { perform } from "./actions.js";
import { lineChart } from "./chart.js";
import { classes, h } from "./dom.js";

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {number} [place]
 * @property {string[]} [about]
 * @property {string} [value]
 * @property {number | null} [change]
 * @property {number} [share] From 0 to 1, drawn as a bar.
 * @property {boolean} [own]
 * @property {import("./types.js").Action | false} [action]
 */

/**
 * @typedef {{ heading: string, note?: string | null, entries?: Entry[],
 *   chart?: import("./chart.js").Chart }} Block
 */

/** @param {Block} shown */
export function block({ heading, note, entries, chart }) {
  return h(
    "section.block",
    { "data-key": heading },
    heading && h("h3", {}, heading),
    note && h("p.note", {}, note),
    entries && entries.length > 0 && h("div.panel", {}, entries.map(entry)),
    chart && lineChart(chart),
  );
}

/** @param {Entry} shown */
function entry({ name, place, about = [], value, change, share, own, action }) {
  return h(
    action ? "button.figure" : "div.figure",
    { class: classes({ mine: own }), onclick: action ? () => perform(action) : null },
    place !== undefined && h("span.rank", {}, String(place)),
    h(
      "span.caption",
      {},
      h("b", {}, name),
      about.map((line) => h("span", {}, line)),
      share !== undefined && h("i.share", { style: `--part: ${share}` }),
    ),
    typeof change === "number" && signed(change),
    value && h("span.points", {}, value),
    action && h("span.onward", { "aria-hidden": "true" }, "›"),
  );
}

/** @param {number} change */
function signed(change) {
  const sign = change > 0 ? "+" : change < 0 ? "−" : "±";
  return h("span.gained", { class: classes({ lost: change < 0 }) }, sign + Math.abs(change));
}
