// The round timer of a real table. It runs here, from the deadline that the server sent.

import { minutesAndSeconds } from "./clocks.js";
import { classes, find, h } from "./dom.js";
import { toast } from "./layers.js";
import { openSheet } from "./navigation.js";
import { view } from "./score-memory.js";
import * as sound from "./sound.js";
import { state, word } from "./state.js";
import { vibrate } from "./telegram.js";

/** @import { ScoreView } from "./score-types.js" */

let rangFor = 0;

function timeLeft() {
  const left = (view().timer?.endsAt ?? 0) - Date.now() - state.skew;
  return minutesAndSeconds(Math.ceil(Math.max(left, 0) / 1000));
}

export function timerChip() {
  const { timer, mayChange } = view();
  if (!timer) return null;
  const clock = h("span", { role: "timer", "aria-label": word("round-clock") }, timeLeft());
  const attributes = { class: classes({ rang: timer.rang }), disabled: !mayChange };
  return h("button.score-timer", { ...attributes, onclick: () => openSheet("timer") }, clock);
}

/** @param {ScoreView} old */
export function ringIfTold({ timer: old }) {
  const { timer } = view();
  if (!timer?.rang || timer.rang === old?.rang) return;
  if (timer.rang === "time-up") return ringOnce(old?.endsAt ?? Date.now(), timer.timeUp);
  sound.play("hurry");
  vibrate("warning");
  toast(`⏱ ${word("round-clock")}: ${timeLeft()}`);
}

/** @param {number} deadline @param {string} text */
function ringOnce(deadline, text) {
  if (deadline === rangFor) return;
  rangFor = deadline;
  sound.play("time-up");
  vibrate("error");
  toast(text);
}

// The table must hear that time is up even if the connection has been lost.
setInterval(() => {
  const clock = find(".score-timer span");
  const timer = clock && view().timer;
  clock?.replaceChildren(timeLeft());
  if (timer?.endsAt && timer.endsAt <= Date.now() + state.skew)
    ringOnce(timer.endsAt, timer.timeUp);
}, 200);
