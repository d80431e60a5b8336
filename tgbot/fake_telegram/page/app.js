// Tracks the user and the open chat, fetches what to show, and sends the user's actions.

import { answerTo, base64, call, pause } from "./api.js";
import { drawComposer, wireComposer } from "./composer.js";
import { $, redraw } from "./dom.js";
import { readLink } from "./links.js";
import { drawMessages } from "./messages.js";
import { openApp } from "./miniapp.js";
import { askWriteAccess, hideToast, showAlert, showStopped, toast } from "./notices.js";
import { offerChats } from "./sharing.js";
import { closeSheet, minimiseSheet, prefersDark } from "./sheet.js";
import { drawChats, drawUsers } from "./switchers.js";
import { forgetMessages, keyOf, placeOf, tab } from "./tab.js";
import { tick } from "./text.js";

/** @import { Button, Chat, Message, View } from "./api.js" */
/** @import { ChatChoice, Place } from "./tab.js" */

/**
 * @typedef {object} Actions
 * @property {(text: string) => Promise<boolean>} say
 * @property {(file: File, caption: string) => Promise<boolean>} upload
 * @property {(message: Message) => void} reply
 * @property {(command: string) => Promise<boolean>} command
 * @property {(message: Message, button: Button) => Promise<boolean>} press
 * @property {(address: string) => unknown} open
 * @property {(target: Button | string) => Promise<boolean>} launch
 */

const POLL_MS = 200;
const VIEW_WAIT_MS = 5000; // A suspended server takes the connection and never answers.

/** @type {View} */
let view; // The latest answer of /api/view.
/** @type {Chat} */
let chat; // Like `place`, this is undefined until the chosen user's chats have arrived.
/** @type {Place} */
let place;
let holdUntil = 0; // Nothing is redrawn under a finger, or its tap would be lost.
let asked = 0;
let shown = 0;

async function refresh() {
  const turn = ++asked;
  const deadline = AbortSignal.timeout(VIEW_WAIT_MS);
  const fresh = await call("view", { user: tab.user }, deadline).catch(() => null);
  if (turn <= shown || Date.now() < holdUntil) return;
  shown = turn;
  showStopped(!fresh);
  if (!fresh) return;
  if (tab.run && tab.run !== fresh.run) {
    // A new run numbers its messages from 1 again, so the old ids would match the wrong ones.
    forgetMessages();
    closeSheet();
    $("messages").replaceChildren();
    toast("The demo was restarted, and the earlier messages are gone.");
  }
  view = fresh;
  tab.run = view.run;
  tab.user = view.me;
  draw();
}

// What the user does

/** @param {Chat} chat */
const meIn = ({ id, thread }) => ({ user: tab.user, chat: id, thread });

/**
 * Resolves to whether the action worked.
 * @param {() => Promise<unknown>} action
 */
async function attempt(action) {
  try {
    await action();
    return true;
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    return false;
  } finally {
    await refresh();
  }
}

/**
 * Whatever is sent next is the reply, be it text, a command or a file.
 * @param {"say" | "upload"} action
 * @param {object | Promise<object>} content
 */
async function post(action, content) {
  const [from, address] = [place, { ...meIn(chat), reply_to: place.replyTo }];
  from.replyTo = null;
  const sent = await attempt(async () => call(action, { ...address, ...(await content) }));
  if (!sent) from.replyTo ??= address.reply_to;
  else if (from === place) scrollToEnd();
  return sent;
}

/** @type {Actions} */
const actions = {
  say: (text) => post("say", { text }),

  upload: (file, caption) =>
    post(
      "upload",
      base64(file).then((data) => ({ name: file.name, data, caption })),
    ),

  reply(message) {
    place.replyTo = message.id;
    draw();
    $("input").focus();
  },

  // As in Telegram, a command that is tapped in a group names its bot.
  command(command) {
    const bare = chat.kind === "group" && !command.includes("@");
    return actions.say(bare ? `${command}@${view.bot.username}` : command);
  },

  press: (message, button) =>
    attempt(async () => {
      const tap = { ...meIn(chat), message: message.id, button };
      hideToast();
      const answer = await answerTo(await call("press", tap));
      if (tab.user !== tap.user) return;
      if (answer.toast) toast(answer.toast);
      if (answer.alert) showAlert(answer.alert);
      if (answer.url) await actions.open(answer.url);
    }),

  open(address) {
    const { kind, url, text } = readLink(address, view.bot.username);
    switch (kind) {
      case "app":
        return actions.launch(url);
      case "start":
        closeSheet();
        return sendAndOpen("follow", { user: tab.user, url }, { kind: "private" });
      case "share":
        return offerChats(view.chats, text, (to) =>
          sendAndOpen("say", { ...meIn(to), text }, { key: keyOf(to), kind: to.kind }),
        );
      case "private":
      case "group":
        return showChat({ kind });
      case "web":
        return window.open(url, "_blank", "noopener");
      default:
        return toast("That link leads to nothing in this demo.");
    }
  },

  launch: (target) =>
    attempt(async () => {
      const request = { ...meIn(chat), target, dark: prefersDark.matches };
      const launch = await call("launch", request);
      if (tab.user !== request.user) return;
      openApp(launch, { name: view.bot.name, open: actions.open, requestWriteAccess });
    }),
};

/** As in Telegram, someone whom the bot may already message is not asked again. */
async function requestWriteAccess() {
  const { user } = tab;
  if (view.chats.some((each) => each.kind === "private" && each.hasBot)) return true;
  return (await askWriteAccess(view.bot.name)) && attempt(() => call("allow-writing", { user }));
}

/**
 * A link's message is not typed, so it leaves the chat's draft and pending reply alone.
 * @param {"follow" | "say"} action
 * @param {{ user: typeof tab.user, url?: string, text?: string }} body
 * @param {ChatChoice} which
 */
async function sendAndOpen(action, body, which) {
  const sent = await attempt(() => call(action, body));
  if (!sent || tab.user !== body.user) return;
  openChat(which);
  scrollToEnd();
}

/** @param {number} user */
function become(user) {
  if (user === tab.user) return;
  tab.user = user;
  shown = asked; // Views that are still on their way belong to the previous user.
  view.chats = [];
  closeSheet();
  hideToast();
  draw();
  refresh();
}

/** @param {ChatChoice} which */
function openChat(which) {
  tab.chat = which;
  draw();
}

/**
 * Opens a chat that the user asked to see, so a Mini App must not cover it.
 * @param {ChatChoice} which
 */
function showChat(which) {
  minimiseSheet();
  openChat(which);
}

// What the user sees

function draw() {
  const before = place;
  chat =
    view.chats.find((each) => keyOf(each) === tab.chat.key) ??
    view.chats.find((each) => each.kind === tab.chat.kind) ??
    view.chats[0];
  place = chat && placeOf(tab.user, chat);
  const moved = place !== before;
  if (moved) $("messages").replaceChildren();

  const history = $("history");
  const atEnd = history.scrollHeight - history.scrollTop - history.clientHeight < 40;
  const overflow = () => history.scrollHeight - history.clientHeight;
  const [hidden, last] = [overflow(), $("messages").lastChild];
  drawUsers(view.users, tab.user, become);
  drawComposer(chat, place);
  $("invite").hidden = !chat || chat.hasBot;
  if (!chat) return;

  place.read = chat.messages.at(-1)?.id ?? 0;
  drawChats(view, chat, showChat);
  drawFrame();
  drawMessages($("messages"), chat, tab.user, actions);
  tick($("messages"), view.now, view.language);
  const grew = overflow() !== hidden || $("messages").lastChild !== last;
  if (moved || (atEnd && grew)) scrollToEnd();
}

function scrollToEnd() {
  $("history").scrollTop = $("history").scrollHeight;
}

function drawFrame() {
  const group = chat.kind === "group";
  const members = [...chat.members, ...(chat.hasBot ? [view.bot.name] : [])];
  $("title").textContent = chat.title;
  $("subtitle").textContent = group ? members.join(", ") : `@${view.bot.username}`;
  redraw($("invite"), group ? "Add the bot" : "Start", (label) => [label]);
}

// Wiring

wireComposer(actions);
$("invite").onclick = () =>
  chat.kind === "group" ? attempt(() => call("add-bot", meIn(chat))) : actions.say("/start");

addEventListener("pointerdown", () => (holdUntil = Date.now() + 2000));
for (const type of ["pointerup", "pointercancel"]) {
  // On a touch screen the click comes a moment after the finger lifts.
  addEventListener(type, () => (holdUntil = Date.now() + 100));
}
addEventListener("click", () => (holdUntil = 0), { capture: true });

for (;;) {
  await refresh();
  await pause(POLL_MS);
}
