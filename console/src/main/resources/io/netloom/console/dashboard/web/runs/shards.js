/** @import { Run } from "../types.js" */
import { h } from "../dom.js";
import { isActive } from "./state.js";

const MOST_CELLS = 400;

/** By letter, the most pressing first: a cell that stands for several shards shows the first it has. */
const STATES = new Map([
  ["f", "failed"],
  ["e", "writing"],
  ["s", "simulating"],
  ["w", "waiting"],
  ["-", "planned"],
  ["u", "unfinished"],
  ["c", "committed"],
]);
const WHILE_ACTIVE = ["planned", "waiting", "simulating", "writing", "committed", "failed"];
const ONCE_ENDED = ["unfinished", "committed", "failed"];

/** A grid of a run's shards by state, with its legend. */
export function shardGrid() {
  const grid = h("div", { class: "shards", role: "img", "aria-label": "Shards by state" });
  const legend = h("div", { class: "legend" });
  let shown = "";
  return {
    element: h("div", { class: "stack" }, grid, legend),
    /** @param {Run} run */
    update(run) {
      const { letters, placed } = spell(run);
      const drawing = JSON.stringify([letters, placed, isActive(run)]);
      if (drawing === shown) return;
      shown = drawing;
      const each = Math.ceil(letters.length / MOST_CELLS);
      const states = isActive(run) ? WHILE_ACTIVE : run.state === "done" ? ["committed"] : ONCE_ENDED;
      grid.replaceChildren(...cells(letters, each, placed));
      legend.replaceChildren(
        ...states.map((state) => h("span", {}, h("i", { class: `shard ${state}` }), state)),
        ...(each > 1 ? [h("span", {}, `A square is ${each} shards.`)] : []),
        ...(placed ? [] : [h("span", {}, "The squares give how many shards, not which.")]),
      );
    },
  };
}

/**
 * A letter for each shard. A status spells out only some, and its counts are the truth: if the letters do not add up to
 * them, the shards are not `placed`, but grouped by state.
 *
 * @param {Run} run
 */
function spell(run) {
  const spelt = "c".repeat(run.first_open_shard) + run.shards;
  const number = (/** @type {string} */ letter) => spelt.split(letter).length - 1;
  const placed = number("c") === run.shards_committed && number("f") === run.shards_failed;
  const known = placed
    ? spelt
    : "c".repeat(run.shards_committed) + "f".repeat(run.shards_failed) + run.shards.replace(/[cf]/g, "");
  const letters = known.padEnd(run.shards_planned, "-");
  return { letters: isActive(run) ? letters : letters.replace(/[^cf]/g, "u"), placed };
}

/**
 * @param {string} letters
 * @param {number} each
 * @param {boolean} placed
 */
function* cells(letters, each, placed) {
  for (let first = 0; first < letters.length; first += each) {
    const group = letters.slice(first, first + each);
    const state = [...STATES].find(([letter]) => group.includes(letter))?.[1];
    const which = group.length > 1 ? `Shards ${first} to ${first + group.length - 1}` : `Shard ${first}`;
    yield h("i", { class: `shard ${state}`, title: placed ? `${which}: ${state}` : `${state}` });
  }
}
