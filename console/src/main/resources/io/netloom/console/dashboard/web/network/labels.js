/** @import { Box } from "./grid.js" */
/** @import { Network } from "./network.js" */
/** @import { Discs } from "./placement.js" */
import { svg } from "../dom.js";
import { around, Grid } from "./grid.js";

const FONT_SIZE = 11;
const HEIGHT = 12;
const LONGEST = 24;

/** What a label keeps clear at each side, so that two are never read as one. */
const PADDING = 2;

/** How far a label stays from other nodes than its own, so that it is plain whose it is. */
const ALOOF = 5;
const CELL = 40;

/** How far the ring around the picked node reaches beyond its disc. */
export const RING = 6;

/** To the right and down: below a node, above it, at each side, and then at its corners. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

const ruler = document.createElement("canvas").getContext("2d");

/** The nodes' names over a map: as many as fit without touching a node or each other, the best-connected first. */
export class Labels {
  element = svg("svg", { class: "labels", "font-size": FONT_SIZE, "aria-hidden": "true" });
  /** @type {number[]} */
  #widths = [];
  #texts;
  #neighbours;
  #order;
  #sides;

  /** @param {Network} network */
  constructor(network) {
    this.#texts = network.names.labels.map((label) => {
      const letters = [...label];
      return letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join("")}…` : label;
    });
    // Beside a node in a row, a label could as well be the next one's.
    this.#sides = network.tiers.length > 0 ? SIDES.filter(([right]) => right === 0) : SIDES;
    this.#neighbours = this.#texts.map((_, node) => network.neighbours(node));
    this.#order = [...this.#texts.keys()].sort((a, b) => this.#neighbours[b].length - this.#neighbours[a].length);
  }

  /**
   * @param {Discs} discs
   * @param {{width: number, height: number}} size
   * @param {number | null} picked gets its label whatever that covers
   */
  show({ x, y, radius }, { width, height }, picked) {
    const inside = (/** @type {Box} */ box) =>
      box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
    const others = this.#order.filter((node) => node !== picked);
    const nodes = [...(picked === null ? [] : [picked]), ...others].filter((node) =>
      inside(around(x[node], y[node], 0)),
    );
    const reach = (/** @type {number} */ node) => radius[node] + (node === picked ? RING : 0);
    /** @type {Grid<number>} */
    const discs = new Grid(CELL);
    /** @type {Grid<Box>} */
    const labels = new Grid(CELL);
    for (const node of nodes) discs.add(around(x[node], y[node], reach(node) + ALOOF), node);
    const texts = nodes.flatMap((node) => {
      const wide = this.#width(node) * (node === picked ? 1.15 : 1) + 2 * PADDING;
      const links = this.#neighbours[node].map((other) => Math.atan2(y[other] - y[node], x[other] - x[node]));
      const places = beside(x[node], y[node], reach(node) + 2, wide, this.#sides, links).filter(inside);
      const isFree = (/** @type {Box} */ box) =>
        discs.near(box).every((other) => other === node || distance(box, x[other], y[other]) >= reach(other) + ALOOF) &&
        !labels.near(box).some((other) => meet(box, other));
      const box = places.find(isFree) ?? (node === picked ? places[0] : undefined);
      if (!box) return [];
      labels.add(box, box);
      const at = { x: (box.left + box.right) / 2, y: box.bottom - 2, class: node === picked ? "picked" : "" };
      const backing = { x: box.left + 1, y: box.top, width: wide - 2, height: HEIGHT, rx: 3 };
      return [svg("rect", backing), svg("text", at, this.#texts[node])];
    });
    this.element.replaceChildren(...texts);
  }

  /** @param {number} node */
  #width(node) {
    if (this.#widths[node] === undefined && ruler) {
      ruler.font = `${FONT_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
      this.#widths[node] = ruler.measureText(this.#texts[node]).width;
    }
    return this.#widths[node];
  }
}

/**
 * The places for a label around its node, those that the fewest links cross first.
 *
 * @param {number} x
 * @param {number} y
 * @param {number} reach
 * @param {number} width
 * @param {number[][]} sides
 * @param {number[]} links their directions
 * @returns {Box[]}
 */
function beside(x, y, reach, width, sides, links) {
  const places = sides.map(([right, down]) => {
    const away = reach / Math.hypot(right, down);
    const [left, top] = [x + right * away + ((right - 1) * width) / 2, y + down * away + ((down - 1) * HEIGHT) / 2];
    const direction = Math.atan2(down, right);
    const crossed = links.filter((link) => Math.cos(link - direction) > (right === 0 ? 0.5 : 0.9)).length;
    return { left, top, right: left + width, bottom: top + HEIGHT, crossed };
  });
  return places.sort((a, b) => a.crossed - b.crossed);
}

/** @type {(box: Box, x: number, y: number) => number} */
const distance = (box, x, y) =>
  Math.hypot(Math.max(0, box.left - x, x - box.right), Math.max(0, box.top - y, y - box.bottom));

/** @type {(a: Box, b: Box) => boolean} */
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
