// Where the page is: at home or at a table, and in which sheet.

import { isVisible } from "./presence.js";
import * as socket from "./socket.js";
import { redraw, state } from "./state.js";
import { startParam } from "./telegram.js";

/** The page draws these by itself. The server sends all the others. */
export const OWN_SHEETS = ["log", "options"];

let key = new URLSearchParams(location.search).get("table") ?? startParam;
let hasBeenHome = false;

/** @param {string} to A table's key, or nothing for the home page. */
export function go(to) {
  key = to;
  state.sheets = [];
  socket.forgetUnanswered();
  resume();
}

/** Ask for everything that is on show, as after a reconnect. */
export function resume() {
  socket.send({ type: "open", key, visible: isVisible() });
  if (state.sheets.length) askForSheet();
}

/** The address follows the page, so that a reload comes back here. @param {string} at */
export function noteAddress(at) {
  key = at;
  hasBeenHome ||= !at;
  const search = `?${new URLSearchParams({ table: at })}`;
  if (location.search !== search) history.replaceState(null, "", search + location.hash);
}

/** @param {string} name */
export function openSheet(name) {
  if (!state.sheets.includes(name)) state.sheets.push(name);
  askForSheet();
  redraw();
}

/** @param {boolean} [all] */
export function closeSheet(all = false) {
  state.sheets = all ? [] : state.sheets.slice(0, -1);
  askForSheet();
  redraw();
}

function askForSheet() {
  const name = state.sheets.at(-1);
  socket.send({ type: "show", sheet: name && !OWN_SHEETS.includes(name) ? name : null });
  if (name === "log") socket.send({ type: "log" });
}

/** Someone who came straight to a table expects Back to close the app. */
export function canGoBack() {
  return state.sheets.length > 0 || (hasBeenHome && state.table !== null);
}

export function back() {
  if (state.sheets.length) closeSheet();
  else if (state.table) go("");
}
