// A message's text and entities as elements. Entity offsets count UTF-16 units, as strings do.

import { element } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};

export function formatted(text, entities, me, actions) {
  const waiting = [...entities]; // In order of offset, outer before inner.

  function between(start, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const stop = entity.offset + entity.length;
      const node = wrapper(entity, text.slice(entity.offset, stop), me, actions);
      node.append(...between(entity.offset, stop));
      nodes.push(text.slice(start, entity.offset), node);
      start = stop;
    }
    return [...nodes, text.slice(start, end)];
  }

  return between(0, text.length);
}

function wrapper(entity, covered, me, actions) {
  switch (entity.type) {
    case "bot_command":
      return link(() => actions.command(covered));
    case "url":
      return link(() => actions.open(covered));
    case "text_link":
      return link(() => actions.open(entity.url));
    case "text_mention":
      return element("span", { className: entity.user.id === me ? "mention me" : "mention" });
    case "date_time":
      return element("time", {
        dataset: { unix: entity.unix_time, format: entity.date_time_format },
      });
    case "expandable_blockquote":
      return element("blockquote", {
        className: "expandable",
        onclick: (event) => event.currentTarget.classList.toggle("open"),
      });
    default:
      return element(TAGS[entity.type]);
  }
}

function link(follow) {
  const onclick = (event) => {
    event.preventDefault();
    follow();
  };
  return element("a", { href: "#", onclick });
}

// Time entities keep time by themselves, with no edit from the bot.
export function tick(root, now, language) {
  for (const node of root.querySelectorAll("time[data-unix]")) {
    const { unix, format } = node.dataset;
    if (!format) continue;
    const text = format === "r" ? relative(unix - now, language) : absolute(unix, format, language);
    if (node.textContent !== text) node.textContent = text;
  }
}

function relative(seconds, language) {
  /** @type {[Intl.RelativeTimeFormatUnit, number][]} */
  const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.trunc(seconds / size), unit);
}

function absolute(unix, format, language) {
  const date = new Date(unix * 1000);
  const parts = {
    w: { weekday: "long" },
    d: { dateStyle: "short" },
    D: { dateStyle: "long" },
    t: { timeStyle: "short" },
    T: { timeStyle: "medium" },
  };
  return [...format].map((letter) => date.toLocaleString(language, parts[letter])).join(" ");
}
