/** @import { TopologyEvent } from "../types.js" */
/** @import { Network } from "./network.js" */
import { h } from "../dom.js";
import { eventBars } from "./bars.js";

/** The slider over the spans of the episode's events, and the button that goes to the next failure. */
export class Timeline {
  #slider = h("input", { id: "slider", type: "range", min: 0, value: 0, "aria-label": "Step" });
  #next = h("button", { id: "next-failure", type: "button" });
  /** @type {TopologyEvent | undefined} */
  #upcoming;
  #stops;

  /**
   * @param {Network} network
   * @param {HTMLElement} controls
   * @param {((step: number) => void) | null} seek
   * @param {(event: TopologyEvent) => void} reveal
   */
  constructor(network, controls, seek, reveal) {
    const { events, steps } = network.episode;
    const failures = events.filter((event) => event.factor === 0);
    this.#stops = (failures.length > 0 ? failures : events).toSorted((a, b) => a.start - b.start);
    const goTo = (/** @type {TopologyEvent} */ event) => {
      seek?.(event.start);
      reveal(event);
    };
    this.#slider.max = `${steps - 1}`;
    this.#slider.disabled = !seek;
    this.#slider.oninput = () => seek?.(Number(this.#slider.value));
    this.#next.textContent = failures.length > 0 ? "Next failure" : "Next degradation";
    this.#next.onclick = () => this.#upcoming && goTo(this.#upcoming);
    const track = h("div", { class: "track" }, this.#slider, events.length > 0 && eventBars(network, seek && goTo));
    this.element = h("div", { class: "row timeline" }, controls, track, seek && events.length > 0 && this.#next);
  }

  /** @param {number} step */
  show(step) {
    this.#slider.value = `${step}`;
    this.#upcoming = this.#stops.find((event) => event.start > step);
    this.#next.ariaDisabled = `${!this.#upcoming}`;
    this.#next.title = this.#upcoming ? `At step ${this.#upcoming.start}` : "None begins after this step";
  }
}
