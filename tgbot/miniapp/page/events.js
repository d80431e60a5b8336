// Showing each event as it happens, with its movement, its sound and its vibration.

import { FLIGHT, flyIn, catchUp, flash, middleOf, sendBack, spin, turnOver } from "./animations.js";
import { cardFace } from "./cards.js";
import { find, findAll, h } from "./dom.js";
import * as sound from "./sound.js";
import { state, word } from "./state.js";
import { vibrate } from "./telegram.js";

/** @import { Point } from "./animations.js" */
/** @import { GameEvent, Opening, Round } from "./types.js" */

const BETWEEN_EVENTS = 260;
const LONGEST_RUN = 1300; // Many events at once are shown faster, to fit in this.
const MOST_FLYING = 8;
const EACH_DRAW = 1500;

/** The words that come up by a seat. @type {Record<string, string>} */
const REMARKS = {
  skipped: "skipped",
  passed: "passed",
  "timed-out": "timed-out",
  "called-uno": "uno",
  "jumped-in": "jumped-in",
  "challenge-won": "challenge",
  "challenge-lost": "challenge",
  "skipped-all": "again",
  "knocked-out": "knocked-out",
  left: "left",
  removed: "left",
};
/** Those that come up by the other player's seat. @type {Record<string, string>} */
const VERDICTS = { "challenge-won": "bluff", "challenge-lost": "fair", caught: "caught" };

let busyUntil = 0;

const seatAt = (/** @type {number | null} */ seat) =>
  middleOf(find(`[data-seat="${seat}"] .avatar`));
const playerAt = (/** @type {number} */ player) =>
  middleOf(find(`.avatar[data-player="${player}"]`));
const pile = () => middleOf(find(".pile"));

/** Where the cards in hand lie. Take it before the screen is drawn again. */
export function placesInHand() {
  return new Map(findAll(".held").map((card) => [card, middleOf(card)]));
}

/**
 * @param {GameEvent[]} events
 * @param {Round} round As it is after them.
 * @param {number | null} own The viewer's seat.
 * @param {Map<HTMLElement, Point | null>} before From `placesInHand`.
 */
export function showEvents(events, round, own, before) {
  if (!events.length) return;
  if (busyUntil - performance.now() > 2 * BETWEEN_EVENTS) catchUp();
  const gap = Math.min(BETWEEN_EVENTS, LONGEST_RUN / events.length);
  busyUntil = performance.now() + gap * events.length;
  const newCards = findAll(".held").filter((card) => !before.has(card));
  // After a Flip, the cards that went down are at the bottom of the pile.
  const discards = events.some(({ what }) => what === "flipped")
    ? []
    : findAll(".discard").reverse();

  events.forEach((event, order) => {
    const { what, seat, other, count } = event;
    const delay = order * gap;
    if (what in REMARKS) remark(word(REMARKS[what]), what, seatAt(seat), delay);
    if (what in VERDICTS)
      remark(word(VERDICTS[what]), VERDICTS[what], seatAt(other), delay + gap, 2400);
    cardsPutDown(event).forEach((code, n) => {
      const gone = [...before].find(([card]) => card.dataset.card === code && !card.isConnected);
      const from = seat === own && gone ? gone[1] : seatAt(seat);
      const landed = discards.findIndex((card) => card.dataset.card === code);
      if (landed >= 0)
        flyIn(discards.splice(landed, 1)[0], from, delay + n * 70, seat === own ? 1 : 0.4);
      if (what === "played" && state.words.deck[code].reverses)
        spin(find(".direction svg"), 1, delay + FLIGHT / 2);
    });
    if (what === "flipped")
      findAll(".felt, .centre, .fan, .held .card").forEach((each) => turnOver(each));
    if (what === "turned-up" || what === "discarded")
      layOut(event.cards, round.seats[seat].name, delay);
    if (what === "drew" || what === "took" || what === "turned-up") {
      if (seat === own)
        newCards.splice(0).forEach((card, n) => flyIn(card, pile(), delay + n * 60));
      else sendBacks(pile(), seatAt(seat), count, delay);
      if (what !== "drew" || count > 1) remark(`+${count}`, "took", seatAt(seat), delay + gap);
    }
    for (const [giver, taker] of handsMoved(event, round)) {
      if (taker === own) findAll(".held").forEach((card) => flyIn(card, seatAt(giver), delay));
      else sendBacks(seatAt(giver), seatAt(taker), 3, delay);
    }
    if (what === "went-out") remark(`🏁 ${count}`, what, seatAt(seat), delay);
    sound.play(what, delay);
    if (own !== null && (what === "took" ? seat : other) === own) vibrate("warning");
  });
}

/** @param {GameEvent} event */
export function cardsPutDown({ what, cards }) {
  return what === "played" || what === "discarded" ? cards : [];
}

/**
 * Show cards that everyone may see, at the far side of the table and until the next move.
 * @param {string[]} cards @param {string} name Whose they are. @param {number} delay
 */
function layOut(cards, name, delay) {
  const faces = cards.map((code, n) => h("span", { style: `--order: ${n}` }, cardFace(code)));
  const row = h("span.turned-up", { style: `--delay: ${delay}ms` }, h("b", {}, name), faces);
  const duration = 1400 + 120 * cards.length;
  flash(row, middleOf(find(".top")), delay, duration);
  busyUntil = performance.now() + delay + duration + 2 * BETWEEN_EVENTS;
}

/** Each giver and taker. @param {GameEvent} event @param {Round} round */
function handsMoved({ what, seat, other }, { seats, direction }) {
  if (what === "swapped" && other !== null)
    return [
      [seat, other],
      [other, seat],
    ];
  if (what !== "passed-hands" && what !== "shuffled-hands") return [];
  const playing = [...seats.keys()].filter((each) => seats[each].count > 0);
  return playing.map((giver, at) => [
    giver,
    playing[(at + direction + playing.length) % playing.length],
  ]);
}

/** @param {Point | null} from @param {Point | null} to @param {number} count @param {number} delay */
function sendBacks(from, to, count, delay) {
  for (let n = 0; n < Math.min(count, MOST_FLYING); n++) sendBack(from, to, delay + n * 70);
}

/** @param {string} text @param {string} kind @param {Point | null} point @param {number} delay */
function remark(text, kind, point, delay, duration = 1200) {
  // One about the player's own seat goes at their edge of the table, clear of the prompt.
  const edge = middleOf(find(".last"));
  const isOwn = point && point.y === middleOf(find(".prompt .avatar"))?.y;
  const where = isOwn && edge ? { x: edge.x, y: edge.y - 32 } : point;
  flash(h("span.remark", { class: kind }, text), where, delay, duration);
}

/** The dealer draw and the deal. @param {Round} round @param {Opening} opening @param {number | null} own */
export function showDeal(round, { draws, dealer }, own) {
  catchUp();
  findAll(".held").forEach((card, n) => flyIn(card, pile(), Math.min(n * 55, 600)));
  round.seats.forEach((_, seat) => seat !== own && sendBacks(pile(), seatAt(seat), 4, seat * 30));
  flyIn(find(".discard"), pile(), 400, 1);
  draws.forEach((draw, attempt) => {
    for (const { player, card } of draw) {
      flash(h("span.drawn", {}, cardFace(card)), playerAt(player), attempt * EACH_DRAW, EACH_DRAW);
    }
  });
  const drawsLast = draws.length * EACH_DRAW;
  if (drawsLast)
    flash(h("span.remark", {}, word("dealer-draw")), middleOf(find(".last")), 0, drawsLast);
  busyUntil = performance.now() + drawsLast;
  remark(word("dealer"), "dealer", playerAt(dealer), drawsLast);
  sound.play("dealt");
}

/** @param {number} player @param {string} emoji */
export function showReaction(player, emoji) {
  flash(h("span.reaction", {}, emoji), playerAt(player), 0, 2000);
  sound.play("reaction");
}
