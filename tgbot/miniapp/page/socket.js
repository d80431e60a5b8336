// The connection to the server. It reconnects by itself, and repeats what was not answered.

import { initData, user } from "./telegram.js";

/** @import { Message } from "./types.js" */

const PING_AFTER = 8000;
const ANSWER_WITHIN = 4000;
const LONGEST_WAIT = 4000;

/** @type {WebSocket | null} */
let socket = null;
/** Commands by their ids. The server carries each out once. @type {Map<string, { command: string }>} */
const unanswered = new Map();
let failures = 0;
let timer = 0;
let awaitingAnswer = false;
/** Whether the server has shown the page that was last asked for. */
let hasArrived = false;
/** @type {{ onMessage: (message: Message) => void, onOpen: () => void, onLost: () => void }} */
let handlers;

/** @param {typeof handlers} given */
export function start(given) {
  handlers = given;
  connect();
  addEventListener("online", () => failures && connect());
}

function connect() {
  drop();
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onopen = () => {
    const language = user.language_code ?? navigator.language;
    send({ version: document.documentElement.dataset.version, launch: initData, language });
    handlers.onOpen();
    unanswered.forEach(send);
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = lose;
  after(2 * ANSWER_WITHIN, lose);
}

/** @param {Message} message */
function receive(message) {
  if (message.type === "done") unanswered.delete(message.id);
  if (["table", "home", "page"].includes(message.type)) failures = 0;
  awaitingAnswer = false;
  after(PING_AFTER, check);
  if (message.type === "refused") drop();
  handlers.onMessage(message);
}

/** A phone that changes networks leaves a socket that looks open, so silence counts as a loss. */
export function check() {
  if (send({ type: "ping" })) expectAnswer();
}

function expectAnswer() {
  if (!awaitingAnswer) after(ANSWER_WITHIN, lose);
  awaitingAnswer = true;
}

function lose() {
  drop();
  handlers.onLost();
  // The waits differ, so that a restart does not bring every page back in the same instant.
  after(Math.min(250 * 2 ** failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2), connect);
}

function drop() {
  clearTimeout(timer);
  awaitingAnswer = hasArrived = false;
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = null;
}

/** @param {number} milliseconds @param {() => void} action */
function after(milliseconds, action) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}

/** Returns false if there is no connection. @param {object} message */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

export function noteArrival() {
  hasArrived = true;
}

/** For a caller that keeps the message, and repeats it by itself. @param {object} message */
export function sendToPage(message) {
  if (!(hasArrived && send(message))) return false;
  expectAnswer();
  return true;
}

export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("").padEnd(8, "0");
}

/** @param {{ command: string, fields: object, turn?: number, deal?: number }} command */
export function act(command) {
  const id = newId();
  const message = { type: "act", id, ...command };
  unanswered.set(id, message);
  if (send(message)) expectAnswer();
}

/** @param {string} command */
export function isUnanswered(command) {
  return [...unanswered.values()].some((each) => each.command === command);
}

/** They were meant for a table that the page is leaving. */
export function forgetUnanswered() {
  unanswered.clear();
  hasArrived = false;
}
