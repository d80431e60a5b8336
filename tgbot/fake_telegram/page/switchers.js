// The lists that choose the user and the chat.

import { $, avatar, element, redraw } from "./dom.js";
import { keyOf, placeOf } from "./tab.js";

/** @import { Chat, View } from "./api.js" */
/** @import { ChatChoice, Me } from "./tab.js" */

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

/**
 * @param {View["users"]} users
 * @param {Me} me
 * @param {(user: number) => void} become
 */
export function drawUsers(users, me, become) {
  redraw($("users"), [users, me], () =>
    users.map(({ id, name, language }) =>
      element(
        "button",
        {
          title: `${name}'s app is in ${LANGUAGES.of(language)}`,
          dataset: { user: name },
          ariaPressed: id === me,
          onclick: () => become(id),
        },
        avatar(id, name),
        element("span", { className: "name" }, name),
        element("small", { className: "language" }, language.toUpperCase()),
      ),
    ),
  );
}

/**
 * @param {View} view
 * @param {Chat} openOne
 * @param {(which: ChatChoice) => void} openChat
 */
export function drawChats({ chats, me, bot }, openOne, openChat) {
  const rows = chats.map((chat) => {
    const { read } = placeOf(me, chat);
    const unread = chat.messages.filter(({ id, sender }) => id > read && sender.id !== me);
    return {
      key: keyOf(chat),
      kind: chat.kind,
      title: chat.title,
      colour: chat.kind === "group" ? chat.id : bot.id,
      preview: chat.messages.at(-1)?.summary ?? "No messages yet",
      unread: unread.length,
      mentioned: chat.kind === "group" && unread.some((message) => message.mentionsMe),
      open: chat === openOne,
    };
  });
  redraw($("chats"), rows, () =>
    rows.map(({ key, kind, title, colour, preview, unread, mentioned, open }) =>
      element(
        "button",
        { dataset: { chat: kind }, ariaPressed: open, onclick: () => openChat({ key, kind }) },
        avatar(colour, title),
        element("span", { className: "name" }, title, element("small", {}, preview)),
        mentioned && element("span", { className: "mentioned", title: "You were mentioned" }, "@"),
        unread && element("span", { className: "unread" }, unread),
      ),
    ),
  );
}
