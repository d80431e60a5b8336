// What the page tells the user outside the chat: toasts, alerts and a stopped server.

import { $ } from "./dom.js";

const TOAST_MS = 4000;

let toastTimer;

export function toast(text) {
  hideToast();
  Object.assign($("toast"), { textContent: text, hidden: false });
  toastTimer = setTimeout(hideToast, TOAST_MS);
}

export function hideToast() {
  clearTimeout(toastTimer);
  $("toast").hidden = true;
}

export function showAlert(text) {
  $("alert").querySelector("p").textContent = text;
  $("alert").showModal();
}

export function showStopped(stopped) {
  $("stopped").hidden = !stopped;
}
