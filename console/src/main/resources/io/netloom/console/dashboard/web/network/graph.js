/** @import { Network } from "./network.js" */
/** @import { Scene } from "./panel.js" */
/** @import { Placement } from "./placement.js" */
import { palette, shade } from "../palette.js";
import { circle, cross, diamond, triangle } from "./marks.js";

const SMALLEST_LABELLED_RADIUS = 9;

/**
 * Draws one step. Shapes of one colour share a path, so a frame takes a few dozen strokes however large the graph.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Network} network
 * @param {Placement} placement
 * @param {Scene} scene
 * @param {number | null} sink
 */
export function drawGraph(context, network, placement, scene, sink) {
  const colours = palette();
  const { x, y, radius } = placement;
  const { episode } = network;
  const { frame, conditions } = scene;
  const weight = Math.max(0.6, radius / 7);

  /** @type {(path: Path2D, colour: string, width: number, dash?: number[]) => void} */
  const stroke = (path, colour, width, dash = []) => {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke(path);
  };
  /** @type {(path: Path2D, colour: string) => void} */
  const fill = (path, colour) => {
    context.fillStyle = colour;
    context.fill(path);
  };

  // Each half of an edge shows the load that leaves the node at its end.
  const halves = colours.load.map(() => new Path2D());
  const dead = new Path2D();
  episode.edge_u.forEach((u, edge) => {
    const v = episode.edge_v[edge];
    const capacity = conditions.capacity[edge];
    for (const [back, load] of network.loads(edge, frame, capacity).entries()) {
      const from = back ? v : u;
      const path = capacity > 0 ? halves[shade(load, colours.load)] : dead;
      path.moveTo(x[from], y[from]);
      path.lineTo((x[u] + x[v]) / 2, (y[u] + y[v]) / 2);
    }
  });
  for (const [i, path] of halves.entries()) stroke(path, colours.load[i], weight * (0.8 + 0.1 * i * i));
  stroke(dead, colours.failure, Math.max(0.8, 0.7 * weight), [3, 4]);

  const discs = colours.queue.map(() => new Path2D());
  const drops = new Path2D();
  const shades = frame.queue_depth.map((queue, node) => shade(queue / network.buffer[node], colours.queue));
  shades.forEach((index, node) => {
    circle(discs[index], x[node], y[node], radius);
    if (frame.node_dropped[node] > 0) circle(drops, x[node], y[node], radius + 2 + weight);
  });
  discs.forEach((path, i) => {
    stroke(path, colours.outline, 2 * Math.min(1, weight));
    fill(path, colours.queue[i]);
  });
  stroke(drops, colours.drop, 1.2 + weight);

  if (radius >= SMALLEST_LABELLED_RADIUS) {
    context.font = `600 ${Math.round(0.85 * radius)}px ${getComputedStyle(context.canvas).fontFamily}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (const node of legible(frame.queue_depth, shades, placement)) {
      context.fillStyle = shades[node] >= colours.firstStrongQueue ? colours.card : colours.text;
      context.fillText(`${frame.queue_depth[node]}`, x[node], y[node] + 0.5, 1.8 * radius);
    }
  }

  const crosses = new Path2D();
  const triangles = new Path2D();
  const size = Math.max(3.5, 0.45 * radius);
  for (const event of conditions.events) {
    const [u, v] = event.node >= 0 ? [event.node, event.node] : [event.edge_u, event.edge_v];
    const [midX, midY] = [(x[u] + x[v]) / 2, (y[u] + y[v]) / 2];
    if (event.factor > 0) triangle(triangles, midX, midY, size);
    else cross(crosses, midX, midY, u === v ? 1.5 * size : size);
  }
  context.lineCap = "round";
  stroke(triangles, colours.card, 3);
  fill(triangles, colours.failure);
  stroke(crosses, colours.card, 4 + weight);
  stroke(crosses, colours.failure, 1.2 + 0.7 * weight);

  const rings = new Path2D();
  if (sink !== null) diamond(rings, x[sink], y[sink], 1.42 * radius + 5);
  if (scene.node !== null) circle(rings, x[scene.node], y[scene.node], radius + 7);
  stroke(rings, colours.text, 1.5);
}

/**
 * The nodes whose queue can be written on them: those that have one, and that no fuller node is drawn over.
 *
 * @param {number[]} queues
 * @param {number[]} shades
 * @param {Placement} placement
 */
function legible(queues, shades, { x, y, radius }) {
  const fullestFirst = [...queues.keys()].filter((node) => queues[node] > 0).sort((a, b) => shades[b] - shades[a]);
  return fullestFirst.filter((node, i) =>
    fullestFirst.slice(0, i).every((over) => Math.hypot(x[over] - x[node], y[over] - y[node]) > 1.6 * radius),
  );
}
