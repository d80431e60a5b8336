// The screens with no round in play: the lobby, a result, and a table that has closed.

import { button } from "./actions.js";
import { block } from "./blocks.js";
import { cardFace, cardName } from "./cards.js";
import { classes, h } from "./dom.js";
import { avatar, besideAvatar } from "./seats.js";
import { state, word } from "./state.js";

/** @import { Guest, HandLeft, BetweenRounds, Standings } from "./types.js" */

/** @param {BetweenRounds} between @param {string} phase */
export function betweenRoundsScreen(between, phase) {
  const { headline, notes, players, hands, hint, actions, links = [] } = between;
  const [left, standings] = scores(between);
  return h(
    "div.between",
    { "data-key": hands ? "result" : phase },
    h(
      "div.scroll",
      {},
      h(
        "div.banner",
        {},
        h("h1", {}, headline),
        notes.map((note) => h("p", {}, note)),
        players && guests(players),
      ),
      links.length > 0 &&
        h(
          "div.buttons.links",
          {},
          links.map((link) => button(link)),
        ),
      // After a match, the last round's hands matter least.
      between.matchOver ? [standings, state.match?.map(block), left] : [left, standings],
    ),
    h(
      "footer",
      {},
      hint && h("p.hint", {}, hint),
      h(
        "div.buttons",
        {},
        actions.map((action) => button(action)),
      ),
    ),
  );
}

/** The hands that were left, and the standings. @param {BetweenRounds} between */
export function scores({ hands, standings, flipped = false }) {
  return [
    hands &&
      h(
        "ul.hands-left.panel",
        {},
        hands.map((hand, at) => handLeft(hand, at, flipped)),
      ),
    standings && totals(standings),
  ];
}

/** @param {Guest[]} players */
function guests(players) {
  const items = players.map((guest) =>
    h(
      "li.guest",
      { "data-key": guest.player },
      avatar(guest),
      h("b", {}, besideAvatar(guest.name)),
      h(
        "small",
        {},
        [guest.side !== null && `🤝${guest.side + 1}`, guest.tag].filter(Boolean).join(" "),
      ),
    ),
  );
  return h("ul.guests", { "aria-label": word("players") }, items);
}

/** @param {HandLeft} hand @param {number} at @param {boolean} flipped */
function handLeft(hand, at, flipped) {
  const { cards, place, remarks } = hand;
  const faces = cards.map((code, n) =>
    h("span", { style: `--order: ${Math.min(at * 2 + n, 16)}` }, cardFace(code, flipped)),
  );
  return h(
    "li",
    { class: classes({ won: hand.won }) },
    avatar(hand),
    h(
      "div",
      {},
      h(
        "b",
        {},
        place !== null && `${place}. `,
        besideAvatar(hand.name),
        remarks && h("small", {}, ` ${remarks}`),
      ),
      cards.length
        ? h("span.laid-open", { role: "img", "aria-label": cards.map(cardName).join(", ") }, faces)
        : !remarks && h("small", {}, word("out")),
    ),
    h("span.points", {}, cards.length || hand.points ? String(hand.points) : hand.won && "🏆"),
  );
}

/** @param {Standings} standings */
function totals({ heading, target, lines }) {
  const items = lines.map(({ rank, name, total, gained }) =>
    h(
      "li",
      {},
      h("span.rank", {}, String(rank)),
      h("b", {}, name),
      gained !== 0 && h("span.gained", {}, gained > 0 ? `+${gained}` : `−${-gained}`),
      h("span.points", {}, String(total).replace("-", "−")),
      target > 0 &&
        h("span.progress", { style: `--part: ${Math.min(Math.abs(total) / target, 1)}` }),
    ),
  );
  return h("section.standings", {}, h("h3", {}, heading), h("ol.panel", {}, items));
}
