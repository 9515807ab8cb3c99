import { messageOf, Outage, request } from "./api.js";

const FIRST_RETRY_MILLIS = 500;
const LONGEST_RETRY_MILLIS = 5000;

/** An answer may read every shard. Waiting this many times as long before the next leaves the cores to the run. */
const REST = 4;

/**
 * The server's answer at one address, which is asked for again until it comes. The address never changes, so a view
 * that draws only from the `Remote` of its present choice cannot show the figures of another.
 *
 * @template T
 */
export class Remote {
  /** @type {T | undefined} */
  value;
  /** Why the last request failed, as a sentence for the user, or empty. */
  trouble = "";
  /** Whether a request is under way. */
  busy = false;
  #outdated = false;
  #retryMillis = 0;
  #restUntil = 0;
  #timer = 0;
  #closing = new AbortController();
  #changed;
  #what;

  /**
   * @param {string} url
   * @param {string} what names the answer, after "Cannot load"
   * @param {() => void} changed called after each answer or failure, until this is closed
   */
  constructor(url, what, changed) {
    this.url = url;
    this.#what = what;
    this.#changed = changed;
    this.#fetch();
  }

  /** Asks again, since the answer may have changed. The last one stays meanwhile. */
  renew() {
    this.#outdated = true;
    if (!this.busy) this.#fetchAfter(0);
  }

  close() {
    clearTimeout(this.#timer);
    this.#closing.abort();
  }

  /** @param {number} millis */
  #fetchAfter(millis) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fetch(), Math.max(millis, this.#restUntil - performance.now()));
  }

  async #fetch() {
    const { signal } = this.#closing;
    const began = performance.now();
    this.busy = true;
    this.#outdated = false;
    try {
      this.value = await request(this.url, { signal });
      this.trouble = "";
      this.#retryMillis = 0;
    } catch (error) {
      const why = messageOf(error).replace(/[^.?]$/, "$&.");
      // What is missing or damaged may yet come too, as a shard that is made again does, but nobody should wait for it.
      this.trouble = error instanceof Outage ? `Cannot load ${this.#what}: ${why} Trying again…` : why;
      this.#retryMillis = Math.min(2 * this.#retryMillis || FIRST_RETRY_MILLIS, LONGEST_RETRY_MILLIS);
    }
    if (signal.aborted) return;
    this.busy = false;
    const now = performance.now();
    // A failure may have been a long wait for nothing, which is no measure of the server's work.
    this.#restUntil = now + Math.min(REST * (now - began), this.trouble ? LONGEST_RETRY_MILLIS : Infinity);
    if (this.#outdated) this.#fetchAfter(0);
    else if (this.trouble) this.#fetchAfter(this.#retryMillis);
    this.#changed();
  }
}
