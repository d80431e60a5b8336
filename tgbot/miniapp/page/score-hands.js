// Rounds and hands as the page shows them: the server's word, with what is on its way laid over it.

import { memory, view } from "./score-memory.js";
import { word } from "./state.js";

/** @import { Entry, ScoreRound, Side, TappedHand } from "./score-types.js" */

export const OUT = "out";

/** @param {Side | null} side */
export function deckOf(side) {
  return view().decks[side ?? "light"] ?? view().decks.light;
}

/** @param {string} key @param {Side | null} side */
export function cardOf(key, side) {
  return deckOf(side).cards.find((card) => card.key === key);
}

/** @param {number | string} seat */
export function nameOf(seat) {
  const seats = view().columns.flatMap((column) => column.seats);
  return seats.find(({ id }) => id === Number(seat))?.name ?? "?";
}

/** As tgbot/scorepads/marks.py makes it. @param {TappedHand} hand @param {Side | null} side */
export function markOf({ kind, cards = [], points }, side) {
  if (kind === "total") return String(points);
  if (kind !== "cards") return points === undefined ? kind : `${kind} ${points}`;
  return String(cards.reduce((sum, key) => sum + (cardOf(key, side)?.points ?? 0), 0));
}

/** @param {string | undefined} mark */
export function inWords(mark) {
  if (mark === undefined) return "–";
  const [kind, ...points] = mark.split(" ");
  return [word(`score-mark-${kind}`) || kind, ...points].join(" ");
}

/** The same for all entries of one round. @param {Entry} entry */
export function placeOf({ serial, numbering, number }) {
  return serial === null ? `${numbering}.${number}` : String(serial);
}

/** An entry for this round, with nothing in it yet. @param {ScoreRound} round @returns {Entry} */
export function entryFor({ number, serial, marks, timeUp, side }) {
  const place = { number, serial: serial ?? null, numbering: view().numbering };
  return { ...place, hands: {}, time_up: false, side, seen: marks, seen_time_up: timeUp };
}

/** @param {Record<string, string>} marks */
export function whoWentOut(marks) {
  return Object.keys(marks).find((seat) => marks[seat] === OUT);
}

/** @param {{ marks: Record<string, string>, timeUp: boolean }} round */
export function hasEnding({ marks, timeUp }) {
  return timeUp || whoWentOut(marks) !== undefined;
}

/** @param {Pick<Entry, "hands" | "time_up">} entry */
export function givesEnding({ hands, time_up }) {
  return time_up || Object.values(hands).some(({ kind }) => kind === OUT);
}

/** Add later hands to an entry. A round ends in one way only. @param {Entry} entry @param {Pick<Entry, "hands" | "time_up" | "side">} more */
export function merge(entry, more) {
  if (givesEnding(more)) {
    const held = Object.entries(entry.hands).filter(([, { kind }]) => kind !== OUT);
    Object.assign(entry, { hands: Object.fromEntries(held), time_up: more.time_up });
  }
  Object.assign(entry, { hands: { ...entry.hands, ...more.hands }, side: more.side ?? entry.side });
}

/** @template {{ marks: Record<string, string>, timeUp: boolean }} R @param {R} round @param {Entry} entry @returns {R} */
export function withEntry(round, entry) {
  const marks = { ...round.marks };
  if (givesEnding(entry)) delete marks[whoWentOut(marks) ?? ""];
  for (const [seat, hand] of Object.entries(entry.hands)) marks[seat] = markOf(hand, entry.side);
  return { ...round, marks, timeUp: givesEnding(entry) ? entry.time_up : round.timeUp };
}

/** @returns {Entry[]} */
export function unsentEntries() {
  return memory.outbox.filter(({ command }) => command === "enter").map(({ fields }) => fields);
}

/** @param {ScoreRound} round @returns {ScoreRound} */
export function withUnsent(round) {
  const place = placeOf(entryFor(round));
  const entries = unsentEntries().filter((entry) => placeOf(entry) === place);
  return entries.reduce((before, entry) => {
    const cards = { ...before.cards };
    for (const [seat, hand] of Object.entries(entry.hands)) cards[seat] = hand.cards ?? [];
    const unsent = [...(before.unsent ?? []), ...Object.keys(entry.hands)];
    return { ...withEntry(before, entry), cards, unsent, side: entry.side ?? before.side };
  }, round);
}

export function comingRound() {
  const { coming } = view();
  return coming && withUnsent(coming);
}

/** What now stands where an entry was meant to go, if it is in view. @param {Entry} entry */
export function roundFor({ serial, number, numbering, seen }) {
  const { coming, rows } = view();
  if (coming && serial === coming.serial) return withUnsent(coming);
  // Once a round has been taken out or put back, a saved round is known only by its hands.
  const found =
    numbering === view().numbering
      ? [...rows, coming].find((each) => each?.number === number)
      : rows.find(({ marks }) => serial === null && JSON.stringify(marks) === JSON.stringify(seen));
  return found ? withUnsent(found) : undefined;
}

/** @param {ScoreRound} round */
export function missingFrom({ seats, marks }) {
  return seats.filter((seat) => !(seat in marks));
}
