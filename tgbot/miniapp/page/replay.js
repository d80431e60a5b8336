// The screen that goes through a finished round, move by move, with every hand open.

import { button } from "./actions.js";
import { bar, callToTable } from "./bar.js";
import { cardFace, cardName } from "./cards.js";
import { classes, find, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { go } from "./navigation.js";
import { avatar, besideAvatar } from "./seats.js";
import { redraw, state, word } from "./state.js";
import { colorShape } from "./symbols.js";

/**
 * @typedef {{ text: string[], hands: Record<number, string[]>, top: string, topName: string,
 *   color: string | null, number: number | null, owed: number, turn: number | null,
 *   direction: number, flipped: boolean, gone: number[] }} Step
 * @typedef {{ player: number, name: string }} Player
 * @typedef {{ title: string, subtitle: string, deal: number, seats: Player[], steps: Step[],
 *   others: import("./types.js").Action[] }} ReplayView
 */

const A_MOVE_LASTS = 1100;

let deal = 0;
let at = 0;
let timer = 0; // while it plays by itself

/** A reconnect sends the same round again, and it stays at its move. @param {ReplayView} view @param {boolean} isFirst */
export function receive(view, isFirst) {
  if (!isFirst && view.deal === deal) return;
  pause();
  [deal, at] = [view.deal, 0];
}

/** @returns {Step[]} */
function steps() {
  return state.page?.name === "replay" ? state.page.view.steps : [];
}

function pause() {
  clearInterval(timer);
  timer = 0;
}

/** @param {number} step */
function show(step) {
  at = Math.max(Math.min(step, steps().length - 1), 0);
  if (at >= steps().length - 1) pause();
  redraw();
  const slider = find(".replay input");
  if (slider instanceof HTMLInputElement) slider.valueAsNumber = at;
  find(".replay .changed")?.scrollIntoView({ block: "nearest" });
}

/** @param {number} step */
function jumpTo(step) {
  pause();
  show(step);
}

function playOrPause() {
  if (timer) return jumpTo(at);
  timer = setInterval(() => show(at + 1), A_MOVE_LASTS);
  show(at < steps().length - 1 ? at + 1 : 0);
}

/** @param {KeyboardEvent} event */
export function onKey({ key, target }) {
  const by = key === "ArrowLeft" ? -1 : key === "ArrowRight" ? 1 : 0;
  if (by && !(target instanceof HTMLInputElement)) jumpTo(at + by);
}

/** A step lists only the hands that have changed. @param {number} seat @param {number} step */
function handAt(seat, step) {
  const all = steps();
  while (!all[step].hands[seat]) step--;
  return all[step].hands[seat];
}

/** @param {ReplayView} view */
export function draw({ title, subtitle, seats, others }) {
  const step = steps()[at];
  const otherRounds = others.map(({ label, key = "", choices }) =>
    button({ label, run: () => go(key, choices) }),
  );
  return [
    bar(title, subtitle),
    callToTable(),
    h(
      "div.replay",
      {},
      middle(step),
      h(
        "div.scroll",
        {},
        h("div.buttons", {}, otherRounds),
        h(
          "ul.hands-left.panel",
          {},
          seats.map((player, seat) => hand(player, seat, step)),
        ),
      ),
      controls(),
    ),
  ];
}

/** @param {Step} step */
function middle({ top, topName, color, number, owed, direction, flipped, text }) {
  const named = color ? [colorShape(color), word(color)] : number !== null && `# ${number}`;
  const way = { role: "img", "aria-label": word(direction > 0 ? "clockwise" : "anticlockwise") };
  return h(
    "div.banner",
    {},
    h(
      "span.top-card",
      { role: "img", "aria-label": topName, "data-key": top },
      cardFace(top, flipped),
    ),
    h(
      "div.told",
      {},
      h(
        "div.marks",
        {},
        named && h("span.in-force", { class: color }, named),
        h("span.way", way, direction > 0 ? "↓" : "↑"),
        owed > 0 && h("span.debt", {}, `+${owed}`),
      ),
      h(
        "div.lines",
        { role: "status" },
        text.map((line) => h("p", {}, line)),
      ),
    ),
  );
}

/** @param {Player} player @param {number} seat @param {Step} step */
function hand(player, seat, step) {
  const cards = handAt(seat, at);
  const turnedOver = at > 0 && steps()[at - 1].flipped !== step.flipped;
  const held = [...(at === 0 || turnedOver ? cards : handAt(seat, at - 1))];
  const faces = cards.map((code) => {
    const isNew = !held.includes(code);
    if (!isNew) held.splice(held.indexOf(code), 1);
    return h("span", { class: isNew && "new" }, cardFace(code, step.flipped));
  });
  const flags = {
    moving: step.turn === seat,
    changed: at > 0 && seat in step.hands,
    gone: step.gone.includes(seat),
  };
  return h(
    "li.player",
    { class: classes(flags), "data-key": seat, "aria-current": flags.moving && "true" },
    avatar(player),
    h(
      "div",
      {},
      h("b", {}, besideAvatar(player.name)),
      h("span.laid-open", { role: "img", "aria-label": cards.map(cardName).join(", ") }, faces),
    ),
    h("span.count-held", {}, String(cards.length)),
  );
}

function controls() {
  const last = steps().length - 1;
  /** @param {Event} event */
  const oninput = ({ target }) =>
    target instanceof HTMLInputElement && jumpTo(target.valueAsNumber);
  const slider = {
    type: "range",
    max: last,
    value: at,
    "aria-label": word("replay-move"),
    oninput,
  };
  const playing = timer ? "pause" : "play";
  return h(
    "footer",
    {},
    h("div.scrub", { "data-key": deal }, h("input", slider), h("output", {}, `${at} / ${last}`)),
    h(
      "div.player-keys",
      { "data-repeats": true },
      iconButton("first", word("replay-start"), () => jumpTo(0)),
      iconButton("back", word("replay-back"), () => jumpTo(at - 1)),
      iconButton(playing, word(`replay-${playing}`), playOrPause),
      iconButton("on", word("replay-on"), () => jumpTo(at + 1)),
      iconButton("last", word("replay-end"), () => jumpTo(last)),
    ),
  );
}
