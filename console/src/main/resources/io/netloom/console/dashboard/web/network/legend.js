/** @import { Mark } from "./marks.js" */
import { h, svg } from "../dom.js";
import { palette } from "../palette.js";
import { circle, cross, diamond, triangle } from "./marks.js";

/** @param {boolean} withField */
export function graphLegend(withField) {
  const colours = palette();
  const field = [
    h("span", {}, "Potential: low", ramp(colours.field), "high"),
    h("span", {}, symbol(diamond, colours.text), "sink"),
  ];
  return [
    h("span", {}, "Queue: empty", ramp(colours.queue), "full"),
    h("span", {}, "Load leaving each end: idle", ramp(colours.load), "full"),
    h("span", {}, symbol(circle, colours.drop), "dropping"),
    h("span", {}, symbol(cross, colours.failure), "failed"),
    h("span", {}, symbol(triangle, colours.failure, true), "degraded"),
    ...(withField ? field : []),
  ];
}

/** @param {string[]} colours */
function ramp(colours) {
  const steps = colours.map((fill, i) => svg("rect", { x: 11 * i, width: 11, height: 10, fill }));
  return svg("svg", { class: "ramp", width: 11 * colours.length, height: 10, "aria-hidden": "true" }, ...steps);
}

/**
 * @param {Mark} mark
 * @param {string} colour
 */
function symbol(mark, colour, filled = false) {
  const canvas = h("canvas", { class: "symbol", width: 28, height: 28 });
  const context = canvas.getContext("2d");
  if (context) {
    const path = new Path2D();
    mark(path, 14, 14, 10);
    Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: 4 });
    if (filled) context.fill(path);
    else context.stroke(path);
  }
  return canvas;
}
