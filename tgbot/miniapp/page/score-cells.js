// One player's cell in one round of the grid.

import { classes, h } from "./dom.js";
import { keysName, open } from "./score-entering.js";
import * as hands from "./score-hands.js";
import { memory, view } from "./score-memory.js";
import { word } from "./state.js";

/** @import { Keypad, ScoreRound } from "./score-types.js" */

/** @param {number} value */
export const written = (value) => String(value).replace("-", "−");

/** @param {ScoreRound} round @param {number} seat @param {boolean} locked */
export function cell(round, seat, locked) {
  const { keypad } = memory;
  const name = keysName(hands.entryFor(round), seat);
  const current = Boolean(keypad && keysName(keypad.entry, keypad.seat) === name);
  const unsent = round.unsent?.includes(String(seat));
  const { figure, remark, spoken } = contentOf(
    round,
    seat,
    unsent ? undefined : round.scores?.[seat],
  );
  const halfTapped = soFar(round, name, current ? keypad : null);
  const label = [
    `${word("score-round")} ${round.number}`,
    hands.nameOf(seat),
    spoken,
    unsent && word("score-unsent"),
  ];
  const attributes = {
    class: classes({
      current,
      unsent,
      won: round.winners?.includes(seat),
      dealt: round.dealer === seat,
    }),
    "aria-label": label.filter(Boolean).join(", "),
    disabled: !view().mayChange || locked,
    onclick: () => open(round, seat),
  };
  if (halfTapped) return h("button.cell", attributes, h("b.half-tapped", {}, halfTapped));
  return h(
    "button.cell",
    attributes,
    figure && h("b", {}, figure),
    remark && h("small", {}, remark),
  );
}

/** What has been tapped for a hand that is not finished. @param {ScoreRound} round @param {string} name @param {Keypad | null} keypad If it is open on that hand. */
function soFar(round, name, keypad) {
  const { digits = "", cards = [] } = memory.keys[name] ?? {};
  const side = keypad?.entry.side ?? round.side;
  if (keypad?.byTotal ?? digits) return digits;
  return cards.length ? hands.markOf({ kind: "cards", cards }, side) : "";
}

/**
 * The large figures add up to the total. A hand that scores for someone else is written small.
 * @param {ScoreRound} round @param {number} seat @param {number | undefined} score
 */
function contentOf({ marks, winners, scoresOnly }, seat, score) {
  const mark = marks[seat];
  const said = mark === undefined ? "" : hands.inWords(mark);
  const isPoints = /^-?\d+$/.test(said);
  if (score === undefined) {
    return {
      figure: isPoints ? said : "",
      remark: isPoints ? "" : said,
      spoken: said || word("score-empty"),
    };
  }
  if (view().winnerScores && !score && !winners?.includes(seat) && !(scoresOnly && said === "0")) {
    const spoken = isPoints ? `${said} ${word("score-held")}` : said;
    return { figure: "", remark: isPoints ? `(${said})` : said, spoken };
  }
  // When time has run out, the round's winner has a hand as well as a score.
  const held = view().winnerScores && isPoints && !scoresOnly ? `(${said})` : "";
  const remark = isPoints || mark === hands.OUT ? held : hands.inWords(mark?.split(" ")[0]);
  return {
    figure: written(score),
    remark: mark ? remark : "",
    spoken: [written(score), !isPoints && said].filter(Boolean).join(", "),
  };
}
