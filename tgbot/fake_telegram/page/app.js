// Tracks the user and the open chat, fetches what to show, and sends the user's actions.

import { avatar, element, redraw } from "./dom.js";
import { drawMessages } from "./messages.js";
import { drawReplying, endReply, replyTarget, startReply } from "./replying.js";
import { tick } from "./text.js";

const POLL_MS = 200;
const ANSWER_POLL_MS = 40;
const ANSWER_WAIT_MS = 15_000;
const TOAST_MS = 4000;

const $ = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const keyOf = (chat) => `${chat.id}/${chat.thread}`;
const place = () => `${me}/${keyOf(chat)}`;

let view; // The latest answer of /api/view.
let me;
let chat;
let wanted = { kind: "group" }; // By key if this user has that chat, else by kind.
let menuOpen = false;
let holdUntil = 0; // Nothing is redrawn under a finger, or its tap would be lost.
let asked = 0;
let shown = 0;
let toastTimer;
const lastRead = new Map();

async function call(action, body = {}) {
  const response = await fetch(`api/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ user: me, chat: chat?.id, thread: chat?.thread, ...body }),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function refresh() {
  const turn = ++asked;
  const fresh = await call("view").catch(() => null);
  if (turn <= shown || Date.now() < holdUntil) return;
  shown = turn;
  if (!fresh) {
    $("subtitle").textContent = "Connecting…";
    return;
  }
  view = fresh;
  me = view.me;
  draw();
}

// What the user does

async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast(error.message);
  }
  await refresh();
}

// Whatever is sent next is the reply, be it text, a command or a file.
function post(action, body) {
  const replyTo = replyTarget(place());
  endReply(place());
  return call(action, { reply_to: replyTo, ...body });
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

const actions = {
  say: (text) => attempt(() => post("say", { text })),

  upload: (file, caption) =>
    attempt(async () => post("upload", { name: file.name, data: await base64(file), caption })),

  reply(message) {
    startReply(place(), message.id);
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
      const presser = me;
      hideToast();
      const answer = await answerTo(await call("press", { message: message.id, button }));
      if (me !== presser) return;
      if (answer.toast) toast(answer.toast);
      if (answer.alert) showAlert(answer.alert);
      if (answer.url) await actions.open(answer.url);
    }),

  open: (url) =>
    attempt(async () => {
      const ours = `t.me/${view.bot.username}?`;
      if (url.includes(`${ours}start=`)) {
        await call("follow", { url });
        openChat({ kind: "private" });
      } else if (url.includes(`${ours}startgroup`)) {
        openChat({ kind: "group" });
      } else if (/^https?:/.test(url)) {
        window.open(url, "_blank", "noopener");
      }
    }),
};

async function answerTo(press) {
  for (const end = Date.now() + ANSWER_WAIT_MS; Date.now() < end; await pause(ANSWER_POLL_MS)) {
    const answer = await call("answer", press);
    if (answer.answered) return answer;
  }
  return { toast: "The bot did not answer." };
}

function become(user) {
  if (user === me) return;
  me = user;
  shown = asked; // Views that are still on their way belong to the previous user.
  view.chats = [];
  hideToast();
  draw();
  refresh();
}

function openChat(which) {
  wanted = which;
  menuOpen = false;
  draw();
}

function toast(text) {
  hideToast();
  Object.assign($("toast"), { textContent: text, hidden: false });
  toastTimer = setTimeout(hideToast, TOAST_MS);
}

function hideToast() {
  clearTimeout(toastTimer);
  $("toast").hidden = true;
}

function showAlert(text) {
  $("alert").querySelector("p").textContent = text;
  $("alert").showModal();
}

// What the user sees

function draw() {
  const before = chat;
  chat =
    view.chats.find((each) => keyOf(each) === wanted.key) ??
    view.chats.find((each) => each.kind === wanted.kind) ??
    view.chats[0];
  const moved = !chat || !before || keyOf(chat) !== keyOf(before);
  if (moved) $("messages").replaceChildren();
  $("input").disabled = $("attach").disabled = !chat;
  drawUsers();
  if (!chat) return;

  const history = $("history");
  const atEnd = history.scrollHeight - history.scrollTop - history.clientHeight < 40;
  const overflow = () => history.scrollHeight - history.clientHeight;
  const [hidden, last] = [overflow(), $("messages").lastChild];
  lastRead.set(place(), chat.messages.at(-1)?.id ?? 0);
  drawChats();
  drawFrame();
  drawMenu();
  drawReplying(place(), chat);
  drawMessages($("messages"), chat, me, actions);
  tick($("messages"), view.now, view.language);
  const grew = overflow() !== hidden || $("messages").lastChild !== last;
  if (moved || (atEnd && grew)) scrollToEnd();
}

function scrollToEnd() {
  $("history").scrollTop = $("history").scrollHeight;
}

function drawUsers() {
  redraw($("users"), [view.users, me], ([users]) =>
    users.map(({ id, name }) =>
      element(
        "button",
        { dataset: { user: name }, ariaPressed: id === me, onclick: () => become(id) },
        avatar(id, name),
        element("span", { className: "name" }, name),
      ),
    ),
  );
}

function drawChats() {
  const rows = view.chats.map((each) => {
    const read = lastRead.get(`${me}/${keyOf(each)}`) ?? 0;
    return {
      key: keyOf(each),
      kind: each.kind,
      title: each.title,
      colour: each.kind === "group" ? each.id : view.bot.id,
      preview: each.messages.at(-1)?.summary ?? "No messages yet",
      unread: each.messages.filter(({ id, sender }) => id > read && sender.id !== me).length,
      open: each === chat,
    };
  });
  redraw($("chats"), rows, () =>
    rows.map(({ key, kind, title, colour, preview, unread, open }) =>
      element(
        "button",
        { dataset: { chat: kind }, ariaPressed: open, onclick: () => openChat({ key, kind }) },
        avatar(colour, title),
        element("span", { className: "name" }, title, element("small", {}, preview)),
        unread && element("span", { className: "unread" }, unread),
      ),
    ),
  );
}

function drawFrame() {
  const group = chat.kind === "group";
  const members = [...chat.members, ...(chat.hasBot ? [view.bot.name] : [])];
  $("title").textContent = chat.title;
  $("subtitle").textContent = group ? members.join(", ") : `@${view.bot.username}`;
  $("invite").hidden = chat.hasBot;
  redraw($("invite"), group ? "Add the bot" : "Start", (label) => [label]);
}

function drawMenu() {
  const typed = $("input").value;
  const offered = chat.hasBot && (menuOpen || typed.startsWith("/"));
  const commands = Object.entries(offered ? chat.commands : {}).filter(
    ([name]) => menuOpen || `/${name}`.startsWith(typed),
  );
  $("menu").hidden = !commands.length;
  redraw($("menu"), commands, () =>
    commands.map(([name, description]) =>
      element(
        "button",
        { onclick: () => submit(() => actions.command(`/${name}`)) },
        element("b", {}, `/${name}`),
        element("span", {}, description),
      ),
    ),
  );
}

async function submit(send) {
  $("input").value = "";
  menuOpen = false;
  drawMenu();
  await send();
  scrollToEnd();
}

// Wiring

$("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = $("input").value.trim();
  if (text) submit(() => actions.say(text));
};
$("input").onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  $("composer").requestSubmit();
};
$("input").oninput = drawMenu;
$("attach").onchange = () => {
  const [file] = $("attach").files;
  const caption = $("input").value.trim();
  $("attach").value = ""; // Or choosing the same file again would not count as a change.
  if (file) submit(() => actions.upload(file, caption));
};
$("cancel-reply").onclick = () => {
  endReply(place());
  draw();
};
$("menu-button").onclick = () => {
  menuOpen = !menuOpen;
  if (chat) drawMenu();
};
$("invite").onclick = () =>
  chat.kind === "group" ? attempt(() => call("add-bot")) : actions.say("/start");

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
