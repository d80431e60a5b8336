// The one question that may be open over everything else, such as which colour a Wild names.

import { redraw } from "./state.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {() => import("./dom.js").Child} content
 * @property {() => boolean} [holds] Once this is false, the question goes away by itself.
 */

/** @type {Question | null} */
let open = null;

/** @param {Question} question */
export function ask(question) {
  open = question;
  redraw();
}

export function dismiss() {
  open = null;
  redraw();
}

export function current() {
  if (open?.holds?.() === false) open = null;
  return open;
}
