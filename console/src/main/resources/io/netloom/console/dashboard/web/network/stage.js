/** @import { Episode, Field, Frame } from "../types.js" */
import { here, remember } from "../address.js";
import { h, setOptions } from "../dom.js";
import { Camera } from "./camera.js";
import { Charts } from "./charts.js";
import { EventList } from "./events.js";
import { Finder } from "./finder.js";
import { zoomButtons } from "./gestures.js";
import { graphLegend } from "./legend.js";
import { Network } from "./network.js";
import { Panel } from "./panel.js";
import { Timeline } from "./timeline.js";

/**
 * What a panel shows of a step. Without a frame, `absence` says why there is none.
 *
 * @typedef {{frame: Frame | null, field: Field | null, absence?: string}} Picture
 */

const MOST_FLOWS_OFFERED = 64;

/** Everything that is drawn of one episode: a panel for each router, the timeline, the events and the charts. */
export class Stage {
  #step = 0;
  /** @type {Picture[]} */
  #pictures = [];
  /** @type {number | null} */
  #hovered = null;
  #flow = h("select", { id: "field" });
  #legend = h("div", { class: "legend" });
  #network;
  #finder;
  #panels;
  #timeline;
  #events;

  /**
   * @param {Episode} episode
   * @param {HTMLElement[]} titles one for each panel
   * @param {HTMLElement} controls what stands before the slider
   * @param {((step: number) => void) | null} seek null when live, which cannot be wound
   */
  constructor(episode, titles, controls, seek) {
    const network = new Network(episode);
    const camera = new Camera();
    this.#network = network;
    this.#finder = new Finder(network.names, () => {
      this.#revealPicked();
      this.#draw();
    });
    const pointing = {
      hover: (/** @type {number | null} */ node) => {
        if (node === this.#hovered) return;
        this.#hovered = node;
        this.#draw();
      },
      pick: (/** @type {number | null} */ node) => this.#finder.pick(node),
    };
    this.#panels = titles.map((title, i) => new Panel(i, title, network, camera, pointing));
    this.#timeline = new Timeline(network, controls, seek, (event) =>
      this.#panels[0].map.reveal(network.endsOf(event)),
    );
    this.#events = new EventList(network, (event) => {
      this.#finder.pick(network.endsOf(event)[0]);
      this.#panels[0].map.reveal(network.endsOf(event));
    });
    this.charts = new Charts(episode);
    const zoom = zoomButtons(camera, () => this.#revealPicked());
    const card = h(
      "section",
      { class: "card stack" },
      h("div", { class: "row tools" }, this.#finder.element, this.#fieldMenu(episode), zoom),
      h("div", { class: "panels" }, ...this.#panels.map((panel) => panel.element)),
      this.#timeline.element,
      this.#events.element,
      this.#legend,
    );
    this.element = h("div", { class: seek ? "stage" : "stage live" }, card, this.charts.element);
    this.#explain();
  }

  /**
   * @param {number} step
   * @param {Picture[]} pictures one for each panel
   */
  show(step, pictures) {
    this.#step = step;
    this.#pictures = pictures;
    this.#draw();
  }

  close() {
    this.charts.close();
    for (const panel of this.#panels) panel.map.close();
  }

  /** @param {Episode} episode */
  #fieldMenu({ flow_sink: sinks, field_routers: routers }) {
    const offered = routers.length > 0 ? sinks.slice(0, MOST_FLOWS_OFFERED) : [];
    /** @type {[string, string][]} */
    const entries = offered.map((sink, flow) => [`${flow}`, `flow ${flow}, to ${this.#network.names.full(sink)}`]);
    const chosen = entries.find(([flow]) => flow === here().parameters.get("field"))?.[0] ?? "";
    setOptions(this.#flow, [["", "off"], ...entries], chosen);
    this.#flow.onchange = () => {
      remember({ field: this.#flow.value });
      this.#explain();
      this.#draw();
    };
    return entries.length > 0 && h("label", { class: "field" }, "Potential field", this.#flow);
  }

  #explain() {
    this.#legend.replaceChildren(...graphLegend(this.#network.episode, this.#flow.value !== ""));
  }

  #revealPicked() {
    if (this.#finder.node !== null) this.#panels[0].map.reveal([this.#finder.node]);
  }

  #draw() {
    if (this.#pictures.length === 0) return;
    const conditions = this.#network.at(this.#step);
    const picked = this.#finder.node;
    const shared = { conditions, picked, node: this.#hovered ?? picked, wantsField: this.#flow.value !== "" };
    this.#panels.forEach((panel, i) => {
      const { frame, field, absence = "" } = this.#pictures[i];
      const potential = field && shared.wantsField ? this.#network.potential(field, Number(this.#flow.value)) : null;
      panel.show({ ...shared, frame, absence, potential });
    });
    this.#timeline.show(this.#step);
    this.#events.show(conditions.events);
    this.charts.mark(this.#step);
  }
}
