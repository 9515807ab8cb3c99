/** @import { Camera } from "./camera.js" */
/** @import { Placement } from "./placement.js" */
import { palette } from "../palette.js";

const CELL = 4;
const NEIGHBOURS = 6;

/**
 * The potential as a relief under the graph. Each cell blends its nearest nodes, and fades out where there are none.
 * Height is a node's rank, since the sink lies so far below the rest that a linear scale would show little else.
 */
export class FieldLayer {
  #image = document.createElement("canvas");
  /** @type {{nodes: Int16Array, weights: Float32Array} | undefined} */
  #blend;
  #painted = "";
  #placement;

  /** @param {Placement} placement */
  constructor(placement) {
    this.#placement = placement;
    this.#image.width = Math.ceil(placement.width / CELL);
    this.#image.height = Math.ceil(placement.height / CELL);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {(number | null)[]} potential by node; null where the sink cannot be reached
   * @param {Camera} camera
   */
  draw(context, potential, { zoom, left, top }) {
    const key = potential.join();
    if (key !== this.#painted) this.#paint(ranks(potential));
    this.#painted = key;
    const { width, height } = this.#placement;
    const image = this.#image;
    context.drawImage(
      image,
      -zoom * left * width,
      -zoom * top * height,
      zoom * image.width * CELL,
      zoom * image.height * CELL,
    );
  }

  /** @param {number[]} heights from 0 to 1, or NaN */
  #paint(heights) {
    this.#blend ??= this.#weigh();
    const { nodes, weights } = this.#blend;
    const ramp = palette().field.map((hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)));
    const pixels = new ImageData(this.#image.width, this.#image.height);
    for (let cell = 0; cell < pixels.width * pixels.height; cell++) {
      let sum = 0;
      let total = 0;
      for (let i = cell * NEIGHBOURS; i < (cell + 1) * NEIGHBOURS; i++) {
        if (Number.isNaN(heights[nodes[i]])) continue;
        sum += weights[i] * heights[nodes[i]];
        total += weights[i];
      }
      if (total === 0) continue;
      const height = (sum / total) * (ramp.length - 1);
      const [below, above] = [ramp[Math.floor(height)], ramp[Math.min(ramp.length - 1, Math.ceil(height))]];
      for (let c = 0; c < 3; c++) pixels.data[4 * cell + c] = below[c] + (height % 1) * (above[c] - below[c]);
      pixels.data[4 * cell + 3] = 255 * Math.min(1, 4 * total);
    }
    this.#image.getContext("2d")?.putImageData(pixels, 0, 0);
  }

  #weigh() {
    const { x, y, spacing } = this.#placement;
    const { width, height } = this.#image;
    const nodes = new Int16Array(width * height * NEIGHBOURS);
    const weights = new Float32Array(nodes.length);
    const spread = 0.45 * spacing;
    const reach = Math.ceil((3 * spread) / CELL);
    x.forEach((nodeX, node) => {
      const [column, row] = [Math.round(nodeX / CELL), Math.round(y[node] / CELL)];
      for (let r = Math.max(0, row - reach); r < Math.min(height, row + reach); r++) {
        for (let c = Math.max(0, column - reach); c < Math.min(width, column + reach); c++) {
          const weight = Math.exp(-(((c * CELL - nodeX) ** 2 + (r * CELL - y[node]) ** 2) / spread ** 2));
          const first = (r * width + c) * NEIGHBOURS;
          let lightest = first;
          for (let i = first + 1; i < first + NEIGHBOURS; i++) if (weights[i] < weights[lightest]) lightest = i;
          if (weight > weights[lightest]) [nodes[lightest], weights[lightest]] = [node, weight];
        }
      }
    });
    return { nodes, weights };
  }
}

/** @param {(number | null)[]} values */
function ranks(values) {
  const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
  const rank = new Map(sorted.map((value, i) => [value, i / Math.max(1, sorted.length - 1)]));
  return values.map((value) => (value === null ? Number.NaN : (rank.get(value) ?? Number.NaN)));
}
