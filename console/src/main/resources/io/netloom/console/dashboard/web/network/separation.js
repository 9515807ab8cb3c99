/** @import { Box } from "./grid.js" */
import { around, Grid } from "./grid.js";

/**
 * Nodes' centres, and the radius that each keeps clear of every other's.
 *
 * @typedef {{x: number[], y: number[], room: number[]}} Spots
 */

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Pushing is for looks, so it stops after this many rounds, or once it has compared this many pairs. */
const MOST_ROUNDS = 150;
const MOST_PAIRS = 2e6;

/**
 * Moves nodes until each has its room, and no further, so that a map keeps its shape. Their rooms together must cover
 * less than a quarter of the bounds, which leaves a free place for any node. The same input gives the same places.
 *
 * @param {Spots} spots
 * @param {Box} bounds for the centres
 */
export function separate(spots, bounds) {
  const cell = 2 * Math.max(...spots.room);
  for (let round = 0, pairs = 0; round < MOST_ROUNDS && pairs < MOST_PAIRS; round++) {
    const { compared, moved } = push(spots, bounds, cell);
    if (!moved) return;
    pairs += compared;
  }
  settle(spots, bounds, cell);
}

/**
 * The share of the nodes that are too close to another.
 *
 * @param {Spots} spots
 */
export function crowding({ x, y, room }) {
  const cell = 2 * Math.max(...room);
  /** @type {Grid<number>} */
  const all = new Grid(cell);
  for (const node of x.keys()) all.add(around(x[node], y[node], 0), node);
  const crowded = [...x.keys()].filter((node) =>
    all
      .near(around(x[node], y[node], cell))
      .some((other) => other !== node && Math.hypot(x[node] - x[other], y[node] - y[other]) < room[node] + room[other]),
  );
  return crowded.length / x.length;
}

/**
 * Parts each two nodes that are too close, by a little more than they need, so that a crowd comes to rest.
 *
 * @param {Spots} spots
 * @param {Box} bounds
 * @param {number} cell
 */
function push({ x, y, room }, bounds, cell) {
  /** @type {Grid<number>} */
  const earlier = new Grid(cell);
  let compared = 0;
  let moved = false;
  /** @type {(node: number, angle: number, distance: number) => void} */
  const move = (node, angle, distance) => {
    x[node] = Math.max(bounds.left, Math.min(bounds.right, x[node] + distance * Math.cos(angle)));
    y[node] = Math.max(bounds.top, Math.min(bounds.bottom, y[node] + distance * Math.sin(angle)));
  };
  for (const node of x.keys()) {
    for (const other of earlier.near(around(x[node], y[node], cell))) {
      const [dx, dy] = [x[node] - x[other], y[node] - y[other]];
      const lack = room[node] + room[other] - Math.hypot(dx, dy);
      compared++;
      if (lack <= 0) continue;
      const angle = dx === 0 && dy === 0 ? node * GOLDEN_ANGLE : Math.atan2(dy, dx);
      move(node, angle, lack / 2 + 0.01 * cell);
      move(other, angle + Math.PI, lack / 2 + 0.01 * cell);
      moved = true;
    }
    earlier.add(around(x[node], y[node], 0), node);
  }
  return { compared, moved };
}

/**
 * Leaves the nodes that have room where they are, and puts each other on the nearest free point of a fine lattice.
 *
 * @param {Spots} spots
 * @param {Box} bounds
 * @param {number} cell
 */
function settle({ x, y, room }, { left, top, right, bottom }, cell) {
  const pitch = cell / 2;
  const [columns, rows] = [Math.floor((right - left) / pitch) + 1, Math.floor((bottom - top) / pitch) + 1];
  const pointX = Float64Array.from({ length: columns * rows }, (_, i) => left + (i % columns) * pitch);
  const pointY = Float64Array.from({ length: columns * rows }, (_, i) => top + Math.floor(i / columns) * pitch);
  /** @type {Grid<number>} */
  const points = new Grid(cell);
  const taken = new Uint8Array(columns * rows);
  for (const point of taken.keys()) points.add(around(pointX[point], pointY[point], 0), point);
  /** @type {Grid<number>} */
  const settled = new Grid(cell);

  /** @param {number} node */
  function moveToFreePoint(node) {
    const [fromX, fromY] = [x[node], y[node]];
    for (let point = 0, least = Infinity; point < taken.length; point++) {
      const distance = taken[point] ? Infinity : (pointX[point] - fromX) ** 2 + (pointY[point] - fromY) ** 2;
      if (distance < least) [least, x[node], y[node]] = [distance, pointX[point], pointY[point]];
    }
  }

  for (const node of x.keys()) {
    const isClear = (/** @type {number} */ other) =>
      Math.hypot(x[node] - x[other], y[node] - y[other]) >= room[node] + room[other];
    if (!settled.near(around(x[node], y[node], cell)).every(isClear)) moveToFreePoint(node);
    settled.add(around(x[node], y[node], 0), node);
    for (const point of points.near(around(x[node], y[node], cell))) {
      if (Math.hypot(x[node] - pointX[point], y[node] - pointY[point]) < room[node] + pitch) taken[point] = 1;
    }
  }
}
