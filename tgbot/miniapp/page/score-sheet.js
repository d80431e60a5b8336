// The page of a score sheet for real cards.

import { confetti } from "./animations.js";
import { bar } from "./bar.js";
import { find, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { pauseTaps } from "./input.js";
import { toast } from "./layers.js";
import { closeSheet, go, openSheet } from "./navigation.js";
import { dock } from "./score-dock.js";
import * as entering from "./score-entering.js";
import { grid, lock } from "./score-grid.js";
import { unsentEntries } from "./score-hands.js";
import { load, memory, save, saveAndDraw, view } from "./score-memory.js";
import * as outbox from "./score-outbox.js";
import { settle } from "./score-refused.js";
import { ringIfTold, timerChip } from "./score-timer.js";
import * as sound from "./sound.js";
import { state, word } from "./state.js";
import { vibrate } from "./telegram.js";

/** @import { ScoreView } from "./score-types.js" */

const WINNER_STAYS = 1500; // before Rematch takes a tap
const CLOSE_THE_MENU = [
  "claim",
  "deals",
  "start-timer",
  "stop-timer",
  "strike",
  "end",
  "clear",
  "delete",
];

/** @type {ScoreView | null} */
let previous = null;
/** What was last scrolled into view. */
let followed = "";

export function draw() {
  const hadFocus = Boolean(document.activeElement?.closest(".dock"));
  queueMicrotask(() => afterDrawing(hadFocus));
  return [
    bar(
      word("score-title"),
      view().setup,
      timerChip(),
      view().count > 0 && iconButton("chart", word("score-chart"), () => openSheet("chart")),
      iconButton("menu", word("menu"), () => openSheet("menu")),
    ),
    h("div.score-sheet", { "data-key": state.page?.key }, grid(), dock()),
  ];
}

/** Keep the cell that is being entered in view, or else the newest round. @param {boolean} hadFocus */
function afterDrawing(hadFocus) {
  const [paper, current] = [find(".paper-sheet"), find(".cell.current")];
  if (!paper) return;
  if (hadFocus && document.activeElement === document.body) find(".dock")?.focus();
  const { rows, count, news } = view();
  const isLatest = (rows.at(-1)?.number ?? 0) === count;
  const { entry, seat } = memory.keypad ?? {};
  const now = [
    state.page?.key,
    rows[0]?.number,
    isLatest && [count, news],
    entry?.number,
    seat,
    paper.clientHeight,
  ].join();
  if (now === followed) return;
  followed = now;
  paper.style.scrollPaddingTop = `${find(".grid thead")?.clientHeight ?? 0}px`;
  if (current) current.scrollIntoView({ block: "nearest", inline: "nearest" });
  else if (isLatest) paper.scrollTop = paper.scrollHeight;
  else
    find(`.round[data-key="${rows[(rows.length - 1) >> 1].number}"] th`)?.scrollIntoView({
      block: "center",
    });
}

/** @param {ScoreView} fresh @param {boolean} isFirst */
export function receive(fresh, isFirst) {
  const old = isFirst ? null : previous;
  [previous, state.skew] = [fresh, fresh.now - Date.now()];
  if (isFirst) load(state.page?.key ?? "");
  if (!old?.over) lock();
  entering.follow(old);
  settle();
  const hasHands = memory.keypad || memory.refused.length || unsentEntries().length;
  if (old?.over && !old.successor && fresh.successor && !hasHands) {
    memory.outbox = [];
    save();
    return go(fresh.successor);
  }
  if (fresh.connected) outbox.sendAllAgain();
  save();
  if (old) tellOfChanges(old, fresh);
}

/** @param {ScoreView} old @param {ScoreView} fresh */
function tellOfChanges(old, fresh) {
  const news = fresh.news.filter((line) => !old.news.includes(line)).at(-1);
  if (news && fresh.language === old.language) toast(news);
  ringIfTold(old);
  if (fresh.over && !old.over) {
    pauseTaps(WINNER_STAYS);
    sound.play("won");
    confetti();
  }
}

/** @param {string} name @param {object} fields */
export function command(name, fields) {
  if (outbox.isWaiting(name, fields)) return false;
  outbox.give(name, fields);
  if (state.sheets.length && (name === "value" || CLOSE_THE_MENU.includes(name))) {
    closeSheet(name !== "value");
  }
  vibrate("light");
  return true;
}

/** @param {{ id: string, text: string, refused: boolean }} answer */
export function takeAnswer(answer) {
  const isKept = outbox.takeAnswer(answer);
  settle();
  saveAndDraw();
  if (isKept && memory.refused.length) entering.interrupt(answer.text);
  return isKept;
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { keypad } = memory;
  const { key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  if (!keypad || defaultPrevented || ctrlKey || metaKey || altKey || find('[role="dialog"]'))
    return;
  if (key === "Escape") return entering.close();
  if (!keypad.seat) return;
  if (key === "Enter" && !document.activeElement?.matches("button")) entering.next(keypad);
  else if (key === "Backspace") entering.erase(keypad);
  else if (!/^\d$/.test(key)) return;
  else if (keypad.byTotal) entering.addDigit(keypad, key);
  else find(`.card-key[data-key="${key}"]`)?.click();
  event.preventDefault();
  find(".key.next")?.focus();
}
