// The player's own cards, laid out so that every one can be read and hit.

import { cardFace, cardName } from "./cards.js";
import { tapCard } from "./choosing.js";
import { classes, h } from "./dom.js";
import { state, word } from "./state.js";

/** @import { Hand } from "./types.js" */

const ASPECT = 96 / 68;
const NARROWEST_STRIP = 27; // of an overlapped card, in pixels
const MOST_ROWS = 4; // and then the hand scrolls

/** @param {number} count @param {number} width @param {number} height Of the whole screen. */
function layout(count, width, height) {
  const room = Math.min(width - 14, 1000);
  for (let rows = 1; ; rows++) {
    const share = [0.135, 0.112, 0.096, 0.085][Math.min(rows, MOST_ROWS) - 1];
    const card = Math.round(Math.max(48, Math.min(height * share, room * 0.24, 108)));
    const perRow = Math.max(Math.ceil(count / rows), 1);
    const step = Math.min((room - card) / Math.max(perRow - 1, 1), card * 0.86);
    if (step >= Math.max(NARROWEST_STRIP, card * 0.43) || perRow === 1) {
      return { card, rows, perRow, step, rowStep: Math.round(card * 0.7) };
    }
  }
}

/** @param {Hand} hand @param {number} width @param {number} height */
export function handOfCards(hand, width, height) {
  const { cards } = hand;
  const { card, rows, perRow, step, rowStep } = layout(cards.length, width, height);
  const lift = rows > 1 ? 7 : Math.round(card * 0.16);
  const heightOf = (/** @type {number} */ count) =>
    lift + card * ASPECT + (count - 1) * rowStep + 6;
  const buttons = cards.map((code, at) => {
    const row = Math.floor(at / perRow);
    const inRow = Math.min(perRow, cards.length - row * perRow);
    const playable = code in hand.plays;
    const x = ((at % perRow) - (inRow - 1) / 2) * step - card / 2;
    const y = row * rowStep + (playable ? 0 : lift);
    // The button is the part of the card that shows, and the rest of its face lies under others.
    const wide = at % perRow === inRow - 1 ? card : step;
    const high = row === rows - 1 ? card * ASPECT : rowStep - lift;
    const key = `${code} ${at - cards.indexOf(code)}`;
    return h(
      "button.held",
      {
        class: classes({
          playable,
          dim: hand.yourTurn && !playable,
          sending: state.sending === key,
        }),
        style: `left: calc(50% + ${x}px); top: ${y + 2}px; width: ${wide}px; height: ${high}px`,
        "aria-label": cardName(code),
        "aria-describedby": playable && "playable",
        "data-key": key,
        "data-card": code,
        onclick: () => tapCard(code, key),
      },
      cardFace(code),
    );
  });
  const style = `--card: ${card}px; height: ${heightOf(Math.min(rows, MOST_ROWS + 0.5))}px`;
  return h(
    "div.hand",
    {
      role: "group",
      "aria-label": word("hand"),
      class: classes({ scrolls: rows > MOST_ROWS }),
      style,
    },
    buttons,
    h("span", { id: "playable", hidden: true }, word("playable")),
  );
}
