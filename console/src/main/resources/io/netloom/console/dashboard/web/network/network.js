/** @import { Episode, Field, Frame, TopologyEvent } from "../types.js" */
import { Names } from "./names.js";

/**
 * What the episode's events have done to the network at one step.
 *
 * @typedef {object} Conditions
 * @property {TopologyEvent[]} events those in force
 * @property {number[]} capacity by edge
 * @property {Set<number>} failedNodes
 */

const LARGEST_BUFFER = 32767;

/** The values of `node_role`. */
const ROLE = { endpoint: 0, aggregation: 1, core: 2, withHosts: 3 };

/** An episode's graph, with the buffers and capacities that follow from the model's rules. */
export class Network {
  /** @type {number[][]} the edges at each node */
  #edgesAt;
  #hasHosts;

  /** @param {Episode} episode */
  constructor(episode) {
    this.episode = episode;
    this.nodes = episode.node_x.length;
    this.names = new Names(episode.node_names);
    this.#hasHosts = episode.node_role.includes(ROLE.withHosts);
    this.#edgesAt = episode.node_x.map(() => []);
    episode.edge_u.forEach((u, edge) => {
      this.#edgesAt[u].push(edge);
      this.#edgesAt[episode.edge_v[edge]].push(edge);
    });
    this.buffer = this.#edgesAt.map((edges, node) => {
      if (episode.packets) return episode.packets.node_buffer[node];
      const capacity = edges.reduce((sum, edge) => sum + episode.capacity[edge], 0);
      return Math.min(LARGEST_BUFFER, (episode.buffer_steps ?? 0) * capacity);
    });
    /** A data centre's nodes by layer, from the core down. Any other graph has none. */
    this.tiers = (
      episode.node_role.includes(ROLE.core) ? [ROLE.core, ROLE.aggregation, ROLE.withHosts, ROLE.endpoint] : []
    )
      .map((role) => [...episode.node_role.keys()].filter((node) => episode.node_role[node] === role))
      .filter((tier) => tier.length > 0);
  }

  /** @param {number} node */
  neighbours(node) {
    const { edge_u: u, edge_v: v } = this.episode;
    return this.#edgesAt[node].map((edge) => u[edge] + v[edge] - node);
  }

  /** @param {number} node */
  isHost(node) {
    return this.#hasHosts && this.episode.node_role[node] === ROLE.endpoint;
  }

  /** @param {number} host */
  switchOf(host) {
    return this.neighbours(host)[0];
  }

  /**
   * One tracked flow's part of a field.
   *
   * @param {Field} field
   * @param {number} flow
   */
  potential({ step, potential }, flow) {
    const values = potential.slice(flow * this.nodes, (flow + 1) * this.nodes);
    return { step, sink: this.episode.flow_sink[flow], values };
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
        const exact = episode.capacity[edge] * Math.fround(event.factor);
        const left = episode.packets ? exact : Math.max(1, Math.floor(exact));
        capacity[edge] = Math.min(capacity[edge], event.factor > 0 ? left : 0);
      }
    }
    return { events, capacity, failedNodes: new Set(events.map((event) => event.node).filter((node) => node >= 0)) };
  }

  /**
   * What an edge sent in a step as a share of what it could: from u to v, and back.
   *
   * @param {number} edge
   * @param {Frame} frame
   * @param {number} capacity the edge's, in force
   */
  loads(edge, frame, capacity) {
    const { packets } = this.episode;
    if (!packets || !frame.bits) return [frame.load_uv[edge] / capacity, frame.load_vu[edge] / capacity];
    const seconds = (packets.step_s * capacity) / this.episode.capacity[edge];
    return [frame.bits.uv[edge], frame.bits.vu[edge]].map(
      (bits, back) => bits / (packets.link_capacity[2 * edge + back] * seconds),
    );
  }

  /**
   * The event's node, or the two ends of its link.
   *
   * @param {TopologyEvent} event
   */
  endsOf(event) {
    return event.node >= 0 ? [event.node] : [event.edge_u, event.edge_v];
  }

  /** @param {TopologyEvent} event */
  edgesOf(event) {
    if (event.node >= 0) return this.#edgesAt[event.node];
    return this.#edgesAt[event.edge_u].filter((edge) => this.episode.edge_v[edge] === event.edge_v);
  }
}
