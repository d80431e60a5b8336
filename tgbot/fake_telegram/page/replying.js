// Reply mode: the message that the composer answers.

import { $, element, redraw } from "./dom.js";

export function drawReplying(place, chat) {
  // A ForceReply takes the composer once, so that it stays dismissed.
  if (chat && chat.prompt > place.prompt) place.prompt = place.replyTo = chat.prompt;
  const target = chat?.messages.find(({ id }) => id === place.replyTo);
  if (chat && !target) place.replyTo = null;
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
