/** @import { Frame } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Pointing } from "./map.js" */
/** @import { Conditions, Network } from "./network.js" */
import { figures, h, setText } from "../dom.js";
import { count, decimal, megabits, milliseconds } from "../format.js";
import { NetworkMap } from "./map.js";
import { readout } from "./readout.js";

/**
 * @typedef {object} Scene
 * @property {Frame | null} frame null until the step's has come
 * @property {string} absence what to say in its place
 * @property {Conditions} conditions
 * @property {number | null} picked
 * @property {number | null} node the one to describe; null for the fullest
 * @property {boolean} wantsField
 * @property {{step: number, sink: number, values: (number | null)[]} | null} potential the chosen flow's, as last logged
 */

/** The network under one router: its picture, its totals, and one node's numbers. */
export class Panel {
  #totals = h("dl", { class: "figures" });
  #readout = h("p", { class: "readout" });
  #absence = h("p", { class: "absence" });
  #network;

  /**
   * @param {number} index
   * @param {HTMLElement} title
   * @param {Network} network
   * @param {Camera} camera
   * @param {Pointing} pointing
   */
  constructor(index, title, network, camera, pointing) {
    this.#network = network;
    this.map = new NetworkMap(`map-${index}`, network, camera, pointing);
    this.map.element.append(this.#absence);
    const header = h("header", { class: "row" }, title, this.#totals);
    this.element = h("div", { class: "panel" }, header, this.map.element, this.#readout);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { frame } = scene;
    this.element.ariaBusy = `${!frame}`;
    setText(this.#absence, frame ? "" : scene.absence);
    this.#totals.replaceChildren(...figures(this.#figures(frame)));
    this.#readout.replaceChildren(...(frame ? readout(this.#network, frame, scene) : []));
    this.map.show(scene);
  }

  /** @param {Frame | null} frame */
  #figures(frame) {
    if (!frame) return { Delivered: "–", Dropped: "–", Queued: "–", Delay: "–" };
    const { packets } = this.#network.episode;
    const real = packets && frame.bits;
    return {
      Delivered: real ? megabits(real.delivered / packets.step_s) : count(frame.delivered),
      Dropped: count(frame.dropped),
      Queued: count(frame.queued),
      Delay: real ? milliseconds(frame.mean_delay) : decimal(frame.mean_delay, 1),
    };
  }
}
