/** @import { Episode, Factors, View } from "../types.js" */
import { link } from "../address.js";
import { messageOf, path, request } from "../api.js";
import { h, setOptions } from "../dom.js";
import { factors } from "../format.js";
import { Player } from "./player.js";

const EPISODES_BEFORE = 100;

/**
 * Replays one of a dataset's committed episodes.
 *
 * @param {string} dataset
 * @param {URLSearchParams} parameters
 * @param {HTMLElement} toolbar
 * @returns {View}
 */
export function replaySource(dataset, parameters, toolbar) {
  const number = h("input", { id: "episode", type: "number", min: 0 });
  const menu = h("select", { "aria-label": "Episode, by its factors" });
  const failure = h("p", { class: "error", role: "alert" });
  const element = h("div", { class: "stack" }, failure);
  let id = parameters.get("episode") ?? "";
  let listed = -1;
  let closed = false;
  /** @type {Player | undefined} */
  let player;

  toolbar.append(h("label", { class: "episode" }, "Episode", number, menu));
  for (const control of [number, menu]) {
    control.onchange = () => {
      location.hash = link("network", { dataset, episode: control.value, ...player?.routerChoice() });
    };
  }

  async function load() {
    const from = `${Math.max(0, Number(id) - EPISODES_BEFORE)}`;
    /** @type {Factors[]} */
    const episodes = await request(path(["datasets", dataset, "episodes"], { from }));
    id ||= `${episodes[0]?.episode_id ?? 0}`;
    number.value = id;
    setOptions(
      menu,
      episodes.map((each) => [`${each.episode_id}`, `${factors(each)} · replicate ${each.replicate}`]),
      id,
    );
    if (player) return;
    /** @type {Episode} */
    const episode = await request(path(["datasets", dataset, "episodes", id]));
    if (closed || player) return;
    player = new Player(dataset, episode, parameters, failure);
    element.append(player.stage.element);
  }

  return {
    element,
    update(overview) {
      const present = overview.datasets.find((each) => each.name === dataset)?.episodes_present ?? 0;
      if (present === listed && !failure.textContent) return;
      listed = present;
      if (failure.textContent) player?.reload();
      load().then(
        () => failure.replaceChildren(),
        (error) => failure.replaceChildren(messageOf(error)),
      );
    },
    close() {
      closed = true;
      player?.close();
    },
  };
}
