/** @import { Episode, TopologyEvent } from "../types.js" */
/** @import { Transport } from "./stage.js" */
import { h, svg } from "../dom.js";
import { count, percent } from "../format.js";

const LANES = 4;
const MOST_NAMED = 4;

/** The step, a slider over the spans of the episode's events, and those in force by name. */
export class Timeline {
  #step = h("b", { id: "step" });
  #events = h("p", { id: "events" });
  #slider = h("input", { id: "slider", type: "range", min: 0, value: 0, "aria-label": "Step" });
  #dragging = false;

  /**
   * @param {Episode} episode
   * @param {Transport | null} transport
   */
  constructor(episode, transport) {
    const slider = this.#slider;
    slider.max = `${episode.steps - 1}`;
    slider.disabled = !transport;
    slider.oninput = () => {
      this.#dragging = true;
      transport?.seek(Number(slider.value));
    };
    slider.onchange = () => {
      this.#dragging = false;
      transport?.settle();
    };
    const controls = transport?.controls ?? [h("span", { class: "state running" }, "live")];
    const position = h("span", { class: "position" }, "Step ", this.#step, ` of ${count(episode.steps)}`);
    const track = h("div", { class: "track" }, slider, spans(episode));
    this.element = h(
      "div",
      { class: "timeline" },
      h("div", { class: "row" }, ...controls, track, position),
      h("div", { class: "under" }, this.#events, episode.events.length > 0 && legend()),
    );
  }

  /**
   * @param {number} step
   * @param {TopologyEvent[]} events those in force
   */
  show(step, events) {
    this.#step.textContent = `${step}`;
    if (!this.#dragging) this.#slider.value = `${step}`;
    const named = events.toReversed().slice(0, MOST_NAMED).map(describe);
    if (events.length > MOST_NAMED) named.push(`and ${events.length - MOST_NAMED} more`);
    this.#events.textContent = named.join(" · ") || "All links and nodes are up.";
  }
}

/** @param {TopologyEvent} event */
function describe(event) {
  const what = event.node >= 0 ? `Node ${event.node}` : `Link ${event.edge_u}–${event.edge_v}`;
  const how = event.factor > 0 ? `degraded to ${percent(event.factor, 0)}` : "failed";
  return `${what} ${how} at step ${event.start}`;
}

function legend() {
  const keys = Object.entries({ failed: "failure", degraded: "degradation" }).map(([kind, label]) =>
    h("span", {}, svg("svg", { width: 20, height: 3 }, svg("rect", { class: kind, width: 20, height: 3 })), label),
  );
  return h("span", { class: "legend" }, ...keys);
}

/** @param {Episode} episode */
function spans({ events, steps }) {
  const outlines = { failed: "", degraded: "" };
  events.forEach((event, i) => {
    outlines[event.factor > 0 ? "degraded" : "failed"] +=
      `M${event.start} ${3 * (i % LANES)}H${event.end}v2H${event.start}z`;
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${steps} ${3 * LANES}`, preserveAspectRatio: "none", role: "img" },
    svg("title", {}, "When failures and degradations are in force"),
    svg("path", { class: "degraded", d: outlines.degraded }),
    svg("path", { class: "failed", d: outlines.failed }),
  );
}
