// A sheet's commands on their way to the server. Each is repeated until it has been answered.

import { merge, placeOf } from "./score-hands.js";
import { memory, saveAndDraw, view } from "./score-memory.js";
import * as socket from "./socket.js";
import { state } from "./state.js";

/** @import { Entry } from "./score-types.js" */

// A hand does not lapse, but a tap on Reopen or on a setting is not meant for another evening.
const OTHERS_LAPSE_AFTER = 12 * 60 * 60_000;

/** The ids of those that this connection has carried. @type {Set<string>} */
const sent = new Set();

/** @param {string} command @param {object} fields */
export function give(command, fields) {
  const { step: turn, serial: deal } = view();
  memory.outbox.push({ id: socket.newId(), command, fields, turn, deal, at: Date.now() });
  saveAndDraw();
  flush();
}

/** @param {string} command @param {object} fields */
export function isWaiting(command, fields) {
  const json = JSON.stringify([command, fields]);
  return memory.outbox.some((each) => JSON.stringify([each.command, each.fields]) === json);
}

/** Call it once the server has this sheet open, which it says by sending its first view. */
export function sendAllAgain() {
  socket.noteArrival();
  sent.clear();
  memory.outbox = memory.outbox.filter(
    ({ command, at }) => command === "enter" || Date.now() - at < OTHERS_LAPSE_AFTER,
  );
  flush();
}

function flush() {
  for (const command of memory.outbox) {
    if (sent.has(command.id)) continue;
    if (!socket.sendToPage({ type: "act", key: state.page?.key, ...command })) return;
    sent.add(command.id);
  }
}

/**
 * Returns whether it was a hand that has been refused. Such a hand is kept, to be asked about.
 * @param {{ id: string, text: string, refused: boolean }} answer
 */
export function takeAnswer({ id, text, refused }) {
  const command = memory.outbox.find((each) => each.id === id);
  memory.outbox = memory.outbox.filter((each) => each !== command);
  if (!(refused && command?.command === "enter")) return false;
  /** @type {Entry} */
  const entry = command.fields;
  const earlier = memory.refused.find((each) => placeOf(each.entry) === placeOf(entry));
  if (earlier) merge(earlier.entry, entry);
  else memory.refused.push({ entry, reason: text });
  return true;
}
