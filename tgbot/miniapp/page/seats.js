// The players around the table.

import { button } from "./actions.js";
import { cardName, otherSide } from "./cards.js";
import { classes, h } from "./dom.js";
import { ask, dismiss } from "./question.js";
import { state, word } from "./state.js";

/** @import { Round, Seat } from "./types.js" */

const MOST_BACKS = 7;
const HUES = [262, 188, 28, 330, 150, 212, 4, 82, 292, 46];

/** @param {{ player: number, name: string }} who */
export function avatar({ player, name }) {
  const initial = name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0] ?? "?";
  const style = `--hue: ${HUES[(player - 1) % HUES.length]}`;
  return h(
    "span.avatar",
    { style, "data-player": player, "aria-hidden": "true" },
    initial.toUpperCase(),
  );
}

/** A computer's name starts with a robot, which its avatar shows already. @param {string} name */
export function besideAvatar(name) {
  return name.replace(/^🤖 /u, "");
}

/**
 * The other seats on three sides, clockwise from the one at the bottom.
 * @param {Round} round
 * @param {number} bottom
 */
export function aroundTheTable(round, bottom) {
  const { length } = round.seats;
  const others = Array.from({ length: length - 1 }, (_, n) =>
    seat(round, (bottom + 1 + n) % length, bottom),
  );
  const each = others.length < 3 ? 0 : others.length < 6 ? 1 : 2;
  return [
    h("div.left.side", {}, others.slice(0, each)),
    h("div.top.side", {}, others.slice(each, others.length - each)),
    h("div.right.side", {}, others.slice(others.length - each)),
  ];
}

/** @param {Round} round @param {number} number @param {number} bottom */
export function seat(round, number, bottom) {
  const shown = round.seats[number];
  const { uno, away, gone, total, knockedOut } = shown;
  const backs = state.table?.hand?.backs[number] ?? [];
  const moving = (round.racer ?? round.turn) === number;
  const partner =
    shown.side !== null && number !== bottom && shown.side === round.seats[bottom].side;
  const mark = away ? "💤" : partner ? "🤝" : backs.length > 0 && "🔍";
  const remarks = [
    uno && word("uno"),
    partner && word("partner"),
    away && word("away"),
    gone && word("left"),
    knockedOut && word("knocked-out"),
  ];
  return h(
    backs.length ? "button.seat" : "div.seat",
    {
      class: classes({
        moving,
        uno,
        away,
        gone: gone || knockedOut,
        "in-danger": shown.inDanger,
        racing: round.racer === number,
        timed: round.turnClock,
      }),
      role: backs.length ? null : "img",
      onclick: backs.length ? () => showBacks(shown, number) : null,
      "aria-label": [shown.name, shown.held, ...remarks].filter(Boolean).join(", "),
      "data-key": number,
      "data-seat": number,
    },
    h(
      "span.portrait",
      {},
      fan(shown, backs),
      h("span.ring"),
      avatar(shown),
      !gone && h("span.count", {}, count(shown, round.mercy)),
      mark && h("span.mark", {}, mark),
    ),
    h("span.name", {}, besideAvatar(shown.name)),
    total && h("span.total", {}, total),
  );
}

/** @param {Seat} shown @param {number} mercy The size of hand that is knocked out, or 0. */
function count({ count, uno, place, knockedOut }, mercy) {
  if (knockedOut) return "💀";
  if (place) return `🏁${place}`;
  if (uno) return word("uno");
  return [String(count), mercy > 0 && h("small", {}, `/${mercy}`)];
}

/** @param {Seat} shown @param {string[]} backs Of two-sided cards, which are all shown. */
function fan({ count }, backs) {
  const length = backs.length || Math.min(count, MOST_BACKS);
  const spread = Math.min(1, (MOST_BACKS - 1) / (length - 1));
  const cards = Array.from({ length }, (_, n) => {
    const style = `--place: ${(n - (length - 1) / 2) * spread}`;
    return backs.length ? h("span", { style }, otherSide(backs[n])) : h("i", { style });
  });
  return h("span.fan", {}, cards);
}

/** A fan is too small to read card by card. @param {Seat} shown @param {number} number */
function showBacks(shown, number) {
  const backs = () => state.table?.hand?.backs[number] ?? [];
  const card = (/** @type {string} */ code) =>
    h("span", { role: "img", "aria-label": cardName(code) }, otherSide(code));
  ask({
    title: `${shown.name} · ${word("backs")}`,
    content: () => [
      h("div.backs", {}, backs().map(card)),
      button({ label: word("close"), run: dismiss }),
    ],
    holds: () => backs().length > 0,
  });
}
