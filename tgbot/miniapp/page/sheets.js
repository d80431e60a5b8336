// The contents of the sheets: menus, settings, rules and the log of moves.

import { button, perform } from "./actions.js";
import { aboutCard, cardFace } from "./cards.js";
import { lineChart } from "./chart.js";
import { h } from "./dom.js";
import { scores } from "./between-rounds.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";
import { newestFirst, redraw, state, word } from "./state.js";

/** @import { Action, Row, Section, Sheet } from "./types.js" */

/** Null while it is on its way from the server. @returns {Sheet | null} */
export function currentSheet() {
  const name = state.sheets.at(-1);
  /** @type {Sheet | null | undefined} */
  const sent = (state.table ?? state.page?.view)?.sheet;
  if (name === "log") return log();
  if (name === "options") return { name, title: word("menu"), sections: [options()] };
  if (!sent || sent.name !== name) return null;
  if (name !== "menu") return sent;
  const [first, ...rest] = sent.sections;
  const toLog = state.table?.deal && state.table.phase !== "lobby";
  const rows = toLog ? [{ kind: "list", actions: [{ label: word("log"), sheet: "log" }] }] : [];
  return { ...sent, sections: [{ ...first, rows: [...rows, ...first.rows] }, options(), ...rest] };
}

/** @returns {Sheet} */
function log() {
  const lines = newestFirst().map(({ text }) => text);
  const rows = (lines.length ? lines : [word("no-moves")]).map((label) => ({
    kind: "line",
    label,
    actions: [],
  }));
  return { name: "log", title: word("log"), sections: [{ heading: "", rows }] };
}

/** @returns {Section} */
function options() {
  const { language: current, languages } = state.words;
  const toggle = () => {
    sound.setOn(!sound.isOn());
    redraw();
  };
  const choices = Object.entries(languages).map(([language, label]) => ({
    label,
    chosen: language === current,
    run: () => socket.send({ type: "language", language }),
  }));
  const label = word("sound");
  const rows = [
    { kind: "toggle", label, actions: [{ label, chosen: sound.isOn(), run: toggle }] },
    { kind: "choice", label: word("language"), actions: choices },
  ];
  return { heading: "", rows };
}

/** @param {Sheet} sheet */
export function sections(sheet) {
  if (sheet.result) return h("div", {}, scores(sheet.result));
  if (sheet.chart) return lineChart(sheet.chart);
  return sheet.sections.map(({ heading, rows }) =>
    h("section", {}, heading && h("h3", {}, heading), h("div.rows", {}, rows.map(row))),
  );
}

/** @param {Row} shown */
export function row(shown) {
  const { kind, label, about, value, actions } = shown;
  const caption = h("span.caption", {}, label && h("b", {}, label), about && h("span", {}, about));
  const buttons = actions.map((action) => button(action));
  const attributes = { class: kind, "data-key": kind === "line" ? null : label };
  switch (kind) {
    case "toggle":
      return toggleRow(actions[0], caption);
    case "stepper": {
      const [less, more] = actions.map((action, at) => step(action, at ? "+" : "−"));
      return h("div.row", attributes, caption, less, h("output", {}, value), more);
    }
    case "choice":
      return h("div.row", { ...attributes, role: "group", "aria-label": label }, caption, buttons);
    case "card":
      return cardRow(value ?? "", label);
    case "name":
    case "text-field":
    case "number-field":
      return fieldRow(shown);
    case "list":
      return h("div.row", attributes, buttons);
    default:
      return h("div.row", attributes, caption, value && h("output", {}, value), buttons);
  }
}

/** @param {string} code @param {string | undefined} name */
function cardRow(code, name) {
  const { color } = state.words.deck[code];
  const dark = Boolean(color) && !state.table?.sides[0].includes(color ?? "");
  const caption = h("span.caption", {}, h("b", {}, name), h("span", {}, aboutCard(code)));
  return h("div.row.pictured", { "data-key": code }, cardFace(code, dark), caption);
}

/** @param {Action} action @param {HTMLElement} caption */
function toggleRow(action, caption) {
  const attributes = {
    role: "switch",
    "aria-checked": String(action.chosen),
    "data-key": action.label,
    onclick: () => perform(action),
  };
  return h("button.row.toggle", attributes, caption, h("span.knob"));
}

/** @param {Action} action @param {string} sign */
function step(action, sign) {
  const made = button(action.off ? { label: action.label, off: true } : action, sign);
  made.dataset.key = sign;
  made.dataset.repeats = "";
  return made;
}

/** What is typed goes into the command's field `name`, or else `text`. @param {Row} shown */
function fieldRow({ kind, label, about, value, actions: [action] }) {
  const name = kind === "name" ? "name" : "text";
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const text = String(new FormData(form).get(name));
    if (action.run) action.run(text);
    else perform({ ...action, fields: { ...action.fields, [name]: text } });
    if (kind !== "name" && !value) form.reset();
  };
  const field = {
    name,
    value,
    maxlength: kind === "name" ? 40 : 400,
    required: kind !== "name",
    autocomplete: "off",
    inputmode: kind === "number-field" && "numeric",
    placeholder: !about && label,
  };
  return h(
    "form.row",
    { class: kind === "name" ? kind : "field", "data-key": label, onsubmit },
    about && h("span.caption", {}, h("b", {}, about)),
    h("input", { ...field, "aria-label": label }),
    h("button.button.primary", {}, action.label),
  );
}
