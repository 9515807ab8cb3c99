/** @import { Episode, Field, Frame } from "../types.js" */
import { here, remember } from "../address.js";
import { h, setOptions } from "../dom.js";
import { Charts } from "./charts.js";
import { graphLegend } from "./legend.js";
import { Network } from "./network.js";
import { Panel } from "./panel.js";
import { Timeline } from "./timeline.js";

/**
 * @typedef {{frame: Frame, field: Field | null}} Picture
 * @typedef {{controls: HTMLElement[], seek: (step: number) => void, settle: () => void}} Transport
 */

const MOST_FLOWS_OFFERED = 64;

/** Everything that is drawn of one episode: a panel for each router, the timeline and the charts. */
export class Stage {
  /** @type {Picture[]} */
  #pictures = [];
  /** @type {number | null} */
  #hovered = null;
  #node = h("input", { id: "node", type: "number", min: 0, placeholder: "fullest" });
  #flow = h("select", { id: "field" });
  #legend = h("div", { class: "legend" });
  #network;
  #panels;
  #timeline;

  /**
   * @param {Episode} episode
   * @param {HTMLElement[]} titles one for each panel
   * @param {Transport | null} transport null when live, which cannot be wound
   */
  constructor(episode, titles, transport) {
    this.#network = new Network(episode);
    this.#timeline = new Timeline(episode, transport);
    this.charts = new Charts(episode);
    const pointer = {
      hover: (/** @type {number | null} */ node) => {
        if (node === this.#hovered) return;
        this.#hovered = node;
        this.#draw();
      },
      pick: (/** @type {number | null} */ node) => {
        this.#node.value = `${node ?? ""}`;
        this.#choose();
      },
    };
    this.#panels = titles.map((title) => new Panel(this.#network, title, pointer));
    const pictures = h("div", { class: "panels" }, ...this.#panels.map((panel) => panel.element));
    const key = h("div", { class: "row" }, this.#legend, this.#options(episode));
    const card = h("section", { class: "card stack" }, pictures, key, this.#timeline.element);
    this.element = h("div", { class: transport ? "stage" : "stage live" }, card, this.charts.element);
    this.#choose();
  }

  /** @param {Picture[]} pictures one for each panel, all of one step */
  show(pictures) {
    this.#pictures = pictures;
    this.#draw();
  }

  close() {
    this.charts.close();
    for (const panel of this.#panels) panel.close();
  }

  /** @param {Episode} episode */
  #options(episode) {
    const { parameters } = here();
    const flows = episode.flow_sink.slice(0, MOST_FLOWS_OFFERED);
    /** @type {[string, string][]} */
    const entries = flows.map((sink, flow) => [`${flow}`, `flow ${flow}, to node ${sink}`]);
    const chosen = entries.find(([flow]) => flow === parameters.get("field"))?.[0] ?? "";
    setOptions(this.#flow, [["", "off"], ...entries], chosen);
    this.#node.max = `${this.#network.nodes - 1}`;
    this.#node.value = parameters.get("node") ?? "";
    this.#node.oninput = this.#flow.onchange = () => this.#choose();
    const hasField = episode.field_routers.length > 0 && entries.length > 0;
    const field = hasField && h("label", {}, "Potential field", this.#flow);
    return h("span", { class: "row push" }, field, h("label", {}, "Node", this.#node));
  }

  #choose() {
    remember({ node: this.#node.value, field: this.#flow.value });
    this.#legend.replaceChildren(...graphLegend(this.#flow.value !== ""));
    this.#draw();
  }

  #draw() {
    if (this.#pictures.length === 0) return;
    const { step } = this.#pictures[0].frame;
    const conditions = this.#network.at(step);
    const picked = this.#node.value !== "" && this.#node.validity.valid ? Number(this.#node.value) : null;
    const flow = this.#flow.value === "" ? null : Number(this.#flow.value);
    this.#panels.forEach((panel, i) => {
      panel.show({ ...this.#pictures[i], conditions, node: this.#hovered ?? picked, flow });
    });
    this.#timeline.show(step, conditions.events);
    this.charts.mark(step);
  }
}
