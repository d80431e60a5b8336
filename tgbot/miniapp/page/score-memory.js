// What has been tapped on a sheet and is not yet saved. It outlasts the page, in its storage.

import { redraw, state } from "./state.js";
import { user } from "./telegram.js";

/** @import { Command, Entry, Keypad, Keys, ScoreView } from "./score-types.js" */

const KEPT_FOR = 30 * 24 * 60 * 60_000;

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
  let stored = { memory: {} };
  try {
    stored = JSON.parse(localStorage.getItem(name) ?? "{}");
  } catch {
    // A browser may deny a framed page its storage.
  }
  Object.assign(memory, blank(), stored.memory);
}

/** Call it after any change. */
export function save() {
  const json = JSON.stringify(memory);
  try {
    if (json === JSON.stringify(blank())) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify({ memory, at: Date.now() }));
  } catch {
    // What was tapped then lasts until the page is closed.
  }
}

export function saveAndDraw() {
  save();
  redraw();
}

/** Nothing else would remove what was left on a sheet that is never opened again. */
export function forgetOldSheets() {
  try {
    for (const [key, stored] of Object.entries(localStorage)) {
      const isOld = key.startsWith("sheet ") && Date.now() - JSON.parse(stored).at > KEPT_FOR;
      if (isOld) localStorage.removeItem(key);
    }
  } catch {
    // A browser may deny a framed page its storage.
  }
}

// Two tabs share the storage, so each must take in what the other has written.
addEventListener("storage", ({ key }) => {
  if (key !== name) return;
  read();
  redraw();
});
