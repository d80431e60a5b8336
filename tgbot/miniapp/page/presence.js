// Telling the server whether someone is looking at this page. If nobody is, the chat takes over.

import * as socket from "./socket.js";
import { state } from "./state.js";

const WALKED_AWAY_AFTER = 5 * 60_000;
const HOME_REFRESH = 5000;
const TURN_CHECK = 2000;

let inFront = true;
let attended = true;
let timer = 0;

export function isVisible() {
  return inFront && attended && !document.hidden;
}

export function tell() {
  socket.send({ type: "visible", visible: isVisible() });
}

/** Telegram says so when the app is minimised or restored. @param {boolean} value */
export function setInFront(value) {
  inFront = value;
  onChange();
}

function onChange() {
  expectTouch();
  tell();
  socket.check();
}

function expectTouch() {
  attended = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    attended = false;
    tell();
  }, WALKED_AWAY_AFTER);
}

function onTouch() {
  const wasAway = !isVisible() || state.table?.awaitsTouch;
  inFront = true;
  expectTouch();
  if (wasAway) tell();
}

export function start() {
  expectTouch();
  document.addEventListener("visibilitychange", onChange);
  // After the click, so that what the server answers cannot change the button under the finger.
  addEventListener("click", onTouch);
  addEventListener("keyup", onTouch);
  const isReading = () => ["league", "replay"].includes(state.page?.name ?? "");
  setInterval(() => isReading() && isVisible() && tell(), TURN_CHECK);
  setInterval(() => state.home && isVisible() && tell(), HOME_REFRESH);
}
