// What has been tapped on a sheet and is not yet saved. It outlasts the page, in its storage.

import { redraw, state } from "./state.js";
import { user } from "./telegram.js";

/** @import { Command, Entry, Keypad, Keys, ScoreView } from "./score-types.js" */

const blank = () => ({
  /** Commands that have not been answered, oldest first. @type {Command[]} */
  outbox: [],
  /** Hands that were turned down, one entry for each round. @type {{ entry: Entry, reason: string }[]} */
  refused: [],
  /** @type {Keypad | null} */
  keypad: null,
  /** Half-tapped hands, by round and seat. @type {Record<string, Keys>} */
  keys: {},
});

export const memory = blank();
let name = "";

/** @returns {ScoreView} */
export function view() {
  return state.page?.view;
}

/** @param {string} key The sheet's. */
export function load(key) {
  name = `sheet ${user.id} ${key}`;
  read();
}

function read() {
  let stored = {};
  try {
    stored = JSON.parse(localStorage.getItem(name) ?? "{}");
  } catch {
    // A browser may deny a framed page its storage.
  }
  Object.assign(memory, blank(), stored);
}

/** Call it after any change. */
export function save() {
  const json = JSON.stringify(memory);
  try {
    if (json === JSON.stringify(blank())) localStorage.removeItem(name);
    else localStorage.setItem(name, json);
  } catch {
    // What was tapped then lasts until the page is closed.
  }
}

export function saveAndDraw() {
  save();
  redraw();
}

// Two tabs share the storage, so each must take in what the other has written.
addEventListener("storage", ({ key }) => {
  if (key !== name) return;
  read();
  redraw();
});
