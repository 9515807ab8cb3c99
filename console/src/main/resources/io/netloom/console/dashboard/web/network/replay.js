/** @import { Dataset, Episode, View } from "../types.js" */
import { advance, here, remember } from "../address.js";
import { path } from "../api.js";
import { availability } from "../availability.js";
import { empty, h, setText } from "../dom.js";
import { Remote } from "../remote.js";
import { EpisodeChooser } from "./episodes.js";
import { Player } from "./player.js";

/**
 * Replays one of a dataset's committed episodes, for as long as the dataset can be read.
 *
 * @param {string} name
 * @param {HTMLElement} toolbar
 * @returns {View}
 */
export function replaySource(name, toolbar) {
  const why = h("p", { role: "alert" });
  const element = h("div", { class: "stack" }, why);
  /** @type {Replay | undefined} */
  let replay;

  return {
    element,
    update(overview) {
      const state = availability(overview.datasets, name);
      why.className = state.fault ? "error" : "card empty";
      why.hidden = !state.why;
      setText(why, state.why);
      if (!state.dataset) {
        replay?.close();
        replay = undefined;
      } else if (replay) {
        replay.update(state.dataset);
      } else {
        replay = new Replay(state.dataset);
        toolbar.append(replay.chooser.element);
        element.append(replay.element);
      }
    },
    close: () => replay?.close(),
  };
}

/** The chosen episode of a dataset: its player, or why there is none. */
class Replay {
  #failure = h("p", { class: "error", role: "alert" });
  #loading = empty("Loading…");
  element = h("div", { class: "stack" }, this.#failure, this.#loading);
  /** @type {Remote<Episode> | undefined} */
  #episode;
  /** @type {Player | undefined} */
  #player;
  #dataset;

  /** @param {Dataset} dataset */
  constructor(dataset) {
    this.#dataset = dataset;
    const choose = (/** @type {string} */ id) => {
      if (id === here().parameters.get("episode")) return;
      advance({ episode: id });
      this.#open(id);
    };
    this.chooser = new EpisodeChooser(dataset, choose, () => this.#draw());
    this.#open(here().parameters.get("episode") ?? "");
  }

  /** @param {Dataset} dataset */
  update(dataset) {
    const before = this.#dataset;
    this.#dataset = dataset;
    if (dataset.episodes_present === before.episodes_present && dataset.episodes_planned === before.episodes_planned) {
      return;
    }
    this.chooser.update(dataset);
    if (!this.#player) this.#episode?.renew();
  }

  close() {
    this.#drop();
    this.chooser.close();
    this.chooser.element.remove();
    this.element.remove();
  }

  /** @param {string} id empty for the first that is committed */
  #open(id) {
    this.#drop();
    this.chooser.select(id);
    const url = path(["datasets", this.#dataset.name, "episodes", id]);
    this.#episode = id ? new Remote(url, `episode ${id}`, () => this.#draw()) : undefined;
    this.#draw();
  }

  #drop() {
    this.#episode?.close();
    this.#player?.close();
    this.#player?.element.remove();
    this.#player = undefined;
  }

  #draw() {
    const { listing } = this.chooser;
    if (!this.#episode && listing?.value) {
      const first = `${listing.value[0]?.episode_id ?? 0}`;
      remember({ episode: first });
      this.#open(first);
      return;
    }
    if (this.#episode?.value && !this.#player) {
      this.#player = new Player(this.#dataset.name, this.#episode.value);
      this.element.append(this.#player.element);
    }
    setText(this.#failure, this.#episode?.trouble || listing?.trouble || "");
    this.#loading.hidden = Boolean(this.#player || this.#failure.textContent);
  }
}
