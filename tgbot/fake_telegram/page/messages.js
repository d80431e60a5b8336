// The bubbles of one chat. Each keeps its element for life, so edits never move the scroll.

import { avatar, element, part, redraw, tint } from "./dom.js";
import { quote } from "./replying.js";
import { formatted } from "./text.js";

/** @import { Attachment, Button, Chat, Message } from "./api.js" */
/** @import { Actions } from "./app.js" */
/** @import { Me } from "./tab.js" */

/**
 * @param {HTMLElement} list
 * @param {Chat} chat
 * @param {Me} me
 * @param {Actions} actions
 */
export function drawMessages(list, chat, me, actions) {
  const nodes = /** @type {HTMLElement[]} */ ([...list.children]);
  const gone = new Map(nodes.map((node) => [Number(node.dataset.id), node]));
  for (const message of chat.messages) {
    const node = gone.get(message.id) ?? list.appendChild(bubble(message, chat, me, actions));
    gone.delete(message.id);
    redraw(part(node, ".replied"), message.quote, (replied) =>
      replied ? [quote(replied.name, replied.summary)] : [],
    );
    redraw(part(node, ".text"), [message.text, message.entities], ([text, entities]) =>
      formatted(text, entities, me, actions),
    );
    redraw(part(node, ".keyboard"), message.keyboard, (rows) =>
      rows.map((row) => element("div", {}, ...row.map((each) => key(each, message, actions)))),
    );
  }
  for (const node of gone.values()) node.remove();
}

/**
 * @param {Message} message
 * @param {Chat} chat
 * @param {Me} me
 * @param {Actions} actions
 */
function bubble(message, chat, me, actions) {
  const { id, sender, ephemeral, sentAt, photo } = message;
  const own = sender.id === me;
  const signed = chat.kind === "group" && !own;
  const time = new Date(sentAt * 1000).toTimeString().slice(0, 5);
  const body = element(
    "div",
    { className: "bubble" },
    signed && element("div", { className: `sender ${tint(sender.id)}` }, sender.name),
    element("div", { className: "replied" }),
    photo && element("img", { className: "photo", alt: "Photo", ...photo }),
    message.document && download(message.document),
    element("div", { className: "text" }),
    element(
      "div",
      { className: "meta" },
      ephemeral && element("span", { className: "only-you" }, "Only you can see this"),
      element("button", { className: "reply", onclick: () => actions.reply(message) }, "reply"),
      time,
    ),
  );
  const node = element(
    "article",
    { className: "message", dataset: { id } },
    signed && avatar(sender.id, sender.name),
    element("div", { className: "stack" }, body, element("div", { className: "keyboard" })),
  );
  node.classList.toggle("own", own);
  node.classList.toggle("ephemeral", ephemeral);
  return node;
}

/** @param {Attachment} attachment */
function download({ href, name, size }) {
  const amount = size < 1024 ? `${size} B` : `${(size / 1024).toFixed(1)} KB`;
  return element(
    "a",
    { className: "document", href, download: name },
    element("span", {}, element("b", {}, name), element("small", {}, amount)),
  );
}

/**
 * @param {Button} button
 * @param {Message} message
 * @param {Actions} actions
 */
function key(button, message, actions) {
  const { text, style } = button;
  const node = element("button", { className: style ?? "", title: text }, text);
  node.classList.toggle("link", Boolean(button.url));
  node.classList.toggle("web-app", Boolean(button.web_app));
  node.onclick = async () => {
    if (button.web_app) return actions.launch(button);
    if (button.url) return actions.open(button.url);
    node.classList.add("waiting");
    await actions.press(message, button);
    node.classList.remove("waiting");
  };
  return node;
}
