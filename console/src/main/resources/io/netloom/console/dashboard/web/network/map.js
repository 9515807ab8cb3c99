/** @import { Camera } from "./camera.js" */
/** @import { Network } from "./network.js" */
/** @import { Scene } from "./panel.js" */
/** @import { Discs } from "./placement.js" */
import { h } from "../dom.js";
import { FieldLayer } from "./field.js";
import { steer } from "./gestures.js";
import { drawGraph, drawMarks } from "./graph.js";
import { Labels } from "./labels.js";
import { nodeAt, Placement } from "./placement.js";

/** @typedef {Record<"hover" | "pick", (node: number | null) => void>} Pointing */

const ABOUT = "The network's queues, drops and link loads. Plus and minus zoom, the arrows pan, and 0 shows it whole.";

/** The picture of a network, as its camera sees it. */
export class NetworkMap {
  #canvas = h("canvas", { role: "img", tabindex: 0, "aria-label": ABOUT });
  #marks = h("canvas", { class: "marks", "aria-hidden": "true" });
  #resizing = new ResizeObserver(() => this.#resize());
  /** @type {Scene | undefined} */
  #scene;
  /** @type {{placement: Placement, field: FieldLayer, discs: Discs} | undefined} */
  #sized;
  #network;
  #camera;
  #labels;

  /**
   * @param {string} id
   * @param {Network} network
   * @param {Camera} camera
   * @param {Pointing} pointing
   */
  constructor(id, network, camera, pointing) {
    this.#network = network;
    this.#camera = camera;
    this.#labels = new Labels(network);
    this.#canvas.id = id;
    this.element = h("div", { class: "map" }, this.#canvas, this.#labels.element, this.#marks);
    /** @type {(x: number, y: number) => number | null} */
    const under = (x, y) => (this.#sized ? nodeAt(this.#sized.discs, x, y) : null);
    this.#canvas.onpointermove = (event) => event.buttons === 0 && pointing.hover(under(event.offsetX, event.offsetY));
    this.#canvas.onpointerleave = () => pointing.hover(null);
    steer(this.#canvas, camera, (x, y) => pointing.pick(under(x, y)));
    camera.watch(() => this.#look());
    this.#resizing.observe(this.#canvas);
  }

  /** @param {Scene} scene */
  show(scene) {
    const picks = scene.picked !== this.#scene?.picked;
    this.#scene = scene;
    if (picks) this.#look();
    else this.#paint();
  }

  /**
   * Brings the middle of these nodes into view.
   *
   * @param {number[]} nodes
   */
  reveal(nodes) {
    if (!this.#sized) return;
    const { x, y, width, height } = this.#sized.placement;
    const middle = (/** @type {number[]} */ at) => nodes.reduce((sum, node) => sum + at[node], 0) / nodes.length;
    this.#camera.reveal(middle(x) / width, middle(y) / height);
  }

  close() {
    this.#resizing.disconnect();
  }

  #resize() {
    const { clientWidth, clientHeight } = this.#canvas;
    if (clientWidth === 0) return;
    for (const canvas of [this.#canvas, this.#marks]) {
      canvas.width = Math.round(clientWidth * devicePixelRatio);
      canvas.height = Math.round(clientHeight * devicePixelRatio);
    }
    const placement = new Placement(this.#network, clientWidth, clientHeight);
    this.#sized = { placement, field: new FieldLayer(placement), discs: placement.seenBy(this.#camera) };
    this.#look();
  }

  #look() {
    if (!this.#sized) return;
    this.#sized.discs = this.#sized.placement.seenBy(this.#camera);
    this.#labels.show(this.#sized.discs, this.#sized.placement, this.#scene?.picked ?? null);
    this.element.classList.toggle("zoomed", this.#camera.zoom > 1);
    this.#paint();
  }

  #paint() {
    const [below, above] = [this.#canvas.getContext("2d"), this.#marks.getContext("2d")];
    if (!below || !above || !this.#scene || !this.#sized) return;
    const { placement, field, discs } = this.#sized;
    for (const context of [below, above]) {
      context.reset();
      context.scale(this.#canvas.width / placement.width, this.#canvas.height / placement.height);
    }
    if (this.#scene.potential) field.draw(below, this.#scene.potential.values, this.#camera);
    drawGraph(below, this.#network, discs, this.#scene);
    drawMarks(above, discs, this.#scene);
  }
}
