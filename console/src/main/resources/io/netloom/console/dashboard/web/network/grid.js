/**
 * Finds what lies near a place without looking at everything.
 *
 * @template T
 */
export class Grid {
  /** @type {Map<number, T[]>} */
  #cells = new Map();
  #side;

  /** @param {number} side of a cell, in pixels */
  constructor(side) {
    this.#side = side;
  }

  /**
   * @param {Box} box
   * @param {T} item
   */
  add(box, item) {
    for (const key of this.#keys(box)) {
      const cell = this.#cells.get(key);
      if (cell) cell.push(item);
      else this.#cells.set(key, [item]);
    }
  }

  /**
   * All items whose boxes meet this one, and some others. An item may come more than once.
   *
   * @param {Box} box
   */
  near(box) {
    return this.#keys(box).flatMap((key) => this.#cells.get(key) ?? []);
  }

  /** @param {Box} box */
  #keys({ left, top, right, bottom }) {
    const keys = [];
    for (let row = Math.floor(top / this.#side); row * this.#side <= bottom; row++) {
      for (let column = Math.floor(left / this.#side); column * this.#side <= right; column++) {
        keys.push(row * 65536 + column);
      }
    }
    return keys;
  }
}

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @param {number} x
 * @param {number} y
 * @param {number} reach
 * @returns {Box}
 */
export function around(x, y, reach) {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}
