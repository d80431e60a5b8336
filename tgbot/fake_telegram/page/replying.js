// Reply mode: the message that the composer answers.

import { $, element, redraw } from "./dom.js";

/** @import { Chat } from "./api.js" */
/** @import { Place } from "./tab.js" */

/**
 * @param {Place} place This is read only when there is a chat.
 * @param {Chat | undefined} chat
 */
export function drawReplying(place, chat) {
  // A ForceReply takes the composer once, so that it stays dismissed.
  if (chat?.prompt && chat.prompt > place.prompt) place.prompt = place.replyTo = chat.prompt;
  const target = chat?.messages.find(({ id }) => id === place.replyTo);
  if (chat && !target) place.replyTo = null;
  $("replying").hidden = !target;
  $("input").placeholder = target?.placeholder ?? "Message";
  const box = /** @type {Element} */ ($("replying").firstElementChild);
  redraw(box, [target?.sender.name, target?.summary], ([name, text]) =>
    name ? [quote(`Reply to ${name}`, text)] : [],
  );
}

/**
 * @param {string} heading
 * @param {string | undefined} summary
 */
export function quote(heading, summary) {
  const lines = [element("b", {}, heading), element("span", {}, summary)];
  return element("div", { className: "quote" }, ...lines);
}
