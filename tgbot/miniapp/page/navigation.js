// Where the page is: at home, at a table or elsewhere, and in which sheet.

import { isVisible } from "./presence.js";
import * as socket from "./socket.js";
import { redraw, state } from "./state.js";
import { startParam } from "./telegram.js";

/** @import { Choices } from "./types.js" */

/** The page draws these by itself. The server sends all the others. */
export const OWN_SHEETS = ["log", "options"];

let key = new URLSearchParams(location.search).get("table") ?? startParam;
/** @type {Choices} */
let choices = {};
let hasBeenHome = false;
/** The pages that Back returns to. @type {[string, Choices][]} */
let trail = [];
let onTheWay = false;

/** @param {string} to A page's key, or nothing for the home page. @param {Choices} [chosen] */
export function go(to, chosen = {}) {
  [key, choices] = [to, chosen];
  state.sheets = [];
  setOnTheWay(true);
  socket.forgetUnanswered();
  resume();
}

/** As `go`, and Back then leads to none of the pages before. @param {string} to */
export function leaveFor(to) {
  trail = [];
  go(to);
}

/** As `go`, and Back then returns here. @param {string} to @param {Choices} [chosen] */
export function visit(to, chosen) {
  if (onTheWay) return;
  if (key) trail.push([key, choices]);
  go(to, chosen);
}

/** The server answers with the home page if it refuses another. Returns false if there is no way back. */
export function returnFromRefusal() {
  const before = key && trail.pop();
  if (before) go(...before);
  return Boolean(before);
}

/** The old page fades if the new one is slow to come. @param {boolean} value */
function setOnTheWay(value) {
  onTheWay = value;
  document.body.classList.toggle("on-the-way", value);
}

/** Ask the page that is open to show something else. @param {Choices} chosen */
export function choose(chosen) {
  choices = { ...choices, ...chosen };
  socket.send({ type: "choose", choices });
}

export function cameFromAPage() {
  return trail.length > 0;
}

/** Ask for everything that is on show, as after a reconnect. */
export function resume() {
  socket.send({ type: "open", key, choices, visible: isVisible() });
  if (state.sheets.length) askForSheet();
}

/** The address follows the page, so that a reload comes back here. @param {string} at */
export function noteAddress(at) {
  key = at;
  setOnTheWay(false);
  hasBeenHome ||= !at;
  if (!at) trail = [];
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
  const sheet = name && !OWN_SHEETS.includes(name) ? name : null;
  if (state.page) choose({ sheet: sheet ?? "" });
  else socket.send({ type: "show", sheet });
  if (name === "log") socket.send({ type: "log" });
}

/** Someone who came straight to a table expects Back to close the app. */
export function canGoBack() {
  return state.sheets.length > 0 || cameFromAPage() || (hasBeenHome && !state.home);
}

export function back() {
  if (state.sheets.length) closeSheet();
  else if (!state.home) go(...(trail.pop() ?? ["", {}]));
}
