// Questions about a tap that is probably not what was meant.

import { button } from "./actions.js";
import { h } from "./dom.js";
import { ask, dismiss } from "./question.js";
import { nameOf } from "./score-hands.js";
import { word } from "./state.js";

/** @import { Action } from "./types.js" */

/** Any answer closes the question. @param {Action[]} actions */
function answers(actions) {
  const buttons = actions.map((action) => {
    const run = () => {
      dismiss();
      action.run?.();
    };
    return button({ ...action, run });
  });
  return h("div.buttons.stacked", {}, buttons);
}

/** A digit too many would end the game. @param {number} seat @param {number} points @param {() => void} enter @param {() => boolean} holds */
export function askAboutLargeHand(seat, points, enter, holds) {
  const actions = [
    { label: word("score-change-it"), style: "primary" },
    { label: word("score-is-right"), run: enter },
  ];
  const title = `${nameOf(seat)}: ${points}. ${word("score-a-lot")}`;
  ask({ title, holds, content: () => answers(actions) });
}

/** Whoever went out has no hand to correct. @param {number} seat @param {() => void} changeEnding */
export function explainWinner(seat, changeEnding) {
  const actions = [
    { label: word("score-someone-else"), run: changeEnding },
    { label: word("close") },
  ];
  ask({ title: `${nameOf(seat)}: ${word("score-from-hands")}`, content: () => answers(actions) });
}
