/** @import { TopologyEvent } from "../types.js" */
/** @import { Network } from "./network.js" */
import { h, setText } from "../dom.js";
import { count, percent } from "../format.js";

/** All events in force, the newest first. */
export class EventList {
  #heading = h("span", { class: "muted" });
  /** @type {Map<TopologyEvent, HTMLElement>} */
  #buttons = new Map();
  #network;
  #chosen;

  /**
   * @param {Network} network
   * @param {(event: TopologyEvent) => void} chosen
   */
  constructor(network, chosen) {
    this.#network = network;
    this.#chosen = chosen;
    this.element = h("div", { id: "events" }, this.#heading);
  }

  /**
   * An event's button stays while it is in force, so that it keeps the focus.
   *
   * @param {TopologyEvent[]} events
   */
  show(events) {
    const inForce = new Set(events);
    if (this.#heading.textContent && inForce.size === this.#buttons.size && events.every((e) => this.#buttons.has(e))) {
      return;
    }
    // The list never shrinks, so that what is under it does not jump up and down during play.
    this.element.style.minHeight = `${this.element.offsetHeight}px`;
    for (const [event, button] of this.#buttons) {
      if (!inForce.has(event) && this.#buttons.delete(event)) button.remove();
    }
    /** @type {Element} */
    let before = this.#heading;
    for (const event of events.toSorted((a, b) => b.start - a.start)) {
      const button = this.#buttons.get(event) ?? this.#button(event);
      if (!button.parentNode) before.after(button);
      before = button;
    }
    setText(this.#heading, events.length > 0 ? `${count(events.length)} in force:` : "All links and nodes are up.");
  }

  /** @param {TopologyEvent} event */
  #button(event) {
    const kind = event.factor > 0 ? "degraded" : "failed";
    const lasts = event.end < this.#network.episode.steps ? `Ends at step ${event.end}` : "Lasts to the end";
    const button = h("button", { type: "button", class: kind, title: lasts }, describe(event, this.#network));
    button.onclick = () => this.#chosen(event);
    this.#buttons.set(event, button);
    return button;
  }
}

/**
 * @param {TopologyEvent} event
 * @param {Network} network
 */
export function describe(event, { names }) {
  const how = event.factor > 0 ? `degraded to ${percent(event.factor, 0)}` : "failed";
  return `${names.place(event)} ${how} at step ${event.start}`;
}
