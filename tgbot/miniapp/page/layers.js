// What lies over the screen: a sheet, a question, and a toast.

import { button, perform } from "./actions.js";
import { byId, h, render } from "./dom.js";
import { iconButton } from "./icons.js";
import { closeSheet } from "./navigation.js";
import * as question from "./question.js";
import { currentSheet, sections } from "./sheets.js";
import { state, word } from "./state.js";

/** @import { Child } from "./dom.js" */

/** What had the focus before each layer opened. @type {Map<string, Element | null>} */
const openers = new Map();
let toastTimer = 0;

export function drawLayers() {
  const sheet = sheetDialog();
  const asked = questionDialog();
  byId("screen").inert = Boolean(sheet || asked);
  byId("sheet").inert = Boolean(asked);
  show("sheet", sheet, () => closeSheet(true));
  show("question", asked, declineQuestion);
}

/** @param {string} id @param {HTMLElement | null} dialog @param {() => void} close */
function show(id, dialog, close) {
  const layer = byId(id);
  if (dialog && !openers.has(id)) openers.set(id, document.activeElement);
  render(layer, dialog && [h("div.backdrop", { onclick: close }), dialog]);
  if (dialog && !layer.contains(document.activeElement)) {
    /** @type {HTMLElement} */ (layer.lastElementChild).focus({ preventScroll: true });
  } else if (!dialog && openers.has(id)) {
    /** @type {HTMLElement | null} */ (openers.get(id))?.focus({ preventScroll: true });
    openers.delete(id);
  }
}

/** @param {string} kind @param {string} title @param {...Child} content */
function dialogOf(kind, title, ...content) {
  const role = { role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 };
  return h(`div.${kind}`, role, content);
}

function sheetDialog() {
  if (!state.sheets.length) return null;
  const sheet = currentSheet();
  const hand = state.table?.hand;
  return dialogOf(
    "sheet",
    sheet?.title ?? word("menu"),
    h(
      "header",
      {},
      state.sheets.length > 1 && iconButton("back", word("back"), () => closeSheet()),
      h("h2", {}, sheet?.title),
      iconButton("close", word("close"), () => closeSheet(true)),
    ),
    hand?.yourTurn && button({ label: hand.status, style: "primary", run: () => closeSheet(true) }),
    sheet ? h("div.sections", { "data-key": sheet.name }, sections(sheet)) : h("div.spinner"),
  );
}

export function hasQuestion() {
  return Boolean(question.current() ?? state.table?.question);
}

/** A question from the server has "no" as its first answer. */
export function declineQuestion() {
  if (question.current()) question.dismiss();
  else if (state.table?.question) perform(state.table.question.actions[0]);
}

function questionDialog() {
  const fromServer = state.table?.question;
  const asked = question.current();
  if (asked) return dialogOf("question", asked.title, h("h2", {}, asked.title), asked.content());
  if (!fromServer) return null;
  const answers = fromServer.actions.map((action) => button(action));
  const { text } = fromServer;
  return dialogOf("question", text, h("h2", {}, text), h("div.buttons", {}, answers));
}

/** @param {string} text */
export function toast(text) {
  clearToast();
  byId("toast").append(h("p", {}, text));
  toastTimer = setTimeout(clearToast, 1800 + 40 * text.length);
}

export function clearToast() {
  clearTimeout(toastTimer);
  byId("toast").replaceChildren();
}
