// Buttons, and what a tap on one does.

import { classes, h } from "./dom.js";
import { closeSheet, go, openSheet, visit } from "./navigation.js";
import { PAGES } from "./pages.js";
import { tell } from "./presence.js";
import { ask, dismiss } from "./question.js";
import * as socket from "./socket.js";
import { state, word } from "./state.js";
import * as telegram from "./telegram.js";

/** @import { Action } from "./types.js" */

/** @param {Action} action @param {import("./dom.js").Child} [content] In place of the label. */
export function button(action, content) {
  return h(
    "button.button",
    {
      type: "button",
      class: classes({ [action.style ?? "plain"]: true, off: action.off, chosen: action.chosen }),
      "data-key": action.command ?? action.sheet ?? action.label,
      "aria-haspopup": action.sheet && "dialog",
      "aria-label": content ? action.label : null,
      "aria-pressed": action.chosen === undefined ? null : String(action.chosen),
      onclick: () => perform(action),
    },
    content ?? action.label,
  );
}

/** @param {Action} action */
export function perform(action) {
  if (action.ask) confirm(action, action.ask);
  else if (action.command) command(action.command, action.fields);
  else if (action.sheet) openSheet(action.sheet);
  else if (action.share) telegram.openLink(action.share);
  else if (action.key) visit(action.key, action.choices);
  else if (action.home) go("");
  else if (action.back) tell();
  else action.run?.();
}

/** @param {Action} action @param {string} question */
function confirm(action, question) {
  const run = () => {
    dismiss();
    if (["leave", "end"].includes(action.command ?? "")) closeSheet(true);
    perform({ ...action, ask: undefined });
  };
  const yes = { label: action.yes ?? action.label, style: action.style ?? "primary", run };
  const no = { label: word("cancel"), run: dismiss };
  // On a score sheet, "round 2" may be another round by the time that the question is answered.
  const step = state.page?.view.step;
  const holds = () => action.style !== "danger" || state.page?.view.step === step;
  ask({ title: question, holds, content: () => h("div.buttons", {}, button(no), button(yes)) });
}

/** Returns false if the same command is still on its way. @param {string} name */
export function command(name, fields = {}) {
  const ofPage = state.page && PAGES[state.page.name].command;
  if (ofPage) return ofPage(name, fields);
  if (socket.isUnanswered(name) && name !== "switch") return false;
  if (["join", "friends", "keep-score"].includes(name) && !state.table?.me) telegram.askToWrite();
  socket.act({ command: name, fields, turn: state.table?.turn, deal: state.table?.deal });
  telegram.vibrate("light");
  return true;
}
