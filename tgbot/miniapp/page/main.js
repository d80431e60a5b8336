// Starts the page, and passes each of the server's messages to the part that deals with it.

import { drawClocks } from "./clocks.js";
import { byId } from "./dom.js";
import { showReaction } from "./events.js";
import * as input from "./input.js";
import { declineQuestion, hasQuestion, toast } from "./layers.js";
import * as navigation from "./navigation.js";
import { PAGES } from "./pages.js";
import * as presence from "./presence.js";
import { forgetOldSheets } from "./score-memory.js";
import { draw, drawRefusal } from "./screen.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";
import { addToLog, state, word } from "./state.js";
import * as telegram from "./telegram.js";
import { announce, cancelResult, onTable } from "./updates.js";

const RELOAD_NO_SOONER = 3000; // so that workers of two releases cannot keep a page reloading

/** @param {import("./types.js").Message} message */
function onMessage(message) {
  switch (message.type) {
    case "table":
      byId("offline").hidden = true;
      return onTable(message);
    case "home":
      byId("offline").hidden = true;
      if (navigation.returnFromRefusal()) return;
      cancelResult();
      navigation.noteAddress("");
      Object.assign(state, { home: message.view, table: null, page: null });
      state.sheets = state.sheets.filter((name) => name === "options");
      return draw();
    case "page":
      byId("offline").hidden = true;
      return onPage(message);
    case "words":
      state.words = message;
      state.log.clear();
      state.match = null;
      return setLanguage(message.language);
    case "log":
      if (message.deal !== state.table?.deal) return;
      addToLog(message.events);
      return draw();
    case "match":
      if (message.deal === state.table?.deal) state.match = message.blocks;
      return draw();
    case "turn":
      return onTurn(message.key);
    case "reaction":
      return showReaction(message.player, state.words.reactions[message.reaction].emoji);
    case "done":
      if (state.page && PAGES[state.page.name].takeAnswer?.(message)) return;
      return onAnswer(message.text, message.refused);
    case "toast":
      return toast(message.text);
    case "refused":
      byId("offline").hidden = true;
      return drawRefusal(message.text, Boolean(message.retry));
    case "reload":
      setTimeout(() => location.reload(), RELOAD_NO_SOONER - performance.now());
  }
}

/** @param {import("./types.js").Page} page */
function onPage(page) {
  const isFirst = page.key !== state.page?.key;
  cancelResult();
  navigation.noteAddress(page.key);
  if (!state.page) state.turnAt = null;
  Object.assign(state, { page, home: null, table: null });
  PAGES[page.name].receive?.(page.view, isFirst);
  draw();
}

/** @param {string | null} key */
function onTurn(key) {
  if (key === state.turnAt) return;
  state.turnAt = key;
  draw();
  if (!key) return;
  announce(word("to-turn"));
  sound.play("turn");
  telegram.vibrate("medium");
}

/** @param {string} text @param {boolean} refused */
function onAnswer(text, refused) {
  if (state.sending && !socket.isUnanswered("move") && !socket.isUnanswered("jump")) {
    state.sending = "";
    draw();
  }
  if (text) toast(text);
  if (refused) {
    sound.play("refused");
    telegram.vibrate("error");
  }
}

/** @param {string} language */
function setLanguage(language) {
  const versions = [...byId("offline").querySelectorAll("span")];
  const shown = versions.some(({ lang }) => lang === language) ? language : "en";
  document.documentElement.lang = shown;
  for (const version of versions) version.hidden = version.lang !== shown;
}

function onBack() {
  if (hasQuestion()) declineQuestion();
  else navigation.back();
}

setLanguage((telegram.user.language_code ?? navigator.language).slice(0, 2));
telegram.start({ onBack, onVisible: presence.setInFront });
input.start(() => (hasQuestion() || state.sheets.length) && onBack());
presence.start();
forgetOldSheets();
socket.start({
  onMessage,
  onOpen: navigation.resume,
  onLost: () => (byId("offline").hidden = false),
});
addEventListener("redraw", draw);
addEventListener("click", sound.unlock);
addEventListener("keydown", (event) => state.page && PAGES[state.page.name].onKey?.(event));
new ResizeObserver(draw).observe(byId("screen"));
setInterval(drawClocks, 200);
