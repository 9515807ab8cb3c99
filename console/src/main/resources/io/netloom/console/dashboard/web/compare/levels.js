import { h } from "../dom.js";

/**
 * A table's bodies: one for each level of the factor `by`, under its name.
 *
 * @template {{level: string}} Row
 * @param {string | null} by
 * @param {Row[]} rows
 * @param {number} columns
 * @param {(row: Row) => HTMLElement} draw
 */
export function byLevel(by, rows, columns, draw) {
  return [...new Set(rows.map((row) => row.level))].map((level) =>
    h(
      "tbody",
      {},
      by !== null && h("tr", {}, h("th", { colspan: columns, scope: "rowgroup", class: "level" }, `${by}: ${level}`)),
      ...rows.filter((row) => row.level === level).map(draw),
    ),
  );
}
