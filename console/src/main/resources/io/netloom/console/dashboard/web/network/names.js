/** @import { TopologyEvent } from "../types.js" */

const DIGITS = /^\d+$/;

/** What an episode's nodes are called, and which node a user's words mean. */
export class Names {
  /**
   * By node, and no two alike: a name that is blank or repeated gets the node's number.
   *
   * @type {string[]}
   */
  labels;
  #folded;

  /** @param {string[]} names */
  constructor(names) {
    /** @type {Map<string, number>} */
    const uses = new Map();
    for (const name of names) uses.set(fold(name), (uses.get(fold(name)) ?? 0) + 1);
    this.labels = names.map((name, node) =>
      name.trim() && uses.get(fold(name)) === 1 ? name.trim() : `${name} #${node}`.trim(),
    );
    this.#folded = this.labels.map(fold);
  }

  /**
   * A node in a sentence, with its number in the dataset: "BG (node 12)", "spine 9" or "node 7".
   *
   * @param {number} node
   */
  full(node) {
    const label = this.labels[node];
    if (label === `${node}`) return `node ${node}`;
    return new RegExp(`[ #]${node}$`).test(label) ? label : `${label} (node ${node})`;
  }

  /**
   * The node or link that an event befalls.
   *
   * @param {TopologyEvent} event
   */
  place({ node, edge_u: u, edge_v: v }) {
    return node >= 0 ? `Node ${this.labels[node]}` : `Link ${this.labels[u]}–${this.labels[v]}`;
  }

  /**
   * The node with this name, or else with this number, or else all whose names have these letters. `#4` is a number.
   *
   * @param {string} words
   * @returns {number[]}
   */
  find(words) {
    const wanted = fold(words);
    if (this.#folded.includes(wanted)) return [this.#folded.indexOf(wanted)];
    const number = wanted.replace(/^(#|node )/, "");
    if (DIGITS.test(number)) return Number(number) < this.labels.length ? [Number(number)] : [];
    return [...this.#folded.keys()].filter((node) => this.#folded[node].includes(wanted));
  }

  /**
   * In the address, digits are always a node's number, even where a file's names are other numbers.
   *
   * @param {string} words
   */
  toAddress(words) {
    return DIGITS.test(words) ? `${this.find(words)[0] ?? words}` : words;
  }

  /** @param {string} value */
  fromAddress(value) {
    return this.toAddress(value) === value ? value : `#${value}`;
  }
}

/**
 * "Zurich" finds "Zürich".
 *
 * @param {string} name
 */
function fold(name) {
  return name.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
}
