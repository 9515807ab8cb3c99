/** @import { Interval } from "../types.js" */
import { h, svg } from "../dom.js";

/**
 * A difference as a dot on its interval, beside the line of no difference.
 *
 * @param {Interval | null} interval
 * @param {{least: number, most: number}} range
 */
export function whisker(interval, { least, most }) {
  const at = (/** @type {number} */ value) => `${most > least ? 5 + (90 * (value - least)) / (most - least) : 50}%`;
  const zero = svg("line", { class: "zero", x1: at(0), x2: at(0), y1: 0, y2: "100%" });
  const picture = svg("svg", { class: `whisker ${verdict(interval)}`, "aria-hidden": "true" }, zero);
  if (interval && interval.mean !== null) {
    const { mean, low, high } = interval;
    picture.append(
      svg("line", { class: "bar", x1: at(low ?? mean), x2: at(high ?? mean), y1: "50%", y2: "50%" }),
      svg("circle", { cx: at(mean), cy: "50%", r: 4.5 }),
    );
  }
  return picture;
}

export function whiskerLegend() {
  const meanings = {
    better: "lower than the baseline",
    worse: "higher",
    unclear: "not clearly either",
  };
  const keys = Object.entries(meanings).map(([kind, meaning]) =>
    h(
      "span",
      {},
      svg("svg", { class: `key ${kind}`, width: 12, height: 12 }, svg("circle", { cx: 6, cy: 6, r: 4.5 })),
      meaning,
    ),
  );
  return h("div", { class: "legend" }, ...keys);
}

/** @param {Interval | null} interval */
function verdict(interval) {
  if ((interval?.high ?? 0) < 0) return "better";
  return (interval?.low ?? 0) > 0 ? "worse" : "unclear";
}
