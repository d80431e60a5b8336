// Hands that the server turned down. They stay on the phone until their owner says what to do.

import { button } from "./actions.js";
import { h } from "./dom.js";
import { choose } from "./navigation.js";
import { correct } from "./score-entering.js";
import * as hands from "./score-hands.js";
import { memory, saveAndDraw, view } from "./score-memory.js";
import { give } from "./score-outbox.js";
import { word } from "./state.js";

/** @import { Entry, ScoreRound } from "./score-types.js" */

/** Whether more of its round may yet be refused, and join it. @param {Entry} entry */
function isGrowing(entry) {
  const others = [...hands.unsentEntries(), ...(memory.keypad ? [memory.keypad.entry] : [])];
  return others.some((other) => hands.placeOf(other) === hands.placeOf(entry));
}

/** Each line is a name, what the round has, and what the entry would make it. @param {Entry} entry @param {ScoreRound | null | undefined} round */
function compare(entry, round) {
  const { marks = {}, timeUp = false } = round ?? {};
  const after = hands.withEntry({ marks, timeUp }, entry);
  const seats = new Set([...Object.keys(entry.hands), ...Object.keys(marks)]);
  const lines = [...seats]
    .filter((seat) => seat in entry.hands || !(seat in after.marks))
    .map((seat) => [
      hands.nameOf(seat),
      ...[marks, after.marks].map((of) => of[seat] && hands.inWords(of[seat])),
    ]);
  const ticks = [timeUp, after.timeUp].map((is) => (is ? "✓" : undefined));
  return entry.time_up || timeUp !== after.timeUp
    ? [...lines, [word("score-time-up"), ...ticks]]
    : lines;
}

/** Let go of what the sheet has anyway, and fetch the round that the next question is about. */
export function settle() {
  memory.refused = memory.refused.filter(({ entry }) => {
    const lines = compare(entry, hands.roundFor(entry));
    return isGrowing(entry) || lines.some(([, theirs, mine]) => theirs !== mine);
  });
  const entry = memory.refused[0]?.entry;
  const isNumbered = entry && entry.numbering === view().numbering && entry.number <= view().count;
  if (isNumbered && !hands.roundFor(entry)) choose({ around: entry.number });
}

/** @param {Entry} entry @param {ScoreRound} round */
function putInto({ hands: given, time_up, side }, round) {
  if (round.serial === undefined) {
    const entry = { ...hands.entryFor(round), hands: given, time_up };
    return correct({ ...entry, side: side ?? round.side }, Boolean(round.scoresOnly));
  }
  // The hands that are missing go last, because the last of them saves the round.
  const order = (/** @type {string} */ seat) =>
    given[seat].kind === hands.OUT ? 0 : seat in round.marks ? 1 : 2;
  const seats = Object.keys(given).sort((one, other) => order(one) - order(other));
  const pieces = seats.map((seat) => ({
    hands: { [seat]: given[seat] },
    side: given[seat].cards ? side : null,
  }));
  for (const piece of [...(time_up ? [{ time_up, side: null }] : []), ...pieces]) {
    give("enter", { ...hands.entryFor(hands.comingRound() ?? round), ...piece });
  }
}

/** Null if there is nothing to ask yet. */
export function refusedQuestion() {
  const refused = memory.refused.find(({ entry }) => !isGrowing(entry));
  if (!refused) return null;
  const { entry, reason } = refused;
  const [round, coming] = [hands.roundFor(entry), hands.comingRound()];
  const lines = compare(entry, round);
  const clashes = lines.some(([, theirs, mine]) => theirs && theirs !== mine);
  /** @param {string} label @param {ScoreRound | null} into */
  const answer = (label, into) => {
    const run = () => {
      memory.refused = memory.refused.filter((each) => each !== refused);
      if (into) putInto(entry, into);
      saveAndDraw();
    };
    return button({ label, run });
  };
  const cells = (/** @type {string} */ tag, /** @type {(string | undefined)[]} */ texts) =>
    h(
      "tr",
      {},
      texts.map((text) => h(tag, {}, text ?? "–")),
    );
  return h(
    "div.asking",
    { "data-key": "refused", role: "alert" },
    h("h2", {}, word(clashes ? "score-which-to-keep" : "score-not-saved")),
    h("p.note", {}, reason),
    h(
      "table.compared",
      {},
      cells("th", [
        `${word("score-round")} ${round?.number ?? entry.number}`,
        word("score-on-sheet"),
        word("score-yours"),
      ]),
      lines.map((line) => cells("td", line)),
    ),
    h(
      "div.buttons",
      {},
      answer(word(clashes ? "score-keep-theirs" : "score-discard"), null),
      view().mayChange && round && answer(word(clashes ? "score-use-mine" : "try-again"), round),
      view().mayChange &&
        coming &&
        entry.serial !== null &&
        coming.number !== round?.number &&
        answer(`${word("score-is-for")} ${coming.number}`, coming),
    ),
  );
}
