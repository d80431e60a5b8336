// The players around the table.

import { classes, h } from "./dom.js";
import { word } from "./state.js";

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
  const { uno, away, gone, place, total } = shown;
  const moving = (round.racer ?? round.turn) === number;
  const partner =
    shown.side !== null && number !== bottom && shown.side === round.seats[bottom].side;
  const remarks = [
    uno && word("uno"),
    partner && word("partner"),
    away && word("away"),
    gone && word("left"),
  ];
  return h(
    "div.seat",
    {
      class: classes({
        moving,
        uno,
        away,
        gone,
        racing: round.racer === number,
        timed: round.turnClock,
      }),
      role: "img",
      "aria-label": [shown.name, shown.held, ...remarks].filter(Boolean).join(", "),
      "data-key": number,
      "data-seat": number,
    },
    h(
      "span.portrait",
      {},
      fan(shown),
      h("span.ring"),
      avatar(shown),
      !gone && h("span.count", {}, place ? `🏁${place}` : uno ? word("uno") : String(shown.count)),
      (partner || away) && h("span.mark", {}, away ? "💤" : "🤝"),
    ),
    h("span.name", {}, besideAvatar(shown.name)),
    total && h("span.total", {}, total),
  );
}

/** @param {Seat} shown */
function fan({ count }) {
  const length = Math.min(count, MOST_BACKS);
  const backs = Array.from({ length }, (_, n) =>
    h("i", { style: `--place: ${n - (length - 1) / 2}` }),
  );
  return h("span.fan", {}, backs);
}
