// What this browser tab remembers across a reload. Each tab has its own, so two can be two people.

/** @import { Chat, View } from "./api.js" */

/** @typedef {View["me"] | undefined} Me */
/** @typedef {{ kind: Chat["kind"], key?: string }} ChatChoice */
/** @typedef {{ draft: string, read: number, prompt: number, replyTo: number | null }} Place */

/**
 * @typedef {object} Tab
 * @property {Me} user
 * @property {ChatChoice} chat
 * @property {string | undefined} run
 * @property {Record<string, Place>} places
 */

const KEY = "unotable-demo";

/** @type {Tab} */
export const tab = {
  user: undefined,
  chat: { kind: "group" }, // By key if this user has that chat, else by kind.
  run: undefined, // The run of the server that the message ids in `places` come from.
  places: {},
  ...load(),
};

/** @param {Chat} chat */
export const keyOf = (chat) => `${chat.id}/${chat.thread}`;

// A place is one user in one chat. It holds their draft, and the ids of the last message that
// they have read, the last ForceReply that they were shown, and the message that they reply to.
const noMessages = () => ({ read: 0, prompt: 0, replyTo: null });

/**
 * @param {Me} user
 * @param {Chat} chat
 */
export function placeOf(user, chat) {
  return (tab.places[`${user}/${keyOf(chat)}`] ??= { draft: "", ...noMessages() });
}

export function forgetMessages() {
  for (const place of Object.values(tab.places)) Object.assign(place, noMessages());
}

/** @returns {Partial<Tab>} */
function load() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {}; // A browser that blocks cookies blocks this storage too.
  }
}

function save() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(tab));
  } catch {
    // The page works without storage, and starts afresh after a reload.
  }
}

addEventListener("pagehide", save);
// A phone may discard a hidden tab without another event.
document.addEventListener("visibilitychange", save);
