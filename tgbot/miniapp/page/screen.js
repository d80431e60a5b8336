// Draws whichever screen the state calls for, under its bar.

import { button } from "./actions.js";
import { bar } from "./bar.js";
import { drawClocks } from "./clocks.js";
import { byId, find, h, render } from "./dom.js";
import { homeScreen } from "./home.js";
import { iconButton } from "./icons.js";
import { drawLayers, hasQuestion } from "./layers.js";
import { canGoBack, openSheet } from "./navigation.js";
import { betweenRoundsScreen } from "./between-rounds.js";
import { PAGES } from "./pages.js";
import * as question from "./question.js";
import * as socket from "./socket.js";
import { state, word } from "./state.js";
import { tableScreen } from "./table.js";
import { showBackButton } from "./telegram.js";

// hand.css has the same query, and then gives the hand half the width.
const onItsSide = matchMedia("(max-height: 460px) and (min-aspect-ratio: 5/4)");
let backButtonShown = false;

export function draw() {
  const screen = byId("screen");
  const { table, home, page } = state;
  const hadFocus = document.activeElement?.matches(".held");
  if (table?.round && table.hand) {
    const width = screen.clientWidth / (onItsSide.matches ? 2 : 1);
    render(
      screen,
      tableBar(table),
      tableScreen(table.round, table.hand, width, screen.clientHeight),
    );
    fitTable();
  } else if (table?.between) {
    render(screen, tableBar(table), betweenRoundsScreen(table.between, table.phase));
  } else if (home) {
    render(screen, homeBar(), homeScreen(home));
  } else if (page) {
    render(screen, PAGES[page.name].draw(page.view));
  }
  // Toasts and questions stand above whatever the thumb is on.
  const below = onItsSide.matches ? 0 : (find(".own, footer")?.clientHeight ?? 0);
  document.body.style.setProperty("--own-height", `${below}px`);
  drawLayers();
  drawClocks();
  if (hadFocus && document.activeElement === document.body) find(".held")?.focus();
  if (backButtonShown !== (canGoBack() || hasQuestion())) {
    showBackButton((backButtonShown = !backButtonShown));
  }
}

/** Seats and piles are sized in a unit that follows the room which the hand has left them. */
function fitTable() {
  const table = /** @type {HTMLElement} */ (find(".table"));
  const rows = table.classList.contains("crowded") ? 300 : 270;
  const unit = Math.min(table.clientWidth / 325, table.clientHeight / rows);
  document.body.style.setProperty("--unit", `${Math.min(Math.max(unit, 0.62), 1.7)}px`);
}

function homeBar() {
  return h(
    "header.bar",
    {},
    h("p.title", {}, h("b", {}, "UNO Table")),
    iconButton("menu", word("menu"), () => openSheet("options")),
  );
}

/** @param {import("./types.js").TableView} table */
function tableBar(table) {
  return bar(
    table.name,
    table.title,
    table.round?.roundClock &&
      h("span.round-clock", { role: "timer", "aria-label": word("round-clock") }),
    table.me !== null &&
      table.phase !== "closed" &&
      iconButton("react", word("react"), askForReaction),
    iconButton("menu", word("menu"), () => openSheet("menu")),
  );
}

function askForReaction() {
  const choices = state.words.reactions.map(({ emoji, name }, reaction) => {
    const run = () => {
      socket.send({ type: "react", reaction });
      question.dismiss();
    };
    return button({ label: name, run }, emoji);
  });
  const cancel = { label: word("cancel"), run: question.dismiss };
  question.ask({
    title: word("react"),
    content: () => [h("div.reaction-choices", {}, choices), button(cancel)],
  });
}

/** The page can go no further. @param {string} text @param {boolean} mayRetry */
export function drawRefusal(text, mayRetry) {
  Object.assign(state, { table: null, home: null, page: null, sheets: [] });
  question.dismiss();
  const again = mayRetry && word("try-again");
  const retry = again && button({ label: again, style: "primary", run: () => location.reload() });
  render(byId("screen"), h("div.refusal", { role: "alert" }, h("p", {}, text), retry));
}
