// From a tap on a card to a move: first the rest of a set, then a colour, a number or a player.

import { button, command, perform } from "./actions.js";
import { shake } from "./animations.js";
import { cardFace, cardName } from "./cards.js";
import { classes, find, h } from "./dom.js";
import { ask, dismiss } from "./question.js";
import { redraw, state, word } from "./state.js";
import { colorShape } from "./symbols.js";

/** @import { Action, Hand, Plays } from "./types.js" */

/** @param {string} code @param {string} key Of the card's button. */
export function tapCard(code, key) {
  const hand = state.table?.hand;
  const plays = hand?.plays[code];
  if (hand?.colors.length) {
    askForAwaitedColor(hand);
  } else if (!plays) {
    shake(find(`.held[data-key="${key}"]`));
    command("check", { cards: code }); // The server answers with the reason.
  } else if (plays.ways.length > 1) {
    askForSet(code, key, plays);
  } else {
    finish([code], key, plays);
  }
}

/** A question about a move lasts for as long as the choices do. */
function whileUnchanged() {
  const choices = () => JSON.stringify([state.table?.turn, state.table?.hand?.plays]);
  const asked = choices();
  return () => choices() === asked;
}

const cancel = () => button({ label: word("cancel"), run: dismiss });

/**
 * Ask until only one of the ways to play these cards is left.
 * @param {string[]} cards @param {string} key @param {Plays} plays
 */
function finish(cards, key, plays, ways = plays.ways[cards.length - 1], answered = 0) {
  if (ways.length === 1) {
    const move = `play ${cards.join(" ")}${ways[0].naming}`;
    if (command(plays.command, { move })) state.sending = key;
    return dismiss();
  }
  const answers = new Map(ways.map((way) => [way.answers[answered].label, way.answers[answered]]));
  const choices = [...answers.values()].map(({ label, color }) => {
    const fitting = ways.filter((way) => way.answers[answered].label === label);
    return { label, color, run: () => finish(cards, key, plays, fitting, answered + 1) };
  });
  const { kind } = ways[0].answers[answered];
  ask({
    title: `${cardName(cards[0])} · ${word(`choose-${kind}`)}`,
    content: () => [h(`div.${kind}-choices`, {}, choices.map(choice)), cancel()],
    holds: whileUnchanged(),
  });
}

/** @param {Action} action */
function choice(action) {
  const { color, label } = action;
  return color ? button({ ...action, style: color }, [colorShape(color), label]) : button(action);
}

/** The round is waiting for the player to name a colour. @param {Hand} hand */
export function askForAwaitedColor({ colors, advice }) {
  const choices = colors.map((action) => ({
    label: action.label,
    color: action.color,
    run() {
      perform(action);
      dismiss();
    },
  }));
  ask({
    title: advice,
    content: () => [h("div.color-choices", {}, choices.map(choice)), cancel()],
    holds: whileUnchanged(),
  });
}

/** @param {string} first @param {string} key @param {Plays} plays */
function askForSet(first, key, plays) {
  const { others, ways } = plays;
  /** Places in `others`, in the order tapped. @type {number[]} */
  let picked = [];
  const toggle = (/** @type {number} */ place) => {
    if (picked.includes(place)) picked = picked.filter((each) => each !== place);
    else if (picked.length + 1 < ways.length) picked.push(place);
    redraw();
  };
  const play = (/** @type {number[]} */ places) =>
    finish([first, ...places.map((place) => others[place])], key, plays);
  const all = () => [...new Set([...picked, ...others.keys()])].slice(0, ways.length - 1);
  /** @param {string} code @param {number} order From 1, or 0 if it is not picked. @param {() => void} [onclick] */
  const card = (code, order, onclick) =>
    h(
      "button.pick",
      {
        class: classes({ picked: order }),
        "aria-label": cardName(code),
        "aria-pressed": String(order > 0),
        onclick,
      },
      cardFace(code),
      order > 0 && h("span.order", {}, String(order)),
    );
  const orderOf = (/** @type {number} */ place) =>
    picked.includes(place) ? picked.indexOf(place) + 2 : 0;
  ask({
    title: word("choose-set"),
    holds: whileUnchanged(),
    content: () => [
      h(
        "div.set",
        {},
        card(first, 1),
        others.map((code, place) => card(code, orderOf(place), () => toggle(place))),
      ),
      h(
        "div.buttons",
        {},
        button({ label: word("play-all"), run: () => play(all()) }),
        button({
          label: word(picked.length ? "play-picked" : "play"),
          style: "primary",
          run: () => play(picked),
        }),
      ),
      cancel(),
    ],
  });
}
