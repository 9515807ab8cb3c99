/** @import { Comparison } from "../types.js" */
import { h } from "../dom.js";
import { count, decimal, percent } from "../format.js";
import { byLevel, rowHeading } from "./levels.js";

const FIGURES = ["Transfers", "Unfinished", "Median", "99th percentile"];

/**
 * The slowdown of transfers by size and router, beside the share that it leaves out.
 *
 * @param {Comparison} comparison
 */
export function slowdownCard(comparison) {
  const head = h("tr", {}, rowHeading(comparison), ...FIGURES.map((figure) => h("th", { class: "number" }, figure)));
  const groups = byLevel(comparison, comparison.slowdowns, 1 + FIGURES.length, (row, name) => [
    name,
    h("td", { class: "number muted" }, count(row.transfers)),
    h("td", { class: "number unfinished" }, percent(row.unfinished)),
    h("td", { class: "number median" }, decimal(row.median)),
    h("td", { class: "number p99" }, decimal(row.p99)),
  ]);
  const title = h("h2", {}, "Slowdown", h("span", { class: "muted" }, "of finished transfers; 1 is their time alone"));
  return h("section", { class: "card", id: "slowdown" }, title, h("table", {}, h("thead", {}, head), ...groups));
}
