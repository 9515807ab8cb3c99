/** @import { Comparison } from "../types.js" */
import { h } from "../dom.js";
import { count, decimal, percent } from "../format.js";
import { byLevel } from "./levels.js";

const FIGURES = ["Transfers", "Unfinished", "Median", "99th percentile"];

/**
 * The slowdown of transfers by size and router, beside the share that it leaves out.
 *
 * @param {Comparison} comparison
 */
export function slowdownCard({ by, slowdowns }) {
  const head = h(
    "tr",
    {},
    h("th", {}, "Size"),
    h("th", {}, "Router"),
    ...FIGURES.map((figure) => h("th", { class: "number" }, figure)),
  );
  const groups = byLevel(by, slowdowns, 2 + FIGURES.length, (row) =>
    h(
      "tr",
      { "data-router": row.router, "data-size": row.size },
      h("th", { scope: "row" }, row.size),
      h("th", { scope: "row" }, row.router),
      h("td", { class: "number muted" }, count(row.transfers)),
      h("td", { class: "number unfinished" }, percent(row.unfinished)),
      h("td", { class: "number median" }, decimal(row.median)),
      h("td", { class: "number p99" }, decimal(row.p99)),
    ),
  );
  const title = h("h2", {}, "Slowdown", h("span", { class: "muted" }, "of finished transfers; 1 is their time alone"));
  return h("section", { class: "card", id: "slowdown" }, title, h("table", {}, h("thead", {}, head), ...groups));
}
