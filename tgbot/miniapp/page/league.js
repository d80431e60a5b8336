// The screen of a league, of one player's record, and of the list of replays.

import { button } from "./actions.js";
import { bar, callToTable } from "./bar.js";
import { block } from "./blocks.js";
import { h } from "./dom.js";
import { go } from "./navigation.js";

/** @import { Action } from "./types.js" */

/**
 * @typedef {{ percent: number | null, lines: string[] }} PlayerRecord
 * @typedef {{ title: string, subtitle: string, filters: Action[][], empty: string | null,
 *   record?: PlayerRecord, blocks: import("./blocks.js").Block[], actions: Action[] }} LeagueView
 */

/** @param {LeagueView} view */
export function draw({ title, subtitle, filters, empty, record, blocks, actions }) {
  return [
    bar(title, subtitle),
    callToTable(),
    h(
      "div.league",
      {},
      h(
        "div.scroll",
        // Another list starts at its top.
        { "data-key": title + JSON.stringify(actions) },
        filters.length > 0 && h("div.filters", {}, filters.map(filter)),
        empty && h("p.nothing", {}, empty),
        record && banner(record),
        blocks.map(block),
      ),
      h(
        "footer",
        {},
        h(
          "div.buttons",
          {},
          actions.map((action) => button(action)),
        ),
      ),
    ),
  ];
}

/** A filter changes this page, so Back does not return to it. @param {Action[]} options */
function filter(options) {
  const buttons = options.map(({ label, chosen, key = "", choices }) =>
    button({ label, chosen, run: () => go(key, choices) }),
  );
  return h("div.filter", { role: "group" }, buttons);
}

/** @param {PlayerRecord} record */
function banner({ percent, lines: [first, ...rest] }) {
  return h(
    "div.banner.record",
    {},
    percent !== null &&
      h("span.dial", { style: `--percent: ${percent}%`, "aria-hidden": "true" }, `${percent}%`),
    h(
      "div",
      {},
      h("h1", {}, first),
      rest.map((line) => h("p", {}, line)),
    ),
  );
}
