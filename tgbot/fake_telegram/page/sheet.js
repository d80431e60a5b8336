// The sheet that holds a Mini App over the chat, and the bar that is left when it is minimised.

import { $, part } from "./dom.js";

// Telegram Web A's flags. They leave out downloads, and navigation of the page around the frame.
const SANDBOX = [
  "allow-scripts",
  "allow-popups",
  "allow-forms",
  "allow-modals",
  "allow-same-origin",
  "allow-storage-access-by-user-activation",
  "allow-pointer-lock",
  "allow-orientation-lock",
].join(" ");
const ALLOW = "clipboard-write; screen-wake-lock; autoplay";

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @typedef {{ back: () => void, visibility: () => void }} Listeners */

/** @type {{ frame: HTMLElement, ending: AbortController, listeners: Listeners } | undefined} */
let current;
/** @type {Element | null} */
let opener = null; // This gets the focus back when the app closes.

/**
 * Replaces any open app. The signal aborts when this one is closed.
 * @param {string} src
 * @param {string} name
 * @param {Listeners} listeners
 */
export function openSheet(src, name, listeners) {
  const focused = document.activeElement;
  closeSheet();
  opener = focused;
  const frame = document.createElement("iframe");
  Object.assign(frame, { title: "Mini App", sandbox: SANDBOX, allow: ALLOW, src });
  current = { frame, ending: new AbortController(), listeners };
  $("app-name").textContent = part($("restore-app"), "b").textContent = name;
  $("app-back").hidden = true;
  $("sheet").append(frame);
  show("open");
  frame.focus();
  return { frame, signal: current.ending.signal };
}

export function closeSheet() {
  if (!current) return;
  const hadFocus = $("app").contains(document.activeElement);
  current.ending.abort();
  current.frame.remove();
  current = undefined;
  $("write-access").close();
  show("closed");
  if (hadFocus && opener instanceof HTMLElement) opener.focus();
}

export const isMinimised = () => $("app").classList.contains("minimised");

export function minimiseSheet() {
  if (!current || isMinimised()) return;
  show("minimised");
  current.listeners.visibility();
}

/**
 * @param {string} header A colour as #rrggbb.
 * @param {string} background
 */
export function paintSheet(header, background) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(header.slice(at, at + 2), 16));
  const light = 0.299 * red + 0.587 * green + 0.114 * blue > 140;
  for (const id of ["app-header", "restore-app"]) {
    Object.assign($(id).style, { background: header, color: light ? "black" : "white" });
  }
  $("sheet").style.background = background;
}

/** @param {"open" | "minimised" | "closed"} state */
function show(state) {
  // The list of chats takes its room back on a phone, which must not resize a minimised app.
  $("app").style.height = state === "minimised" ? `${$("app").offsetHeight}px` : "";
  $("app").hidden = state === "closed";
  $("app").classList.toggle("minimised", state === "minimised");
  $("restore-app").hidden = state !== "minimised";
  // The Tab key must not reach the chat while the app covers it.
  for (const covered of document.querySelectorAll("#history, #invite, footer")) {
    covered.toggleAttribute("inert", state === "open");
  }
}

$("close-app").onclick = closeSheet;
$("app-back").onclick = () => current?.listeners.back();
$("minimise-app").onclick = () => {
  minimiseSheet();
  $("restore-app").focus();
};
$("restore-app").onclick = () => {
  show("open");
  current?.frame.focus();
  current?.listeners.visibility();
};
