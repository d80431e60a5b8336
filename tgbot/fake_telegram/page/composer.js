// The input box with its draft, its menus and its file picker.

import { $, element, redraw } from "./dom.js";
import { drawReplying } from "./replying.js";

/** @import { Chat } from "./api.js" */
/** @import { Actions } from "./app.js" */
/** @import { Place } from "./tab.js" */

/** @type {Chat} */
let chat; // Like `place`, this is undefined until the chosen user's chats have arrived.
/** @type {Place} */
let place;
/** @type {Actions} */
let actions;
let menuOpen = false;

/**
 * @param {Chat} openChat
 * @param {Place} openPlace
 */
export function drawComposer(openChat, openPlace) {
  if (openPlace !== place) menuOpen = false;
  [chat, place] = [openChat, openPlace];
  const draft = place?.draft ?? "";
  if ($("input").value !== draft) $("input").value = draft;
  $("input").disabled = $("attach").disabled = !chat;
  drawAppButton();
  drawMenu();
  drawReplying(place, chat);
}

function drawAppButton() {
  $("app-button").hidden = !chat?.appButton;
  redraw($("app-button"), chat?.appButton?.text ?? "", (label) => [label]);
}

function drawMenu() {
  const typed = $("input").value;
  const offered = chat?.hasBot && (menuOpen || typed.startsWith("/"));
  const commands = Object.entries(offered ? chat.commands : {}).filter(
    ([name]) => menuOpen || `/${name}`.startsWith(typed),
  );
  $("menu").hidden = !commands.length;
  redraw($("menu"), commands, () =>
    commands.map(([name, description]) =>
      element(
        "button",
        { onclick: () => choose(`/${name}`) },
        element("b", {}, `/${name}`),
        element("span", {}, description),
      ),
    ),
  );
}

/**
 * The command replaces a half-typed one, and leaves any other draft alone.
 * @param {string} command
 */
function choose(command) {
  if (place.draft.startsWith("/")) return submit(() => actions.command(command));
  menuOpen = false;
  drawMenu();
  return actions.command(command);
}

/**
 * A draft that could not be sent returns to its own place, which may no longer be the open one.
 * @param {() => Promise<boolean>} send
 */
async function submit(send) {
  const [from, draft] = [place, place.draft];
  from.draft = "";
  menuOpen = false;
  drawComposer(chat, place);
  if (await send()) return;
  from.draft = [draft, from.draft].filter(Boolean).join("\n");
  drawComposer(chat, place);
}

/** @param {Actions} userActions */
export function wireComposer(userActions) {
  actions = userActions;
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
  $("input").oninput = () => {
    place.draft = $("input").value;
    drawMenu();
  };
  $("attach").onchange = () => {
    const [file] = /** @type {FileList} */ ($("attach").files);
    const caption = $("input").value.trim();
    $("attach").value = ""; // Or choosing the same file again would not count as a change.
    if (file) submit(() => actions.upload(file, caption));
  };
  $("cancel-reply").onclick = () => {
    place.replyTo = null;
    drawReplying(place, chat);
  };
  $("app-button").onclick = () => chat.appButton && actions.launch(chat.appButton);
  $("menu-button").onclick = () => {
    menuOpen = !menuOpen;
    drawMenu();
  };
}
