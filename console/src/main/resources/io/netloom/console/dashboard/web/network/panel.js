/** @import { Field, Frame } from "../types.js" */
/** @import { Conditions, Network } from "./network.js" */
import { figures, h } from "../dom.js";
import { count, decimal, megabits, milliseconds } from "../format.js";
import { FieldLayer } from "./field.js";
import { drawGraph } from "./graph.js";
import { Placement } from "./placement.js";

/**
 * @typedef {object} Scene
 * @property {Frame} frame
 * @property {Field | null} field the last one logged at or before the frame's step
 * @property {Conditions} conditions
 * @property {number | null} node the one to describe; null for the fullest
 * @property {number | null} flow whose field to show
 */

/** The network under one router: its picture, its totals, and one node's numbers. */
export class Panel {
  #canvas = h("canvas", { role: "img", "aria-label": "The network's queues, drops and link loads" });
  #totals = h("dl", { class: "figures" });
  #readout = h("p", { class: "readout" });
  #resizing = new ResizeObserver(() => this.#resize());
  /** @type {Scene | undefined} */
  #scene;
  /** @type {{placement: Placement, field: FieldLayer} | undefined} */
  #sized;
  #network;

  /**
   * @param {Network} network
   * @param {HTMLElement} title
   * @param {Record<"hover" | "pick", (node: number | null) => void>} pointer
   */
  constructor(network, title, pointer) {
    this.#network = network;
    const header = h("header", { class: "row" }, title, this.#totals);
    this.element = h("div", { class: "panel" }, header, this.#canvas, this.#readout);
    const under = (/** @type {MouseEvent} */ event) =>
      this.#sized?.placement.nodeAt(event.offsetX, event.offsetY) ?? null;
    this.#canvas.onpointermove = (event) => pointer.hover(under(event));
    this.#canvas.onpointerleave = () => pointer.hover(null);
    this.#canvas.onclick = (event) => pointer.pick(under(event));
    this.#resizing.observe(this.#canvas);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const { frame } = scene;
    const totals = { Delivered: count(frame.delivered), Dropped: count(frame.dropped), Queued: count(frame.queued) };
    const { packets } = this.#network.episode;
    const inUnits =
      packets && frame.bits
        ? { Delivered: megabits(frame.bits.delivered / packets.step_s), Delay: milliseconds(frame.mean_delay) }
        : { Delay: decimal(frame.mean_delay, 1) };
    this.#totals.replaceChildren(...figures({ ...totals, ...inUnits }));
    this.#describe(scene);
    this.#paint();
  }

  close() {
    this.#resizing.disconnect();
  }

  #resize() {
    const { clientWidth, clientHeight } = this.#canvas;
    if (clientWidth === 0) return;
    this.#canvas.width = Math.round(clientWidth * devicePixelRatio);
    this.#canvas.height = Math.round(clientHeight * devicePixelRatio);
    const placement = new Placement(this.#network.episode, clientWidth, clientHeight);
    this.#sized = { placement, field: new FieldLayer(placement) };
    this.#paint();
  }

  #paint() {
    const context = this.#canvas.getContext("2d");
    if (!context || !this.#scene || !this.#sized) return;
    const { placement, field } = this.#sized;
    const potential = this.#potential(this.#scene);
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    if (potential) field.draw(context, potential);
    const sink = potential && this.#scene.flow !== null ? this.#network.episode.flow_sink[this.#scene.flow] : null;
    drawGraph(context, this.#network, placement, this.#scene, sink);
  }

  /** @param {Scene} scene */
  #potential({ field, flow }) {
    const { nodes } = this.#network;
    return field && flow !== null ? field.potential.slice(flow * nodes, (flow + 1) * nodes) : null;
  }

  /** @param {Scene} scene */
  #describe(scene) {
    const { buffer } = this.#network;
    const { queue_depth: queue, node_dropped: dropped } = scene.frame;
    const fuller = (/** @type {number} */ a, /** @type {number} */ b) => queue[a] / buffer[a] > queue[b] / buffer[b];
    const node = scene.node ?? queue.reduce((best, _, each) => (fuller(each, best) ? each : best), 0);
    const potential = this.#potential(scene);
    this.#readout.replaceChildren(
      scene.node === null ? "Fullest: node " : "Node ",
      h("b", { class: "node" }, `${node}`),
      " holds ",
      h("b", { class: "queue" }, `${queue[node]}`),
      ` of ${buffer[node]} packets and dropped `,
      h("b", { class: "dropped" }, `${dropped[node]}`),
      scene.conditions.failedNodes.has(node) ? " · failed" : "",
      potential ? ` · potential ${decimal(potential[node])} at step ${scene.field?.step}` : "",
      scene.flow !== null && !potential ? " · this router has no field" : "",
    );
  }
}
