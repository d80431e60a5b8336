// The chat picker that a share link opens.

import { $, avatar, element } from "./dom.js";

/** @import { Chat } from "./api.js" */

/**
 * The demo's private chats are all with the bot, so only a group has another person in it.
 * @param {Chat[]} chats
 * @param {string} text
 * @param {(chat: Chat) => void} share
 */
export function offerChats(chats, text, share) {
  const groups = chats.filter((chat) => chat.kind === "group");
  const choices = groups.map((chat) =>
    element(
      "button",
      { onclick: () => share(chat) },
      avatar(chat.id, chat.title),
      element("span", {}, chat.title),
    ),
  );
  $("shared-text").textContent = text;
  $("share-chats").replaceChildren(...(groups.length ? choices : ["You are in no group."]));
  $("share").showModal();
}
