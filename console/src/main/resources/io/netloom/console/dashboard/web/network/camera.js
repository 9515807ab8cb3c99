import { here, remember } from "../address.js";

const MOST_ZOOM = 32;

/**
 * The part of the map that every panel shows. Places are shares of the whole map's width and height, so that panels of
 * any size can have one camera.
 */
export class Camera {
  zoom = 1;
  left = 0;
  top = 0;
  /** @type {(() => void)[]} */
  #watchers = [];

  constructor() {
    const [zoom, left, top] = (here().parameters.get("zoom") ?? "").split("_").map(Number);
    this.#set(zoom || 1, left || 0, top || 0);
  }

  /** @param {() => void} watcher is called after each move */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Keeps still what is at `x` and `y`, which are shares of the panel.
   *
   * @param {number} factor
   */
  zoomBy(factor, x = 0.5, y = 0.5) {
    const zoom = within(this.zoom * factor, 1, MOST_ZOOM);
    this.#move(zoom, this.left + x / this.zoom - x / zoom, this.top + y / this.zoom - y / zoom);
  }

  /**
   * Drags the map by these shares of the panel.
   *
   * @param {number} x
   * @param {number} y
   */
  drag(x, y) {
    this.#move(this.zoom, this.left - x / this.zoom, this.top - y / this.zoom);
  }

  /**
   * Puts a place of the map in the middle, unless it is well in view.
   *
   * @param {number} x
   * @param {number} y
   */
  reveal(x, y) {
    const inView = [x - this.left, y - this.top].every((at) => Math.abs(at * this.zoom - 0.5) < 0.45);
    if (!inView) this.#move(this.zoom, x - 0.5 / this.zoom, y - 0.5 / this.zoom);
  }

  reset() {
    this.#move(1, 0, 0);
  }

  /** @type {(zoom: number, left: number, top: number) => void} */
  #move(zoom, left, top) {
    this.#set(zoom, left, top);
    const numbers = [this.zoom, this.left, this.top].map((value) => Number(value.toFixed(4)));
    remember({ zoom: this.zoom > 1 ? numbers.join("_") : "" });
    for (const watcher of this.#watchers) watcher();
  }

  /** @type {(zoom: number, left: number, top: number) => void} */
  #set(zoom, left, top) {
    // Zooming in and out again by the same steps must come back to exactly 1.
    this.zoom = zoom < 1.001 ? 1 : Math.min(zoom, MOST_ZOOM);
    this.left = within(left, 0, 1 - 1 / this.zoom);
    this.top = within(top, 0, 1 - 1 / this.zoom);
  }
}

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.max(least, Math.min(most, value));
