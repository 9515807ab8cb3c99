/** @import { Episode } from "../types.js" */

/** Where an episode's nodes fall on a canvas of one size, in CSS pixels, and how large they can be drawn. */
export class Placement {
  /**
   * @param {Episode} episode
   * @param {number} width
   * @param {number} height
   */
  constructor(episode, width, height) {
    this.width = width;
    this.height = height;
    /** The distance between nodes, were they spread evenly. */
    this.spacing = Math.sqrt((width * height) / episode.node_x.length);
    this.radius = Math.max(1.5, Math.min(13, 0.15 * this.spacing));
    const margin = this.radius + 10;
    this.x = stretch(episode.node_x, margin, width - margin);
    // Stored positions have north at the top, as maps do.
    this.y = stretch(episode.node_y, height - margin, margin);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  nodeAt(x, y) {
    const distances = this.x.map((nodeX, node) => Math.hypot(nodeX - x, this.y[node] - y));
    const nearest = Math.min(...distances);
    return nearest <= this.radius + 8 ? distances.indexOf(nearest) : null;
  }
}

/**
 * @param {number[]} values
 * @param {number} from
 * @param {number} to
 */
function stretch(values, from, to) {
  const least = Math.min(...values);
  const span = Math.max(...values) - least;
  return values.map((value) => from + (to - from) * (span > 0 ? (value - least) / span : 0.5));
}
