// What stands under the grid: the one thing that the sheet needs next.

import { button, command } from "./actions.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { choose, openSheet } from "./navigation.js";
import * as entering from "./score-entering.js";
import { isLocked, unlock } from "./score-grid.js";
import * as hands from "./score-hands.js";
import { cardKeys, keypadOf } from "./score-keypad.js";
import { memory, view } from "./score-memory.js";
import { refusedQuestion } from "./score-refused.js";
import { row } from "./sheets.js";
import { word } from "./state.js";

/** @import { Child } from "./dom.js" */
/** @import { DealerDraw, Entry, Keypad, Prompt, ScoreRound } from "./score-types.js" */
/** @import { Action } from "./types.js" */

export function dock() {
  return h("footer.dock", { tabindex: -1 }, content());
}

/** @returns {Child} */
function content() {
  const { prompt, draw, mayChange, timer } = view();
  const { keypad } = memory;
  const [round, refused] = [hands.comingRound(), refusedQuestion()];
  if (keypad?.seat) return keypadOf(keypad, undoOnKeypad(keypad));
  if (keypad) return endingOfCorrection(keypad.entry);
  if (refused) return [refused, !mayChange && prompt && prompted(prompt)];
  if (draw) return dealerDraw(draw);
  if (prompt && !(mayChange && round?.unsent)) return [lead(""), prompted(prompt)];
  if (!round) return null;
  if (!hands.hasEnding(round)) return [lead(round.text), whoWentOut(round)];
  return [
    lead(timer?.rang === "time-up" ? timer.timeUp : round.text),
    hands.missingFrom(round).length ? whoIsMissing(round) : saving(),
  ];
}

/** It is off until the server has answered, as only then is it known what it would undo. @param {"undo" | "redo"} name */
function stepButton(name) {
  const action = view()[name];
  const label = action?.label ?? word("score-undo");
  const made = button(action ?? { label }, [icon(name), label]);
  made.toggleAttribute("disabled", !action || memory.outbox.length > 0);
  return made;
}

/** It takes back this person's last tap, and never what someone else has entered. @param {Keypad} keypad */
function undoOnKeypad(keypad) {
  const label = word("score-undo");
  if (entering.handOf(keypad)) {
    return button({ label, run: () => entering.erase(keypad) }, [icon("undo"), label]);
  }
  const made = stepButton("undo");
  if (!view().undo?.own) made.setAttribute("disabled", "");
  return made;
}

/** @param {string | undefined} text */
function lead(text) {
  const { undo, redo } = view();
  const steps = [redo && stepButton("redo"), undo && stepButton("undo")];
  return (text || undo || redo) && h("div.lead", {}, h("p", {}, text), steps);
}

/** @param {string} key @param {string} question @param {...Child} answers */
function asking(key, question, ...answers) {
  return h(
    "div.asking",
    { "data-key": key },
    h("h2", { "aria-live": "polite" }, question),
    answers,
  );
}

/** @param {number[]} seats @param {(seat: number) => void} onSeat @param {number | null} [first] */
function names(seats, onSeat, first) {
  const buttons = seats.map((seat) =>
    button({
      label: hands.nameOf(seat),
      style: seat === first ? "primary" : "name",
      run: () => onSeat(seat),
    }),
  );
  return h("div.names", { class: seats.length > 6 && "many" }, buttons);
}

/** @param {(Action | false)[]} actions */
function buttons(actions) {
  return h(
    "div.buttons",
    {},
    actions.map((action) => action && button(action)),
  );
}

/** @param {ScoreRound} round */
function whoWentOut(round) {
  const { extras, rows, count } = view();
  const end = (/** @type {number | null} */ seat) => {
    if (count && rows.at(-1)?.number !== count) choose({ around: 0 });
    entering.end(seat);
  };
  const hasTimer = extras.some((action) => action.command?.endsWith("timer"));
  const timer = !hasTimer && { label: `⏱ ${word("score-timer")}`, run: () => openSheet("timer") };
  const timeUp = { label: word("score-time-up"), run: () => end(null) };
  return asking(
    "out",
    word("score-who-went-out"),
    names(round.seats, end),
    buttons([timeUp, timer, ...extras]),
  );
}

/** @param {Entry} entry */
function endingOfCorrection(entry) {
  const timeUp = { label: word("score-time-up"), run: () => entering.end(null) };
  return asking(
    "correction",
    `${word("score-round")} ${entry.number} · ${word("score-who-went-out")}`,
    names(Object.keys(entry.seen).map(Number), entering.end),
    buttons([timeUp, { label: word("cancel"), run: entering.close }]),
  );
}

/** @param {ScoreRound} round */
function whoIsMissing(round) {
  const open = (/** @type {number} */ seat) => entering.open(round, seat);
  return asking("missing", word("score-missing"), names(hands.missingFrom(round), open, view().me));
}

function saving() {
  return asking(
    "saving",
    word("score-saving"),
    h("div.spinner"),
    h("p.note", {}, word("score-kept-here")),
  );
}

/** @param {Prompt} prompt */
function prompted({ headline, notes, actions, rows }) {
  const { mayChange, over } = view();
  const correct = mayChange && isLocked() && { label: word("score-correct"), run: unlock };
  return asking(
    over ? "over" : "prompt",
    headline,
    notes.map((note) => h("p.note", {}, note)),
    rows.map(row),
    buttons([correct, ...actions]),
  );
}

/** @param {DealerDraw} draw */
function dealerDraw({ waiting, note }) {
  const tapped = memory.outbox.flatMap(({ command, fields }) =>
    command === "draw" ? fields.seat : [],
  );
  const whose = waiting.find(({ seat }) => !tapped.includes(seat));
  const onCard = (/** @type {string} */ choice) =>
    whose && command("draw", { choice, seat: whose.seat });
  const choice = (/** @type {string} */ label, /** @type {string} */ choice) => ({
    label: word(label),
    run: () => command("draw", { choice }),
  });
  return asking(
    "draw",
    whose?.question ?? "…",
    h("p.note", {}, note),
    cardKeys(null, onCard, false),
    buttons([
      view().drawn.length > 0 && choice("score-erase", "back"),
      choice("score-draw-for-us", "auto"),
      choice("score-no-draw", "none"),
    ]),
  );
}
