// What the server last said, and the few things that the page remembers by itself.

/** @import { GameEvent, HomeView, TableView, Words } from "./types.js" */

export const state = {
  /** @type {Words} */
  words: { language: "en", words: {}, deck: {}, reactions: [], languages: {} },
  /** @type {HomeView | null} */
  home: null,
  /** @type {TableView | null} */
  table: null,
  /** This round's events by their index. It has gaps until the whole log is read. @type {GameEvent[]} */
  log: [],
  /** The server's clock, less ours. */
  skew: 0,
  /** The sheet that is open, and those that Back returns to. @type {string[]} */
  sheets: [],
  /** The key of the card that has been tapped, until the server answers. */
  sending: "",
};

/** @param {string} key */
export function word(key) {
  return state.words.words[key] ?? "";
}

/** Ask for the page to be drawn again from the state. */
export function redraw() {
  dispatchEvent(new Event("redraw"));
}
