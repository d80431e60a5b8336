// A chart of lines, such as each player's total after each round.

import { h, svg } from "./dom.js";

/**
 * @typedef {object} Chart
 * @property {string} label What it shows, for screen readers.
 * @property {{ name: string, values: (number | null)[] }[]} lines Null where a line has no point.
 * @property {string[]} steps A label for each value. Only a few of them are drawn.
 * @property {number | null} [target] Drawn as a dashed line.
 * @property {string} [targetLabel]
 * @property {number[]} [spans] Values that the axis must reach.
 */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 210, 44, 14, 12, 26];
const COLORS = 8; // chart.css has them, and then the lines are dashed too
const MOST_DOTS = 20;
const MOST_LABELS = 6;

/** Round numbers that span the values. @param {number} low @param {number} high */
function ticks(low, high) {
  const rough = Math.max((high - low) / 4, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, n) => (first + n) * step);
}

/** @param {number} value */
const written = (value) => String(value).replace("-", "−");

/** @param {number} at */
const look = (at) => `series series-${at % COLORS} ${at >= COLORS ? "dashed" : ""}`;

/** @param {Chart} chart */
export function lineChart({ label, lines, steps, target = null, targetLabel, spans = [] }) {
  const all = [target, ...spans, ...lines.flatMap(({ values }) => values)].filter(
    (value) => value !== null,
  );
  const marks = all.length ? ticks(Math.min(...all), Math.max(...all)) : [0, 1];
  const [low, high, last] = [marks[0], marks[marks.length - 1], steps.length - 1];
  const x = (/** @type {number} */ at) => LEFT + (at / (last || 1)) * (WIDTH - LEFT - RIGHT);
  const y = (/** @type {number} */ value) =>
    TOP + ((high - value) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const across = (/** @type {number} */ value, /** @type {string} */ kind) =>
    svg("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value), class: kind });

  const drawn = lines.map(({ values }, line) => {
    const points = values.flatMap((value, at) => (value === null ? [] : [[x(at), y(value)]]));
    const dots = steps.length > MOST_DOTS ? points.slice(-1) : points;
    return svg(
      "g",
      { class: look(line) },
      svg("polyline", { points: points.join(" ") }),
      dots.map(([cx, cy]) => svg("circle", { cx, cy, r: 3 })),
    );
  });
  const fitAll = last <= MOST_LABELS && steps.slice(1).every(({ length }) => length < 3);
  const labelled = new Set(
    fitAll ? steps.keys() : [0, 1, 2, 3].map((n) => Math.round((n * last) / 3)),
  );
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    marks.map((value) => [
      across(value, "rule"),
      svg("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, written(value)),
    ]),
    target !== null && [
      across(target, "target"),
      svg("text", { x: LEFT + 4, y: y(target) + 14 }, targetLabel),
    ],
    [...labelled].map((at) => {
      const anchor = at === 0 ? "start" : at === last ? "end" : "middle";
      const text = at > 0 && steps[at] === steps[0] ? "" : steps[at];
      return svg("text", { x: x(at), y: HEIGHT - 6, "text-anchor": anchor }, text);
    }),
    drawn.reverse(), // the first line lies on top
  );
  const legend = lines.map(({ name, values }, line) => {
    const latest = values.filter((value) => value !== null).at(-1);
    const figure = latest !== undefined && h("b", {}, written(latest));
    return h("li", { class: look(line) }, h("i"), h("span", {}, name), figure);
  });
  return h("figure.chart.panel", {}, picture, h("ul.legend", {}, legend));
}
