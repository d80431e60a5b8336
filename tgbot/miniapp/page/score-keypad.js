// The keypad for one hand: a number pad for its total, or the edition's cards.

import { button } from "./actions.js";
import { pictureOf } from "./cards.js";
import { classes, h } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { ask, dismiss } from "./question.js";
import * as entering from "./score-entering.js";
import * as hands from "./score-hands.js";
import { memory, view } from "./score-memory.js";
import { word } from "./state.js";

/** @import { Child } from "./dom.js" */
/** @import { Keypad, ScoringCard, Side } from "./score-types.js" */

/** @type {Side[]} */
const SIDES = ["light", "dark"];
const MOST_ACROSS = 8; // cards

/** @param {ScoringCard | undefined} card @param {Side | null} side */
export function picture(card, side) {
  return card && pictureOf(card.face, hands.deckOf(side).colors, side === "dark");
}

/** @param {Side | null} side @param {(card: string) => void} onCard @param {boolean} repeats */
export function cardKeys(side, onCard, repeats) {
  const { cards } = hands.deckOf(side);
  const keys = cards.map((card) => {
    const attributes = { "aria-label": card.name, "data-key": card.key, "data-repeats": repeats };
    const points =
      repeats && card.points !== card.face.number && h("small", {}, String(card.points));
    return h(
      "button.card-key",
      { ...attributes, onclick: () => onCard(card.key) },
      picture(card, side),
      points,
    );
  });
  const [inTwo, inThree] = [2, 3].map((rows) => Math.ceil(cards.length / rows));
  const style = `--across: ${inThree}; --across-if-short: ${inTwo > MOST_ACROSS ? inThree : inTwo}`;
  return h("div.card-keys", { style }, keys);
}

/** @param {Keypad} keypad @param {Child} undo */
export function keypadOf(keypad, undo) {
  const { entry, seat, byTotal } = keypad;
  const needsSide = !byTotal && view().decks.dark && !entry.side;
  const erase = h(
    "button.key.erase",
    {
      "aria-label": word("score-erase"),
      "data-repeats": true,
      onclick: () => entering.erase(keypad),
    },
    icon("erase"),
  );
  const ready = Boolean(entering.handOf(keypad));
  const next = h(
    "button.key.next",
    { class: classes({ ready }), "data-key": "next", onclick: () => entering.next(keypad) },
    word(nextWord(keypad)),
  );
  const digit = (/** @type {string} */ key) =>
    h(
      "button.key",
      { "data-key": key, "data-repeats": true, onclick: () => entering.addDigit(keypad, key) },
      key,
    );
  const sides = SIDES.map((side) =>
    button({
      label: word(`score-${side}`),
      style: side,
      run: () => entering.chooseSide(keypad, side),
    }),
  );
  return h(
    "div.keypad",
    { role: "group", "aria-label": hands.nameOf(seat ?? 0) },
    heading(keypad),
    h("div.tools", {}, tools(keypad), entry.serial !== null && undo),
    byTotal && h("div.digits", {}, [..."123456789"].map(digit), erase, digit("0"), next),
    needsSide &&
      h("div.asking", {}, h("h2", {}, word("score-which-side")), h("div.names", {}, sides)),
    !byTotal &&
      !needsSide && [
        tray(keypad),
        cardKeys(entry.side, (card) => entering.addCard(keypad, card), true),
        h("div.under-cards", {}, erase, next),
      ],
  );
}

/** @param {Keypad} keypad */
function nextWord({ entry, seat, goesOn }) {
  const round = hands.comingRound();
  if (entry.serial === null) return "score-save";
  if (entry.serial !== round?.serial || !hands.hasEnding(round)) return "score-done";
  if (!entering.nextSeat(seat)) return "score-save";
  return goesOn ? "score-next" : "score-done";
}

/** @param {Keypad} keypad */
function heading(keypad) {
  const { entry, seat, byTotal } = keypad;
  const { digits, cards } = entering.keysOf(keypad);
  const sum = byTotal
    ? digits
    : cards.length
      ? hands.markOf({ kind: "cards", cards }, entry.side)
      : "";
  const round = hands.roundFor(entry);
  const [seen, there] = [entry.seen[seat ?? ""], round?.marks[seat ?? ""]];
  const movedOn = entry.serial !== null && entry.serial !== view().serial;
  const overtaken = there !== undefined && there !== seen;
  const remark = overtaken
    ? `${word("score-just-entered")}: ${hands.inWords(there)}`
    : movedOn
      ? word("score-moved-on")
      : seen
        ? `${word("score-on-sheet")}: ${hands.inWords(seen)}`
        : word(byTotal ? "score-tap-total" : "score-tap-cards");
  return h(
    "div.whose",
    {},
    h(
      "div.caption",
      { role: "status" },
      h("h2", { "data-key": seat }, hands.nameOf(seat ?? 0)),
      h(
        "span",
        { class: classes({ warning: overtaken || movedOn }) },
        `${word("score-round")} ${(round ?? entry).number} · ${remark}`,
      ),
    ),
    h("output.readout", { "aria-label": word("score-total") }, sum),
    iconButton("close", word("close"), entering.close),
  );
}

/** The cards so far. A tap takes one out. @param {Keypad} keypad */
function tray(keypad) {
  const { side } = keypad.entry;
  const cards = entering.keysOf(keypad).cards.map((key, place) => {
    const card = hands.cardOf(key, side);
    const label = `${word("score-take-out")}: ${card?.name ?? key}`;
    const onclick = () => entering.removeCard(keypad, place);
    return h(
      "button",
      { "aria-label": label, "data-key": `${place} ${key}`, onclick },
      picture(card, side),
    );
  });
  // It is laid out from the end, so the newest card stays in view.
  return h(
    "div.tray",
    {},
    h("div", {}, cards.length ? cards : h("small", {}, word("score-any-color"))),
  );
}

/** @param {Keypad} keypad */
function tools(keypad) {
  const label = word(keypad.byTotal ? "score-cards" : "score-total");
  const run = () => entering.switchKeys(keypad);
  return [
    button({ label, run }, [icon(keypad.byTotal ? "cards" : "digits"), label]),
    !keypad.scoresOnly && button({ label: word("score-other"), run: () => askWhatElse(keypad) }),
  ];
}

/** Whatever a hand can be besides points. @param {Keypad} keypad */
function askWhatElse(keypad) {
  const { entry, seat, byTotal } = keypad;
  const points = entering.handOf(keypad)?.points;
  const otherSide = SIDES.find((side) => side !== entry.side) ?? "light";
  const sideIsSettled = entry.serial !== null && hands.comingRound()?.side;
  /** @type {[unknown, string, () => void][]} */
  const offered = [
    [true, word("score-out"), () => entering.end(seat)],
    [true, word("score-sat-out"), () => entering.finish(keypad, { kind: "sat-out" })],
    [
      points,
      `${word("score-sat-out")} = ${points}`,
      () => entering.finish(keypad, { kind: "sat-out", points }),
    ],
    [
      hands.deckOf(entry.side).knockout,
      word("score-ko"),
      () => entering.finish(keypad, { kind: "ko" }),
    ],
    [!entry.seen_time_up, word("score-time-up"), () => entering.end(null)],
    [
      !byTotal && entry.side && !sideIsSettled,
      word(`score-${otherSide}`),
      () => entering.chooseSide(keypad, otherSide),
    ],
    [true, word("cancel"), () => {}],
  ];
  const answers = () =>
    offered.map(([applies, label, act]) => {
      const run = () => {
        dismiss();
        act();
      };
      return Boolean(applies) && button({ label, run });
    });
  ask({
    title: hands.nameOf(seat ?? 0),
    content: () => h("div.buttons.stacked", {}, answers()),
    holds: () => memory.keypad === keypad,
  });
}
