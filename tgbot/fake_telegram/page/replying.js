// Reply mode: which message the composer answers, kept for each user in each chat.

import { element, redraw } from "./dom.js";

const $ = (id) => document.getElementById(id);
const targets = new Map();
const lastPrompts = new Map();

export const replyTarget = (place) => targets.get(place);
export const startReply = (place, id) => targets.set(place, id);
export const endReply = (place) => targets.delete(place);

export function drawReplying(place, chat) {
  // A ForceReply takes the composer once, so that it stays dismissed.
  if (chat.prompt > (lastPrompts.get(place) ?? 0)) {
    lastPrompts.set(place, chat.prompt);
    startReply(place, chat.prompt);
  }
  const target = chat.messages.find(({ id }) => id === replyTarget(place));
  if (!target) endReply(place);
  $("replying").hidden = !target;
  $("input").placeholder = target?.placeholder ?? "Message";
  redraw($("replying").firstElementChild, [target?.sender.name, target?.summary], ([name, text]) =>
    name ? [quote(`Reply to ${name}`, text)] : [],
  );
}

export function quote(heading, summary) {
  const lines = [element("b", {}, heading), element("span", {}, summary)];
  return element("div", { className: "quote" }, ...lines);
}
