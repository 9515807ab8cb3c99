/** @import { Episode, Page, Point } from "../types.js" */
/** @import { Picture } from "./stage.js" */
import { path } from "../api.js";
import { Remote } from "../remote.js";

const PAGES_KEPT = 12;

/** The committed steps of one episode and router, fetched a page at a time. */
export class Tape {
  /** @type {Map<number, Remote<Page>>} */
  #pages = new Map();
  #route;
  #episode;
  #changed;

  /**
   * @param {string} dataset
   * @param {Episode} episode
   * @param {string} router
   * @param {() => void} changed called when something has come, or has failed to
   */
  constructor(dataset, episode, router, changed) {
    this.router = router;
    this.#route = ["datasets", dataset, "episodes", episode.episode_id, router];
    this.#episode = episode;
    this.#changed = changed;
    /** @type {Remote<Point[]>} */
    this.series = new Remote(path([...this.#route, "series"]), `the charts of ${router}`, changed);
  }

  /**
   * What there is of a step now. The rest is fetched, and so is the next page.
   *
   * @param {number} step
   * @returns {Picture & {trouble: string}}
   */
  at(step) {
    const size = this.#episode.steps_per_page;
    const from = step - (step % size);
    this.#want([from, from + size].filter((first) => first < this.#episode.steps));
    const { value: page, trouble = "" } = this.#pages.get(from) ?? {};
    return {
      frame: page?.frames[step - from] ?? null,
      field: page?.fields.findLast((field) => field.step <= step) ?? null,
      absence: trouble ? `No figures of ${this.router}` : `Loading ${this.router}…`,
      trouble,
    };
  }

  close() {
    for (const remote of [this.series, ...this.#pages.values()]) remote.close();
  }

  /**
   * One load at a time: a dragged slider fetches where it is, not everywhere that it has been.
   *
   * @param {number[]} wanted the pages' first steps, the most urgent first
   */
  #want(wanted) {
    for (const [from, page] of this.#pages) {
      const useless = !page.value || this.#pages.size > PAGES_KEPT;
      if (wanted.includes(from) || page.busy || !useless) continue;
      page.close();
      this.#pages.delete(from);
    }
    const from = wanted.find((first) => !this.#pages.get(first)?.value);
    if (from === undefined || this.#pages.has(from) || [...this.#pages.values()].some((page) => page.busy)) return;
    const url = path([...this.#route, "steps"], { from: `${from}` });
    this.#pages.set(from, new Remote(url, `the steps of ${this.router}`, this.#changed));
  }
}
