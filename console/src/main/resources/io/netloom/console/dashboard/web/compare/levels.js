/** @import { Comparison } from "../types.js" */
import { h } from "../dom.js";

/** @typedef {{level: string, paired_level: string | null, router: string, size?: string}} Placed */

/**
 * What tells a table's rows apart: the router, or beside twins, the level of the paired factor.
 *
 * @param {Comparison} comparison
 */
export const rowHeading = ({ paired }) => h("th", {}, paired ?? "Router");

/**
 * A table's bodies: one for each level of the factor `by` and each class of size, under its name.
 * With twins there is one for each router too, so that a failure stands right beside the healthy network.
 *
 * @template {Placed} Row
 * @param {Comparison} comparison
 * @param {Row[]} rows
 * @param {number} columns
 * @param {(row: Row, name: HTMLElement) => HTMLElement[]} cells gets the cell that goes under `rowHeading`
 */
export function byLevel({ by, paired }, rows, columns, cells) {
  /** @param {Row} row */
  const titleOf = (row) =>
    [by !== null && by !== paired && `${by}: ${row.level}`, paired && row.router, row.size && `size: ${row.size}`]
      .filter(Boolean)
      .join(" · ");
  /** @param {Row} row */
  const line = (row) =>
    h(
      "tr",
      { "data-router": row.router, "data-twin": row.paired_level ?? "", "data-size": row.size ?? "" },
      ...cells(row, h("th", { scope: "row" }, row.paired_level ?? row.router)),
    );
  return [...new Set(rows.map(titleOf))].map((title) =>
    h(
      "tbody",
      {},
      title !== "" && h("tr", {}, h("th", { colspan: columns, scope: "rowgroup", class: "level" }, title)),
      ...rows.filter((row) => titleOf(row) === title).map(line),
    ),
  );
}
