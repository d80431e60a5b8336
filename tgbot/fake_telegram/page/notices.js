// What the page tells the user outside the chat: toasts, alerts and a stopped server.

import { $, part } from "./dom.js";

const TOAST_MS = 4000;

/** @type {number | undefined} */
let toastTimer;

/** @param {string} text */
export function toast(text) {
  hideToast();
  Object.assign($("toast"), { textContent: text, hidden: false });
  toastTimer = setTimeout(hideToast, TOAST_MS);
}

export function hideToast() {
  clearTimeout(toastTimer);
  $("toast").hidden = true;
}

/** @param {string} text */
export function showAlert(text) {
  part($("alert"), "p").textContent = text;
  $("alert").showModal();
}

/** @param {boolean} stopped */
export function showStopped(stopped) {
  $("stopped").hidden = !stopped;
}
