// Entering and correcting hands: which keypad is open, and what its keys do. None waits for the server.

import { shake } from "./animations.js";
import { find } from "./dom.js";
import { ignoreRepeatFor, pauseTaps } from "./input.js";
import { toast } from "./layers.js";
import { askAboutLargeHand, explainWinner } from "./score-doubts.js";
import * as hands from "./score-hands.js";
import { memory, saveAndDraw, view } from "./score-memory.js";
import { give } from "./score-outbox.js";
import { vibrate } from "./telegram.js";

/** @import { Entry, Keypad, Keys, ScoreRound, ScoreView, Side, TappedHand } from "./score-types.js" */

const MOST_DIGITS = 4;
const SLOW_DOUBLE_TAP = 650;
const TO_NOTICE = 1200; // that there are other buttons now

/** Null until they switch keypads on this page. @type {boolean | null} */
let prefersTotal = null;

/** @param {Entry} entry @param {number | null} seat */
export function keysName(entry, seat) {
  return `${hands.placeOf(entry)}/${seat}`;
}

/** A hand of cards that is being changed starts with those cards. @param {Keypad} keypad @returns {Keys} */
export function keysOf({ entry, seat }) {
  const round = hands.roundFor(entry);
  const isAsSeen =
    round?.marks[seat ?? ""] === entry.seen[seat ?? ""] && round?.side === entry.side;
  const cards = (isAsSeen && round.cards[seat ?? ""]) || [];
  return memory.keys[keysName(entry, seat)] ?? { digits: "", cards };
}

/** Null until a key has been tapped. @param {Keypad} keypad @returns {TappedHand | null} */
export function handOf({ entry, seat, byTotal }) {
  const { digits, cards } = memory.keys[keysName(entry, seat)] ?? {};
  if (byTotal) return digits ? { kind: "total", points: Number(digits) } : null;
  return cards?.length ? { kind: "cards", cards } : null;
}

/** @param {Entry} entry @param {number | null} seat @param {{ goesOn?: boolean, scoresOnly?: boolean }} how */
function openFor(entry, seat, { goesOn = false, scoresOnly = false }) {
  const keypad = { entry, seat, goesOn, scoresOnly, byTotal: prefersTotal ?? view().byTotal };
  const { digits, cards } = keysOf(keypad);
  if (!digits !== !cards.length) keypad.byTotal = Boolean(digits);
  memory.keypad = keypad;
}

/** @param {ScoreRound} round @param {number} seat */
export function open(round, seat) {
  if (round.serial === undefined && round.marks[seat] === hands.OUT && !round.scoresOnly) {
    return explainWinner(seat, () => {
      openFor(hands.entryFor(round), null, {});
      saveAndDraw();
    });
  }
  const goesOn =
    round.serial !== undefined && (seat !== view().me || Boolean(memory.keypad?.goesOn));
  openFor(hands.entryFor(round), seat, { goesOn, scoresOnly: round.scoresOnly });
  saveAndDraw();
}

export function close() {
  memory.keypad = null;
  forgetOldKeys();
  saveAndDraw();
}

/** Their own hand comes first, and then those to the left of the last. @param {number | null} last */
export function nextSeat(last) {
  const round = hands.comingRound();
  if (!round) return undefined;
  const missing = hands.missingFrom(round).filter((seat) => seat !== last);
  const later = round.seats.slice(round.seats.indexOf(last ?? 0) + 1);
  return [view().me ?? 0, ...later, ...missing].find((seat) => missing.includes(seat));
}

/** @param {number | null} last @param {boolean} goesOn */
function moveOn(last, goesOn) {
  const [round, seat] = [hands.comingRound(), nextSeat(last)];
  if (!(goesOn && round && seat && hands.hasEnding(round))) return close();
  openFor(hands.entryFor(round), seat, { goesOn });
  saveAndDraw();
}

/** @param {number | null} seat Who went out, or null if time ran out. */
export function end(seat) {
  const ending = { hands: seat ? { [seat]: { kind: hands.OUT } } : {}, time_up: !seat, side: null };
  const { keypad } = memory;
  const round = hands.comingRound();
  ignoreRepeatFor(SLOW_DOUBLE_TAP);
  if (keypad?.entry.serial === null) return addToCorrection(keypad, ending);
  if (!round) return;
  if (keypad && seat) delete memory.keys[keysName(keypad.entry, seat)];
  give("enter", { ...(keypad?.entry ?? hands.entryFor(round)), ...ending });
  moveOn(null, !keypad || keypad.entry.serial === round.serial);
}

/** @param {Keypad} keypad @param {TappedHand} hand */
export function finish(keypad, hand) {
  const { entry, seat, goesOn } = keypad;
  const more = {
    hands: { [seat ?? ""]: hand },
    time_up: false,
    side: hand.cards ? entry.side : null,
  };
  delete memory.keys[keysName(entry, seat)];
  if (entry.serial === null) return addToCorrection(keypad, more);
  const there = hands.roundFor(entry)?.marks[seat ?? ""];
  const willBeAsked = ![undefined, entry.seen[seat ?? ""], hands.markOf(hand, entry.side)].includes(
    there,
  );
  memory.keypad = null;
  give("enter", { ...entry, ...more });
  moveOn(seat, goesOn && entry.serial === view().serial && !willBeAsked);
}

/** With nothing tapped it enters nothing, so a double tap is harmless. @param {Keypad} keypad */
export function next(keypad) {
  const hand = handOf(keypad);
  const isIn = hands.roundFor(keypad.entry)?.marks[keypad.seat ?? ""] !== undefined;
  if (hand?.points && hand.points >= hands.deckOf(keypad.entry.side).unlikely) {
    const enter = () => finish(keypad, hand);
    askAboutLargeHand(keypad.seat ?? 0, hand.points, enter, () => memory.keypad === keypad);
  } else if (hand) finish(keypad, hand);
  else if (isIn && !Object.keys(keypad.entry.hands).length && !keypad.entry.time_up) {
    moveOn(keypad.seat, keypad.goesOn);
  } else shake(find(".readout"));
  if (!memory.keypad) ignoreRepeatFor(TO_NOTICE);
  vibrate(hand ? "medium" : "light");
}

/** @param {Keypad} keypad @param {Pick<Entry, "hands" | "time_up" | "side">} more */
function addToCorrection({ entry, scoresOnly }, more) {
  hands.merge(entry, more);
  correct(entry, scoresOnly);
}

/** Send a correction, or ask for what the round would lack after it. @param {Entry} entry @param {boolean} scoresOnly */
export function correct(entry, scoresOnly) {
  const after = hands.withEntry({ marks: entry.seen, timeUp: entry.seen_time_up }, entry);
  const lacking = Object.keys(entry.seen).find((seat) => !(seat in after.marks));
  if (scoresOnly || (!lacking && hands.hasEnding(after))) {
    memory.keypad = null;
    return give("enter", entry);
  }
  openFor(entry, lacking ? Number(lacking) : null, {});
  saveAndDraw();
}

/** @param {Keypad} keypad @param {(keys: Keys) => Partial<Keys>} change */
function press(keypad, change) {
  const keys = keysOf(keypad);
  memory.keys[keysName(keypad.entry, keypad.seat)] = { ...keys, ...change(keys) };
  vibrate("light");
  saveAndDraw();
}

/** @param {Keypad} keypad @param {string} digit */
export function addDigit(keypad, digit) {
  press(keypad, ({ digits }) => ({
    digits: (digits.replace(/^0/, "") + digit).slice(0, MOST_DIGITS),
  }));
}

/** @param {Keypad} keypad @param {string} card */
export function addCard(keypad, card) {
  const { most } = hands.deckOf(keypad.entry.side);
  press(keypad, ({ cards }) => ({ cards: [...cards, card].slice(0, most) }));
}

/** @param {Keypad} keypad @param {number} place */
export function removeCard(keypad, place) {
  press(keypad, ({ cards }) => ({ cards: cards.filter((_, at) => at !== place) }));
}

/** @param {Keypad} keypad */
export function erase(keypad) {
  if (keypad.byTotal) press(keypad, ({ digits }) => ({ digits: digits.slice(0, -1) }));
  else press(keypad, ({ cards }) => ({ cards: cards.slice(0, -1) }));
}

/** @param {Keypad} keypad */
export function switchKeys(keypad) {
  keypad.byTotal = prefersTotal = !keypad.byTotal;
  saveAndDraw();
}

/** @param {Keypad} keypad @param {Side} side */
export function chooseSide(keypad, side) {
  keypad.entry.side = side;
  press(keypad, ({ cards }) => ({ cards: cards.filter((key) => hands.cardOf(key, side)) }));
}

/** A hand has been refused. Its question takes the place of the names, or waits for the keypad. @param {string} reason */
export function interrupt(reason) {
  if (memory.keypad) toast(reason);
  else pauseTaps();
  vibrate("error");
}

function forgetOldKeys() {
  const places = [String(view().serial), memory.keypad && hands.placeOf(memory.keypad.entry)];
  for (const name of Object.keys(memory.keys)) {
    if (!places.includes(name.split("/")[0])) delete memory.keys[name];
  }
}

/**
 * React to what others have done. A keypad with anything on it stays as it is, on its own round.
 * @param {ScoreView | null} old
 */
export function follow(old) {
  const { keypad } = memory;
  const { me, mayChange } = view();
  const round = hands.comingRound();
  const hadEnded = Boolean(old?.coming && hands.hasEnding(old.coming));
  const hasEnded = Boolean(round && hands.hasEnding(round));
  if (keypad && keypad.entry.serial !== null) {
    const isCurrent = keypad.entry.serial === round?.serial;
    if (isCurrent) keypad.entry.side ??= round.side;
    if (!handOf(keypad) && (!isCurrent || (hadEnded && !hasEnded))) memory.keypad = null;
  } else if (
    !keypad &&
    round &&
    me &&
    mayChange &&
    hasEnded &&
    !hadEnded &&
    !memory.refused.length
  ) {
    if (hands.missingFrom(round).includes(me)) openFor(hands.entryFor(round), me, {});
  }
  if (old && memory.keypad !== keypad) pauseTaps(TO_NOTICE);
  forgetOldKeys();
}
