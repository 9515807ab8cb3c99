/** @import { Camera } from "./camera.js" */
/** @import { Network } from "./network.js" */
import { asStored } from "./geography.js";
import { inTiers } from "./tiers.js";

/**
 * The nodes as a camera sees them, in CSS pixels of the canvas. `weight` scales the widths of lines.
 *
 * @typedef {{x: number[], y: number[], radius: number[], weight: number}} Discs
 */

const LARGEST_RADIUS = 12;
const LARGEST_HOST = 10;

/** The share of its room that a node's disc takes. The rest is for its outline and its links. */
const FILL = 0.52;

/** Where an episode's nodes fall on a canvas of one size, in CSS pixels. No two overlap, at any zoom. */
export class Placement {
  #largest;
  #room;

  /**
   * @param {Network} network
   * @param {number} width
   * @param {number} height
   */
  constructor(network, width, height) {
    this.width = width;
    this.height = height;
    const bounds = { left: 24, top: 30, right: Math.max(48, width - 24), bottom: Math.max(60, height - 30) };
    /** The distance between nodes, were they spread evenly. */
    this.spacing = Math.sqrt(((bounds.right - bounds.left) * (bounds.bottom - bounds.top)) / network.nodes);
    const mostRoom = LARGEST_RADIUS / FILL;
    const spots =
      network.tiers.length > 0
        ? inTiers(network, bounds, mostRoom)
        : asStored(network, bounds, Math.min(mostRoom, 0.275 * this.spacing));
    this.x = spots.x;
    this.y = spots.y;
    this.#room = spots.room;
    this.#largest = spots.x.map((_, node) => (network.isHost(node) ? LARGEST_HOST : LARGEST_RADIUS));
  }

  /**
   * Discs grow more slowly than the distances between them, which makes way for their labels.
   *
   * @param {Camera} camera
   * @returns {Discs}
   */
  seenBy(camera) {
    const { zoom } = camera;
    const radius = this.#room.map((room, node) => Math.min(this.#largest[node], FILL * room * zoom ** 0.6));
    return {
      x: this.x.map((x) => this.width * zoom * (x / this.width - camera.left)),
      y: this.y.map((y) => this.height * zoom * (y / this.height - camera.top)),
      radius,
      weight: Math.max(0.5, Math.sqrt(radius.reduce((sum, each) => sum + each) / radius.length / 6)),
    };
  }
}

/**
 * @param {Discs} discs
 * @param {number} x
 * @param {number} y
 */
export function nodeAt(discs, x, y) {
  const gaps = discs.x.map((nodeX, node) => Math.hypot(nodeX - x, discs.y[node] - y) - discs.radius[node]);
  const least = Math.min(...gaps);
  return least <= 8 ? gaps.indexOf(least) : null;
}
