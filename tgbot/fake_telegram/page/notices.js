// What the page tells the user outside the chat: toasts, dialogs and a stopped server.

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

/**
 * Resolves to whether the user lets the bot message them.
 * @param {string} botName
 * @returns {Promise<boolean>}
 */
export function askWriteAccess(botName) {
  const dialog = $("write-access");
  part(dialog, "p").textContent = `Allow ${botName} to send you messages?`;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "allow"), { once: true });
  });
}

/** @param {boolean} stopped */
export function showStopped(stopped) {
  $("stopped").hidden = !stopped;
}
