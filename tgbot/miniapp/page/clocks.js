// The turn's ring and the round's clock. They run here, from the deadlines that the server sent.

import { byId, find } from "./dom.js";
import * as sound from "./sound.js";
import { state } from "./state.js";

/** @import { Clock } from "./types.js" */

const LOW = 10; // seconds
let lastTick = 0;

/** In milliseconds. @param {Clock} clock */
function left({ endsAt, left = 0 }) {
  return Math.max(endsAt ? endsAt - Date.now() - state.skew : left, 0);
}

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function drawClocks() {
  const { turnClock, roundClock } = state.table?.round ?? {};
  const seconds = turnClock ? Math.ceil(left(turnClock) / 1000) : Infinity;
  const screen = byId("screen");
  screen.style.setProperty(
    "--time-left",
    String(turnClock ? left(turnClock) / turnClock.length : 1),
  );
  screen.classList.toggle("time-low", seconds <= LOW);

  const own = Boolean(state.table?.hand?.yourTurn);
  find(".seconds")?.replaceChildren(own && seconds <= LOW ? String(seconds) : "");
  if (own && seconds <= 5 && seconds !== lastTick) sound.play("tick");
  lastTick = seconds;

  const ofRound = roundClock && Math.ceil(left(roundClock) / 1000);
  find(".round-clock")?.replaceChildren(minutesAndSeconds(ofRound ?? 0));
  screen.classList.toggle("round-low", (ofRound ?? Infinity) <= 30);
}
