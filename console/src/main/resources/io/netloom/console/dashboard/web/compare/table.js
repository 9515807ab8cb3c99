/** @import { Comparison, ComparisonRow, Interval } from "../types.js" */
import { h } from "../dom.js";
import { count, decimal } from "../format.js";
import { byLevel, rowHeading } from "./levels.js";
import { slowdownCard } from "./slowdown.js";
import { whisker, whiskerLegend } from "./whisker.js";

/** @typedef {{title: string, key: "loss_ratio" | "mean_delay", scale: number, digits: number, unit: string, change: string}} Column */

/** @type {Column} */
const LOSS = { title: "Loss", key: "loss_ratio", scale: 100, digits: 2, unit: "%", change: "points" };

/** @type {Record<Comparison["delay_unit"], Column>} */
const DELAY = {
  steps: { title: "Delay", key: "mean_delay", scale: 1, digits: 2, unit: "steps", change: "steps" },
  seconds: { title: "Delay", key: "mean_delay", scale: 1e3, digits: 3, unit: "ms", change: "ms" },
};

/**
 * A card for loss, one for delay, one for routes, and one for any transfers. All of a card's intervals share one scale.
 *
 * @param {Comparison} comparison
 */
export function comparisonCards(comparison) {
  const { paired, baseline } = comparison;
  const method = paired
    ? `Twins share their graph and flows, so each episode is set against its twin with ${paired} ${baseline}, under the same router.`
    : `Every router meets the same graph, arrivals and failures, so each difference from ${baseline} is taken episode by episode.`;
  const note = `${method} Bars are 95% t intervals over n episodes.`;
  return [
    ...[LOSS, DELAY[comparison.delay_unit]].map((column) => card(comparison, column)),
    h("footer", { class: "stack" }, whiskerLegend(), h("p", { class: "muted" }, note)),
    routesCard(comparison),
    ...(comparison.slowdowns.length > 0 ? [slowdownCard(comparison)] : []),
  ];
}

/**
 * @param {Comparison} comparison
 * @param {Column} column
 */
function card(comparison, column) {
  const ends = comparison.rows.flatMap((row) => {
    const difference = row.differences[column.key];
    return [difference?.low ?? 0, difference?.mean ?? 0, difference?.high ?? 0];
  });
  const range = { least: ends.reduce((a, b) => Math.min(a, b), 0), most: ends.reduce((a, b) => Math.max(a, b), 0) };
  const head = h(
    "tr",
    {},
    rowHeading(comparison),
    h("th", { class: "number" }, `Mean, ${column.unit}`),
    h("th", { class: "drawn" }, "Against the baseline"),
    h("th", { class: "number" }, `Difference, ${column.change}`),
    h("th", { class: "number" }, "n"),
  );
  const groups = byLevel(comparison, comparison.rows, 5, (row, name) => [
    name,
    ...cells(comparison, row, column, range),
  ]);
  const title = h("h2", {}, column.title, h("span", { class: "muted" }, "lower is better"));
  return h("section", { class: "card", id: column.key }, title, h("table", {}, h("thead", {}, head), ...groups));
}

/**
 * What each router asks of its busiest link, without which a ranking by loss misleads.
 *
 * @param {Comparison} comparison
 */
function routesCard(comparison) {
  const head = h(
    "tr",
    {},
    rowHeading(comparison),
    h("th", { class: "number" }, "Asks, % of capacity"),
    h("th", { class: "number" }, "Paths a flow"),
    h("th", { class: "number" }, "n"),
  );
  const groups = byLevel(
    comparison,
    comparison.rows,
    4,
    ({ busiest_link: asked, uses_several_paths: several }, name) => [
      name,
      h("td", { class: asked ? "number" : "number muted" }, asked ? decimal(100 * (asked.mean ?? 0), 0) : "adapts"),
      h("td", { class: "number" }, several ? "several" : "one"),
      h("td", { class: "number muted" }, asked ? count(asked.n) : "–"),
    ],
  );
  const title = h(
    "h2",
    {},
    "Busiest link",
    h("span", { class: "muted" }, "with no failure; above 100%, packets must be lost"),
  );
  return h("section", { class: "card", id: "busiest_link" }, title, h("table", {}, h("thead", {}, head), ...groups));
}

/**
 * @param {Comparison} comparison
 * @param {ComparisonRow} row
 * @param {Column} column
 * @param {{least: number, most: number}} range
 */
function cells({ baseline }, row, column, range) {
  const mean = row.means[column.key]?.mean ?? null;
  const difference = row.differences[column.key] ?? null;
  const isBaseline = (row.paired_level ?? row.router) === baseline;
  const instead = h("span", { class: "muted" }, isBaseline ? "baseline" : "no twin yet");
  return [
    h("td", { class: "number mean" }, decimal(mean === null ? null : mean * column.scale, column.digits)),
    h("td", { class: "drawn" }, whisker(difference, range)),
    h("td", { class: "number difference" }, ...(difference ? words(difference, column) : [instead])),
    h("td", { class: "number muted" }, count((isBaseline ? row.means[column.key] : difference)?.n ?? 0)),
  ];
}

/**
 * @param {Interval} interval
 * @param {Column} column
 */
function words({ mean, low, high }, { scale, digits }) {
  const signed = (/** @type {number} */ value) => (value > 0 ? "+" : "") + decimal(value * scale, digits);
  const bounds = low === null || high === null ? "no interval" : `${signed(low)} to ${signed(high)}`;
  return [h("b", {}, mean === null ? "–" : signed(mean)), h("small", { class: "muted" }, bounds)];
}
