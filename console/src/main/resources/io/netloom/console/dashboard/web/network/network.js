/** @import { Episode, TopologyEvent } from "../types.js" */

/**
 * What the episode's events have done to the network at one step.
 *
 * @typedef {object} Conditions
 * @property {TopologyEvent[]} events those in force
 * @property {number[]} capacity by edge
 * @property {Set<number>} failedNodes
 */

const LARGEST_BUFFER = 32767;

/** An episode's graph, with the buffers and capacities that follow from the model's rules. */
export class Network {
  /** @type {number[][]} the edges at each node */
  #edgesAt;

  /** @param {Episode} episode */
  constructor(episode) {
    this.episode = episode;
    this.nodes = episode.node_x.length;
    this.#edgesAt = episode.node_x.map(() => []);
    episode.edge_u.forEach((u, edge) => {
      this.#edgesAt[u].push(edge);
      this.#edgesAt[episode.edge_v[edge]].push(edge);
    });
    this.buffer = this.#edgesAt.map((edges) => {
      const capacity = edges.reduce((sum, edge) => sum + episode.capacity[edge], 0);
      return Math.min(LARGEST_BUFFER, episode.buffer_steps * capacity);
    });
  }

  /**
   * @param {number} step
   * @returns {Conditions}
   */
  at(step) {
    const { episode } = this;
    const events = episode.events.filter((event) => event.start <= step && step < event.end);
    const capacity = [...episode.capacity];
    for (const event of events) {
      for (const edge of this.edgesOf(event)) {
        const left = Math.max(1, Math.floor(episode.capacity[edge] * Math.fround(event.factor)));
        capacity[edge] = Math.min(capacity[edge], event.factor > 0 ? left : 0);
      }
    }
    return { events, capacity, failedNodes: new Set(events.map((event) => event.node).filter((node) => node >= 0)) };
  }

  /** @param {TopologyEvent} event */
  edgesOf(event) {
    if (event.node >= 0) return this.#edgesAt[event.node];
    return this.#edgesAt[event.edge_u].filter((edge) => this.episode.edge_v[edge] === event.edge_v);
  }
}
