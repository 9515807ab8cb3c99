/** @import { Episode } from "../types.js" */
import { remember } from "../address.js";
import { messageOf } from "../api.js";
import { h, setOptions } from "../dom.js";
import { Stage } from "./stage.js";
import { Tape } from "./tape.js";

const SPEEDS = [5, 20, 60, 200];

/** Plays an episode under one or two routers, which are always shown at the same step. */
export class Player {
  #step = 0;
  #timer = 0;
  #loading = false;
  #closed = false;
  #button = h("button", { id: "play", type: "button", class: "primary" }, "Play");
  #speed = h("select", { "aria-label": "Speed" });
  /** @type {Tape[]} */
  #tapes = [];
  #dataset;
  #episode;
  #failure;
  #menus;

  /**
   * @param {string} dataset
   * @param {Episode} episode
   * @param {URLSearchParams} parameters
   * @param {HTMLElement} failure where to say what went wrong
   */
  constructor(dataset, episode, parameters, failure) {
    this.#dataset = dataset;
    this.#episode = episode;
    this.#failure = failure;
    const { routers } = episode;
    this.#menus = ["left", "right"].slice(0, routers.length).map((side, i) => {
      const menu = h("select", { id: side, class: "router", "aria-label": `Router on the ${side}` });
      setOptions(
        menu,
        routers.map((router) => [router, router]),
        routers.find((router) => router === parameters.get(side)) ?? routers[i * (routers.length - 1)],
      );
      menu.onchange = () => this.reload();
      return menu;
    });
    setOptions(
      this.#speed,
      SPEEDS.map((speed) => [`${speed}`, `${speed} steps/s`]),
      "20",
    );
    this.#button.onclick = () => (this.#timer ? this.#pause() : this.#play());
    this.stage = new Stage(episode, this.#menus, {
      controls: [this.#button, this.#speed],
      seek: (step) => this.#seek(step),
      settle: () => remember({ step: `${this.#step}` }),
    });
    this.#seek(Number(parameters.get("step")) || 0);
    this.reload();
  }

  routerChoice() {
    return Object.fromEntries(this.#menus.map((menu) => [menu.id, menu.value]));
  }

  reload() {
    const tapes = this.#menus.map((menu) => new Tape(this.#dataset, this.#episode, menu.value));
    this.#tapes = tapes;
    remember({ episode: `${this.#episode.episode_id}`, ...this.routerChoice() });
    this.#draw();
    Promise.all(tapes.map((tape) => tape.series())).then(
      (series) => tapes === this.#tapes && this.stage.charts.replace(series.flat()),
      (error) => this.#fail(error),
    );
  }

  close() {
    this.#closed = true;
    this.#tapes = [];
    cancelAnimationFrame(this.#timer);
    this.stage.close();
  }

  #play() {
    if (this.#step === this.#episode.steps - 1) this.#seek(0);
    this.#button.textContent = "Pause";
    let before = performance.now();
    let owed = 0;
    const tick = (/** @type {number} */ now) => {
      this.#timer = requestAnimationFrame(tick);
      // Time stands still while a page loads, and while the tab is hidden.
      if (!this.#loading) owed += (Math.min(now - before, 250) / 1000) * Number(this.#speed.value);
      before = now;
      if (owed >= 1) this.#seek(this.#step + Math.floor(owed));
      owed %= 1;
      if (this.#step === this.#episode.steps - 1) this.#pause();
    };
    this.#timer = requestAnimationFrame(tick);
  }

  #pause() {
    cancelAnimationFrame(this.#timer);
    this.#timer = 0;
    this.#button.textContent = "Play";
    remember({ step: `${this.#step}` });
  }

  /** @param {number} step */
  #seek(step) {
    this.#step = Math.max(0, Math.min(Math.round(step), this.#episode.steps - 1));
    this.#draw();
  }

  /** One load at a time: a dragged slider fetches where it is, not everywhere that it has been. */
  async #draw() {
    if (this.#loading || this.#tapes.length === 0) return;
    const [step, tapes] = [this.#step, this.#tapes];
    this.#loading = true;
    try {
      const pictures = await Promise.all(tapes.map((tape) => tape.at(step)));
      if (tapes === this.#tapes) this.stage.show(pictures);
    } catch (error) {
      this.#fail(error);
    }
    this.#loading = false;
    if (step !== this.#step || tapes !== this.#tapes) this.#draw();
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#closed) return;
    this.#pause();
    this.#failure.textContent = messageOf(error);
  }
}
