/** @import { Episode, Page, Point } from "../types.js" */
import { path, request } from "../api.js";

const PAGES_KEPT = 12;

/** The committed steps of one episode and router, fetched a page at a time. */
export class Tape {
  /** @type {Map<number, Promise<Page>>} */
  #pages = new Map();
  #route;
  #episode;

  /**
   * @param {string} dataset
   * @param {Episode} episode
   * @param {string} router
   */
  constructor(dataset, episode, router) {
    this.#route = ["datasets", dataset, "episodes", episode.episode_id, router];
    this.#episode = episode;
  }

  /** @returns {Promise<Point[]>} */
  series() {
    return request(path([...this.#route, "series"]));
  }

  /** @param {number} step */
  async at(step) {
    const size = this.#episode.steps_per_page;
    const from = step - (step % size);
    const page = await this.#page(from);
    // A failure to read ahead is reported if that page is ever needed.
    if (from + size < this.#episode.steps) this.#page(from + size).catch(() => {});
    return { frame: page.frames[step - from], field: page.fields.findLast((field) => field.step <= step) ?? null };
  }

  /**
   * @param {number} from
   * @returns {Promise<Page>}
   */
  #page(from) {
    const page =
      this.#pages.get(from) ??
      request(path([...this.#route, "steps"], { from: `${from}` })).catch((error) => {
        this.#pages.delete(from);
        throw error;
      });
    // A map keeps its order of insertion, so the first key is the one unused for longest.
    this.#pages.delete(from);
    this.#pages.set(from, page);
    if (this.#pages.size > PAGES_KEPT) this.#pages.delete([...this.#pages.keys()][0]);
    return page;
  }
}
