/** @import { Frame, TopologyEvent } from "../types.js" */
/** @import { Conditions, Network } from "./network.js" */
/** @import { Scene } from "./panel.js" */
/** @import { Discs } from "./placement.js" */
import { palette, shade } from "../palette.js";
import { RING } from "./labels.js";
import { circle, cross, diamond, triangle } from "./marks.js";

/** @typedef {CanvasRenderingContext2D} Context */

const SMALLEST_NUMBERED_RADIUS = 9.5;

/**
 * Draws one step, or without its frame the bare graph. Shapes of one colour share a path, so a frame takes a few dozen
 * strokes however large the graph.
 *
 * @param {Context} context
 * @param {Network} network
 * @param {Discs} discs
 * @param {Scene} scene
 */
export function drawGraph(context, network, discs, { frame, conditions }) {
  drawLinks(context, network, discs, frame, conditions);
  drawNodes(context, network, discs, frame);
}

/**
 * Draws what no label may hide: the events, the sink and the rings around chosen nodes.
 *
 * @param {Context} context
 * @param {Discs} discs
 * @param {Scene} scene
 */
export function drawMarks(context, discs, { conditions, potential, node, picked }) {
  const { x, y, radius } = discs;
  drawEvents(context, discs, conditions.events);
  const rings = new Path2D();
  if (potential) diamond(rings, x[potential.sink], y[potential.sink], 1.42 * radius[potential.sink] + 5);
  for (const each of new Set([node, picked])) {
    if (each !== null) circle(rings, x[each], y[each], radius[each] + RING - 1);
  }
  stroke(context, rings, palette().text, 1.5);
}

/**
 * Each half of an edge shows the load that leaves the node at its end.
 *
 * @param {Context} context
 * @param {Network} network
 * @param {Discs} discs
 * @param {Frame | null} frame
 * @param {Conditions} conditions
 */
function drawLinks(context, network, { x, y, weight }, frame, conditions) {
  const colours = palette();
  const { edge_u, edge_v } = network.episode;
  const halves = colours.load.map(() => new Path2D());
  const dead = new Path2D();
  edge_u.forEach((u, edge) => {
    const v = edge_v[edge];
    const capacity = conditions.capacity[edge];
    for (const [back, load] of (frame ? network.loads(edge, frame, capacity) : [0, 0]).entries()) {
      const from = back ? v : u;
      const path = capacity > 0 ? halves[shade(load, colours.load)] : dead;
      path.moveTo(x[from], y[from]);
      path.lineTo((x[u] + x[v]) / 2, (y[u] + y[v]) / 2);
    }
  });
  for (const [i, path] of halves.entries()) stroke(context, path, colours.load[i], weight * (1 + 0.07 * i * i));
  stroke(context, dead, colours.failure, Math.max(0.8, 0.7 * weight), [3, 4]);
}

/**
 * @param {Context} context
 * @param {Network} network
 * @param {Discs} discs
 * @param {Frame | null} frame
 */
function drawNodes(context, { buffer }, { x, y, radius, weight }, frame) {
  const colours = palette();
  const queues = frame?.queue_depth ?? x.map(() => 0);
  const shades = queues.map((queue, node) => shade(queue / buffer[node], colours.queue));
  const byShade = colours.queue.map(() => new Path2D());
  const drops = new Path2D();
  shades.forEach((index, node) => {
    circle(byShade[index], x[node], y[node], radius[node]);
    if (frame?.node_dropped[node]) circle(drops, x[node], y[node], radius[node] + 1 + weight);
  });
  const outline = Math.min(2, 0.8 * Math.min(...radius));
  byShade.forEach((path, i) => {
    stroke(context, path, colours.outline, outline);
    fill(context, path, colours.queue[i]);
  });
  stroke(context, drops, colours.drop, 1.2 + weight);

  context.font = `600 10px ${getComputedStyle(context.canvas).fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  queues.forEach((queue, node) => {
    if (queue === 0 || radius[node] < SMALLEST_NUMBERED_RADIUS) return;
    context.fillStyle = shades[node] >= colours.firstStrongQueue ? colours.card : colours.text;
    const text = queue < 1000 ? `${queue}` : `${Math.round(queue / 1000)}k`;
    context.fillText(text, x[node], y[node] + 0.5, 1.75 * radius[node]);
  });
}

/**
 * @param {Context} context
 * @param {Discs} discs
 * @param {TopologyEvent[]} events
 */
function drawEvents(context, discs, events) {
  const { x, y, radius, weight } = discs;
  const colours = palette();
  const crosses = new Path2D();
  const triangles = new Path2D();
  const size = Math.max(3, 3.4 * weight);
  for (const event of events) {
    const { node, edge_u: u, edge_v: v } = event;
    const at = node >= 0 ? { x: x[node], y: y[node] } : clearPoint(discs, u, v, size);
    if (event.factor > 0) triangle(triangles, at.x, at.y, size);
    else cross(crosses, at.x, at.y, node >= 0 ? Math.max(size, 0.7 * radius[node]) : size);
  }
  context.lineCap = "round";
  stroke(context, triangles, colours.card, 3);
  fill(context, triangles, colours.failure);
  stroke(context, crosses, colours.card, 3.5 + weight);
  stroke(context, crosses, colours.failure, 1.2 + 0.7 * weight);
}

/**
 * A point near the middle of a link where a mark is on no node, which would seem to have failed itself.
 *
 * @param {Discs} discs
 * @param {number} u
 * @param {number} v
 * @param {number} size
 */
function clearPoint({ x, y, radius }, u, v, size) {
  const points = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74].map((share) => ({
    x: x[u] + share * (x[v] - x[u]),
    y: y[u] + share * (y[v] - y[u]),
  }));
  const isClear = (/** @type {{x: number, y: number}} */ point) =>
    radius.every((reach, node) => (x[node] - point.x) ** 2 + (y[node] - point.y) ** 2 > (reach + size) ** 2);
  return points.find(isClear) ?? points[0];
}

/** @type {(context: Context, path: Path2D, colour: string, width: number, dash?: number[]) => void} */
function stroke(context, path, colour, width, dash = []) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dash);
  context.stroke(path);
}

/** @type {(context: Context, path: Path2D, colour: string) => void} */
function fill(context, path, colour) {
  context.fillStyle = colour;
  context.fill(path);
}
