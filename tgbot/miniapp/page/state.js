// What the server last said, and the few things that the page remembers by itself.

/** @import { Block } from "./blocks.js" */
/** @import { GameEvent, HomeView, Page, TableView, Words } from "./types.js" */

export const state = {
  /** @type {Words} */
  words: { language: "en", words: {}, deck: {}, about: {}, reactions: [], languages: {} },
  /** @type {HomeView | null} */
  home: null,
  /** @type {TableView | null} */
  table: null,
  /** Any other page. @type {Page | null} */
  page: null,
  /** This round's events by index, with gaps until it is all read. @type {Map<number, GameEvent>} */
  log: new Map(),
  /** What follows the result of the match that has ended. @type {Block[] | null} */
  match: null,
  /** The key of a table that is waiting for their move. @type {string | null} */
  turnAt: null,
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

/** @param {GameEvent[]} events */
export function addToLog(events) {
  for (const event of events) state.log.set(event.index, event);
}

export function newestFirst() {
  return [...state.log.values()].sort((one, other) => other.index - one.index);
}
