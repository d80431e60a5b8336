// The grid: a column for each player under their total, and a row for each round.

import { button } from "./actions.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./layers.js";
import { choose, openSheet } from "./navigation.js";
import { ask, dismiss } from "./question.js";
import { cell, written } from "./score-cells.js";
import * as hands from "./score-hands.js";
import { picture } from "./score-keypad.js";
import { view } from "./score-memory.js";
import { row as menuRow } from "./sheets.js";
import { redraw, word } from "./state.js";

/** @import { Column, ScoreRound } from "./score-types.js" */

const COLORS = 8; // those of the chart's lines

let unlocked = false;

/** A finished game is only to be read, until someone asks to correct it. */
export function isLocked() {
  return view().over && !unlocked;
}

export function lock() {
  unlocked = false;
}

export function unlock() {
  unlocked = true;
  toast(word("score-tap-to-correct"));
  redraw();
}

const seats = () => view().columns.flatMap((column) => column.seats.map(({ id }) => id));

export function grid() {
  const { columns, rows, count, drawn, news } = view();
  const coming = hands.comingRound();
  const [first, last] = [rows[0]?.number ?? 1, rows.at(-1)?.number ?? 0];
  const half = Math.floor(rows.length / 2);
  const body = [
    first > 1 && pager("score-earlier", Math.max(first - half, 1)),
    drawn.map(drawnRow),
    first === 1 && columns.some(({ start }) => start) && startRow(),
    rows.map((round) => roundRow(hands.withUnsent(round))),
    last < count && pager("score-later", last + half),
    coming && roundRow(coming),
  ];
  const table = h(
    "table.grid",
    {
      style: `--seats: ${seats().length}; --digits: ${String(count + 1).length}`,
      "aria-label": word("score-title"),
    },
    h(
      "thead",
      {},
      h("tr", {}, h("td.corner"), columns.map(nameCells)),
      h(
        "tr",
        {},
        h("th.corner", { scope: "row" }, h("span.unseen", {}, word("score-total"))),
        columns.map(totalCell),
      ),
    ),
    h("tbody", {}, body),
  );
  const told = news.map((line) => h("p", {}, line));
  return h("div.paper-sheet", {}, columns.length > 0 && table, h("div.news", {}, told));
}

/** @param {Column} column @param {number} place */
function look({ gone, leads }, place) {
  return classes({ [`series-${place % COLORS}`]: true, gone, leads });
}

/** @param {Column} column @param {number} place */
function nameCells(column, place) {
  const { me, coming } = view();
  return column.seats.map(({ id, name }) => {
    const letters = Math.max(name.length * 0.65, ...name.split(" ").map(({ length }) => length));
    const deals = coming?.dealer === id;
    const label = deals ? `${name}, ${word("dealer")}` : name;
    const attributes = {
      "aria-haspopup": "dialog",
      title: label,
      onclick: () => openSheet(`player/${id}`),
    };
    return h(
      "th.player",
      {
        scope: "col",
        class: `${look(column, place)} ${classes({ me: id === me })}`,
        "data-key": id,
      },
      h(
        "button",
        attributes,
        h("small.dealer-tag", {}, deals && word("dealer")),
        h("b", { style: `--letters: ${letters}` }, name),
      ),
    );
  });
}

/** @param {Column} column @param {number} place */
function totalCell(column, place) {
  const { total, outlook, part, leads } = column;
  const filled = part !== null && h("i", { style: `--part: ${Math.min(Math.max(part, 0), 1)}` });
  return h(
    "td.total",
    { colspan: column.seats.length, class: look(column, place), "data-key": column.seats[0].id },
    h(
      "b",
      { class: classes({ long: written(total).length > (seats().length > 4 ? 3 : 4) }) },
      written(total),
    ),
    leads && h("span.unseen", {}, word("score-leads")),
    h("span.track", {}, filled),
    h("small", {}, outlook),
  );
}

function startRow() {
  const cells = view().columns.map((column) =>
    h("td", { colspan: column.seats.length }, written(column.start)),
  );
  return h("tr.start", {}, h("th", { scope: "row" }, h("small", {}, word("score-start"))), cells);
}

/** @param {Record<string, string>} cards @param {number} attempt */
function drawnRow(cards, attempt) {
  const cells = seats().map((seat) => {
    const card = hands.cardOf(cards[seat], null);
    return h(
      "td",
      {},
      card && h("span", { role: "img", "aria-label": card.name }, picture(card, null)),
    );
  });
  const heading = h("th", { scope: "row", "aria-label": word("score-drawn") }, icon("cards"));
  return h("tr.dealer-draw", { "data-key": attempt }, heading, cells);
}

/** @param {string} key @param {number} around */
function pager(key, around) {
  const turn = button({ label: word(key), run: () => choose({ around }) });
  const jump = button({ label: word("score-go-to"), run: askForRound });
  const cell = h("td", { colspan: seats().length + 1 }, h("div", {}, turn, jump));
  return h("tr.pager", { "data-key": key }, cell);
}

function askForRound() {
  const run = (text = "") => {
    dismiss();
    if (parseInt(text) > 0) choose({ around: Math.min(parseInt(text), view().count) });
  };
  const label = `${word("score-round")} (1–${view().count})`;
  const field = { kind: "number-field", label, actions: [{ label: word("score-done"), run }] };
  ask({ title: word("score-go-to"), content: () => menuRow(field) });
}

/** @param {ScoreRound} round */
function roundRow(round) {
  const { number, timeUp, side, serial } = round;
  const isSaved = serial === undefined;
  const notes = [timeUp && word("score-time-up"), side && word(`score-${side}`)].filter(Boolean);
  const label = [`${word("score-round")} ${number}`, ...notes].join(", ");
  const onclick = () => openSheet(`round/${number}`);
  const signs = `${timeUp ? "⏱" : ""}${side ? { light: "○", dark: "●" }[side] : ""}`;
  const heading = h(
    "button",
    { "aria-label": label, "aria-haspopup": "dialog", disabled: !isSaved, onclick },
    String(number),
    signs && h("small", {}, signs),
  );
  return h(
    "tr.round",
    { class: classes({ coming: !isSaved }), "data-key": number },
    h("th", { scope: "row" }, heading),
    seats().map((seat) =>
      h("td", { "data-key": seat }, round.seats.includes(seat) && cell(round, seat, isLocked())),
    ),
  );
}
