// Taking in a new view of the table: what is drawn, played and announced when it comes.

import { catchUp, confetti, shake } from "./animations.js";
import { byId, find, h } from "./dom.js";
import { askForAwaitedColor } from "./choosing.js";
import { cardsPutDown, placesInHand, showDeal, showEvents } from "./events.js";
import { noteAddress, closeSheet } from "./navigation.js";
import { clearToast } from "./layers.js";
import { addToLog, redraw, state } from "./state.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";
import { vibrate } from "./telegram.js";

/** @import { GameEvent, Hand, Round, TableMessage, TableView } from "./types.js" */

const LAST_CARD_STAYS = 1100;

/** The result that is shown once the last card has been seen. @type {TableView | null} */
let result = null;
let timer = 0;

/** @param {TableMessage} message */
export function onTable({ view, events, first, now }) {
  const old = state.table?.key === view.key ? state.table : null;
  const sameDeal = old?.deal === view.deal;
  noteAddress(view.key);
  Object.assign(state, { home: null, page: null, skew: now - Date.now() });
  if (!sameDeal) state.log.clear();
  addToLog(events);
  askAboutMatch(view, first);
  // A toast is about the table as it was, and would now mislead.
  if (old && (!sameDeal || (view.hand?.yourTurn && !old.hand?.yourTurn))) clearToast();
  if (result && sameDeal && !view.round) {
    result = view;
    return;
  }
  cancelResult();
  if (old?.round && old.hand && sameDeal && view.between?.hands && !first) {
    showLastMove({ ...old, ...afterLastMove(old.round, old.hand, events) }, events);
    result = view;
    timer = setTimeout(showResult, LAST_CARD_STAYS);
    return;
  }

  const before = placesInHand();
  state.table = view;
  if (old && !sameDeal && state.sheets.length) closeSheet(true);
  if (old?.phase !== view.phase) catchUp();
  redraw();
  if (view.round && view.hand) {
    if (view.round.opening && !sameDeal) showDeal(view.round, view.round.opening, view.hand.seat);
    else if (!first) showEvents(events, view.round, view.hand.seat, before);
    if (view.hand.colors.length && !old?.hand?.colors.length) askForAwaitedColor(view.hand);
    callAttention(
      old?.hand,
      view.hand,
      events.some(({ seat }) => seat !== view.hand?.seat),
    );
  }
  const status = view.hand?.status ?? view.between?.headline;
  const isNews = events.length > 0 || status !== (old?.hand?.status ?? old?.between?.headline);
  if (isNews) announce(...events.map(({ text }) => text), status, view.hand?.advice);
}

/** @param {TableView} view @param {boolean} first After a reconnect, the answer may have been lost. */
function askAboutMatch(view, first) {
  const over = Boolean(view.between?.matchOver);
  if (!over || state.table?.key !== view.key) state.match = null;
  if (over && (first || !state.match)) {
    state.match ??= [];
    socket.send({ type: "match" });
  }
}

export function cancelResult() {
  clearTimeout(timer);
  result = null;
}

/**
 * The server sends no round once it is over, so the last card is put on the old one.
 * @param {Round} round @param {Hand} hand @param {GameEvent[]} events
 */
function afterLastMove(round, hand, events) {
  const seats = structuredClone(round.seats);
  const cards = [...hand.cards];
  // The cards that a Discard All takes with it are told of after it, but lie under it.
  const played = [...events].reverse().flatMap(cardsPutDown);
  for (const event of events) {
    const down = cardsPutDown(event);
    seats[event.seat].count -= down.length;
    seats[event.seat].uno &&= !down.length;
    if (event.seat === hand.seat) down.forEach((code) => cards.splice(cards.indexOf(code), 1));
  }
  const discards = [...round.discards, ...played];
  const color = state.words.deck[discards[discards.length - 1]].color ?? null;
  return {
    round: {
      ...round,
      seats,
      discards,
      color,
      played: round.played + played.length,
      owed: 0,
      turnClock: null,
    },
    hand: {
      ...hand,
      cards,
      yourTurn: false,
      status: "",
      advice: "",
      plays: {},
      colors: [],
      buttons: {},
    },
  };
}

/** @param {TableView & { round: Round, hand: Hand }} view @param {GameEvent[]} events */
function showLastMove(view, events) {
  const before = placesInHand();
  state.table = view;
  redraw();
  showEvents(events, view.round, view.hand.seat, before);
}

function showResult() {
  const between = result?.between;
  state.table = result;
  result = null;
  catchUp();
  redraw();
  announce(between?.headline);
  sound.play(between?.won ? "won" : "ended");
  if (between?.won) {
    confetti();
    vibrate("success");
  }
}

/** @param {Hand | undefined} old @param {Hand} hand @param {boolean} othersMoved */
function callAttention(old, hand, othersMoved) {
  if (hand.hurry && hand.hurry !== old?.hurry) {
    shake(find(".hand"));
    sound.play("hurry");
    vibrate("warning");
  } else if (hand.yourTurn && (!old?.yourTurn || othersMoved)) {
    find(".held.playable")?.scrollIntoView({ block: "nearest" });
    sound.play("turn", 250);
    vibrate("medium");
  }
}

/** For screen readers. @param {...(string | undefined)} lines */
export function announce(...lines) {
  byId("announcer").replaceChildren(...lines.filter(Boolean).map((line) => h("p", {}, line)));
}
