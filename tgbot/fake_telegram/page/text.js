// A message's text and entities as elements. Entity offsets count UTF-16 units, as strings do.

import { element } from "./dom.js";

/** @import { Entity } from "./api.js" */
/** @import { Actions } from "./app.js" */
/** @import { Me } from "./tab.js" */

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};

/**
 * @param {string} text
 * @param {Entity[]} entities
 * @param {Me} me
 * @param {Actions} actions
 */
export function formatted(text, entities, me, actions) {
  const waiting = [...entities]; // In order of offset, outer before inner.

  /**
   * @param {number} start
   * @param {number} end
   * @returns {(Node | string)[]}
   */
  function between(start, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = /** @type {Entity} */ (waiting.shift());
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

/**
 * @param {Entity} entity
 * @param {string} covered
 * @param {Me} me
 * @param {Actions} actions
 */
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
        /** @param {MouseEvent & { currentTarget: Element }} event */
        onclick: (event) => event.currentTarget.classList.toggle("open"),
      });
    default:
      return element(TAGS[entity.type]);
  }
}

/** @param {() => void} follow */
function link(follow) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    event.preventDefault();
    follow();
  };
  return element("a", { href: "#", onclick });
}

/**
 * Time entities keep time by themselves, with no edit from the bot.
 * @param {Element} root
 * @param {number} now
 * @param {string} language
 */
export function tick(root, now, language) {
  /** @type {NodeListOf<HTMLTimeElement>} */
  const times = root.querySelectorAll("time[data-unix]");
  for (const node of times) {
    const [unix, format] = [Number(node.dataset.unix), node.dataset.format];
    if (!format) continue;
    const text = format === "r" ? relative(unix - now, language) : absolute(unix, format, language);
    if (node.textContent !== text) node.textContent = text;
  }
}

/**
 * @param {number} seconds
 * @param {string} language
 */
function relative(seconds, language) {
  /** @type {[Intl.RelativeTimeFormatUnit, number][]} */
  const units = [
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ];
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.trunc(seconds / size), unit);
}

/**
 * @param {number} unix
 * @param {string} format
 * @param {string} language
 */
function absolute(unix, format, language) {
  const date = new Date(unix * 1000);
  /** @type {Record<string, Intl.DateTimeFormatOptions>} */
  const parts = {
    w: { weekday: "long" },
    d: { dateStyle: "short" },
    D: { dateStyle: "long" },
    t: { timeStyle: "short" },
    T: { timeStyle: "medium" },
  };
  return [...format].map((letter) => date.toLocaleString(language, parts[letter])).join(" ");
}
