// The screen of a round in play.

import { button, perform } from "./actions.js";
import { cardBack, cardFace, cardName, otherSide } from "./cards.js";
import { askForAwaitedColor } from "./choosing.js";
import { classes, h, svg } from "./dom.js";
import { handOfCards } from "./hand.js";
import { openSheet } from "./navigation.js";
import { aroundTheTable, seat } from "./seats.js";
import { newestFirst, word } from "./state.js";
import { colorShape } from "./symbols.js";

/** @import { Hand, Round } from "./types.js" */

const BECAUSE = " – ";
const REASONS = ["challenge-won", "challenge-lost", "caught", "timed-out"];
const ARROW = "M17 83A47 47 0 0 1 22 12.5M22 12.5l-7.6 .4M22 12.5l-1.9 7.4";

/** @param {Round} round @param {Hand} hand @param {number} width @param {number} height */
export function tableScreen(round, hand, width, height) {
  const bottom = hand.seat ?? 0;
  const last = latestNews() ?? round.opening?.text;
  const { left, right } = hand.buttons;
  const middle = hand.colors.length
    ? { label: word("choose-color"), style: "primary", run: () => askForAwaitedColor(hand) }
    : hand.buttons.middle;
  return [
    h(
      "div.table",
      {
        class: classes({
          crowded: round.seats.length > 6,
          "dark-side": round.flipped,
          "two-sided": hand.backs.length,
        }),
        "data-color": round.color,
      },
      h("div.felt"),
      aroundTheTable(round, bottom),
      piles(round, hand),
      h(
        "button.last",
        { "aria-description": word("log"), onclick: () => openSheet("log") },
        h("span", { class: last?.includes(BECAUSE) && "two-lines" }, last ?? word("log")),
      ),
    ),
    h(
      "div.own",
      {
        class: classes({
          "your-turn": hand.yourTurn,
          hurry: hand.hurry || hand.alert,
          watching: hand.seat === null,
        }),
      },
      h(
        "div.prompt",
        {},
        seat(round, bottom, bottom),
        h("p.status", {}, h("b", {}, hand.status), hand.advice && h("span", {}, hand.advice)),
        h("span.seconds", { "aria-hidden": "true" }),
      ),
      hand.seat !== null && handOfCards(hand, width, height),
      h(
        "div.moves",
        {},
        [left, middle, right].map((action, at) =>
          h("div", { "data-key": at }, action && button(action)),
        ),
      ),
    ),
  ];
}

/** The last event, and the one before it if that is the reason for it. */
function latestNews() {
  const [last, before] = newestFirst();
  return before && REASONS.includes(before.what) && ["took", "drew"].includes(last.what)
    ? before.text + BECAUSE + last.text
    : last?.text;
}

/** @param {Round} round @param {Hand} hand */
function piles(round, hand) {
  const draw = hand.buttons.left;
  const discards = round.discards.map((code, at) => {
    const place = round.played - round.discards.length + at;
    const style = `--tilt: ${((place * 53) % 23) - 11}deg`;
    return h(
      "span.discard",
      { "data-key": `${place} ${code}`, "data-card": code, style },
      cardFace(code),
    );
  });
  const named = round.color
    ? [colorShape(round.color), word(round.color)]
    : round.number !== null && `# ${round.number}`;
  return h(
    "div.centre",
    {},
    direction(round),
    h(
      "button.pile",
      {
        class: classes({ ready: draw?.style === "primary" }),
        "aria-label": word("pile"),
        "aria-description": hand.pileBack && cardName(hand.pileBack),
        onclick: () => draw && perform(draw),
      },
      hand.pileBack ? otherSide(hand.pileBack) : cardBack(),
    ),
    h("div.discards", { role: "img", "aria-label": round.top }, discards),
    named && h("span.in-force", { class: round.color, "aria-hidden": "true" }, named),
    round.owed > 0 &&
      h(
        "span.owed",
        { "data-key": round.owed, style: `--owed: ${Math.min(round.owed, 20)}` },
        `+${round.owed}`,
      ),
    round.owesColor && h("span.owed", { style: "--owed: 4" }, "+?"),
  );
}

/** @param {Round} round */
function direction({ direction }) {
  const arrows = [0, 180].map((angle) =>
    svg("path", { d: ARROW, transform: `rotate(${angle} 50 50)` }),
  );
  const way = direction > 0 ? "clockwise" : "anticlockwise";
  const picture = svg("svg", { viewBox: "0 0 100 100" }, arrows);
  return h("span.direction", { class: way, role: "img", "aria-label": word(way) }, picture);
}
