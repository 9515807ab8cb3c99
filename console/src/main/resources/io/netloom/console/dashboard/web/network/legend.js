/** @import { Episode } from "../types.js" */
/** @import { Mark } from "./marks.js" */
import { h, svg } from "../dom.js";
import { palette, routerStyle } from "../palette.js";
import { circle, cross, diamond, triangle } from "./marks.js";

/**
 * @param {Episode} episode
 * @param {boolean} withField
 */
export function graphLegend({ packets, events }, withField) {
  const inBytes = packets?.node_buffer_bits.some((bits) => bits > 0);
  const colours = palette();
  const field = [
    h("span", {}, "Potential: low", ramp(colours.field), "high"),
    h("span", {}, symbol(diamond, colours.text), "sink"),
  ];
  return [
    h("span", {}, "Queue: empty", ramp(colours.queue), inBytes ? "full, at the mean packet size" : "full"),
    h("span", {}, "Load leaving each end: idle", ramp(colours.load), "full"),
    h("span", {}, symbol(circle, colours.drop), "dropping"),
    h("span", {}, symbol(cross, colours.failure), events.length > 0 && bar("failed"), "failed"),
    h("span", {}, symbol(triangle, colours.failure, true), events.length > 0 && bar("degraded"), "degraded"),
    ...(withField ? field : []),
  ];
}

/**
 * A piece of the router's line in the charts.
 *
 * @param {string} router
 * @param {string[]} routers all of the dataset's
 */
export function routerKey(router, routers) {
  const { colour, dash } = routerStyle(router, routers);
  const line = svg("path", { d: "M0 4H26", stroke: colour, "stroke-width": 2.5, "stroke-dasharray": dash.join(" ") });
  return svg("svg", { width: 26, height: 8, "aria-hidden": "true" }, line);
}

/** @param {string} kind */
function bar(kind) {
  return svg("svg", { width: 16, height: 4, "aria-hidden": "true" }, svg("path", { class: kind, d: "M0 0H16V4H0z" }));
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
