/** @import { Run } from "../types.js" */
import { h } from "../dom.js";

const MOST_CELLS = 400;

/** By the status's letters, the most pressing first: a cell that stands for several shards shows the first it has. */
const STATES = new Map([
  ["f", "failed"],
  ["e", "writing"],
  ["s", "simulating"],
  ["w", "waiting"],
  ["-", "planned"],
  ["c", "committed"],
]);
const IN_ORDER = ["planned", "waiting", "simulating", "writing", "committed", "failed"];

/** A grid of a run's shards by state, with its legend. */
export function shardGrid() {
  const grid = h("div", { class: "shards", role: "img", "aria-label": "Shards by state" });
  const remark = h("span");
  const keys = IN_ORDER.map((state) => h("span", {}, h("i", { class: `shard ${state}` }), state));
  let shown = "";
  return {
    element: h("div", { class: "stack" }, grid, h("div", { class: "legend" }, ...keys, remark)),
    /** @param {Run} run */
    update(run) {
      const letters = ("c".repeat(run.first_open_shard) + run.shards).padEnd(run.shards_planned, "-");
      const each = Math.ceil(letters.length / MOST_CELLS);
      const unplaced = run.shards_failed - run.shards.split("f").length + 1;
      remark.textContent = [
        each > 1 && `A square is ${each} shards.`,
        unplaced > 0 && `${unplaced} of those shown as committed failed.`,
      ]
        .filter(Boolean)
        .join(" ");
      if (letters !== shown) grid.replaceChildren(...cells(letters, each));
      shown = letters;
    },
  };
}

/**
 * @param {string} letters
 * @param {number} each
 */
function* cells(letters, each) {
  for (let first = 0; first < letters.length; first += each) {
    const group = letters.slice(first, first + each);
    const state = [...STATES].find(([letter]) => group.includes(letter))?.[1];
    const which = group.length > 1 ? `Shards ${first} to ${first + group.length - 1}` : `Shard ${first}`;
    yield h("i", { class: `shard ${state}`, title: `${which}: ${state}` });
  }
}
