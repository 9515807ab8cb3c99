/** @import { Episode, Field, Update, View } from "../types.js" */
import { link } from "../address.js";
import { follow, path } from "../api.js";
import { empty, h, setOptions } from "../dom.js";
import { factors } from "../format.js";
import { isActive } from "../runs/state.js";
import { Stage } from "./stage.js";

/**
 * Follows a run, one episode after another. An episode runs its routers in turn, so there is one picture, and the
 * charts keep the routers that are done.
 *
 * @param {string} run
 * @param {URLSearchParams} parameters
 * @param {HTMLElement} toolbar
 * @returns {View}
 */
export function liveSource(run, parameters, toolbar) {
  const menu = h("select", { id: "episode" });
  const about = h("span", { class: "muted" });
  const chooser = h("label", {}, "Episode", menu);
  const outcome = h("span");
  const replay = h("a", {}, "Replay what is committed");
  const ended = h("p", { class: "notice", role: "status" }, outcome, replay);
  const waiting = empty("Waiting for a simulator to start an episode…");
  const body = h("div", {}, waiting);
  let dataset = "";
  /** @type {Stage | undefined} */
  let stage;
  /** @type {Field | null} */
  let field = null;

  chooser.hidden = true;
  toolbar.append(chooser, about);
  menu.onchange = () => {
    location.hash = link("network", { run, episode: menu.value });
  };

  /** @type {() => void} */
  /** @type {string[]} */
  let fieldRouters = [];
  const stop = follow(path(["runs", run, "stream"], { episode: parameters.get("episode") ?? "" }), {
    /** @param {{episode: Episode, running: number[]}} start */
    episode({ episode, running }) {
      stage?.close();
      stage = new Stage(episode, [h("h2", { class: "router" })], null);
      field = null;
      fieldRouters = episode.field_routers;
      body.replaceChildren(stage.element);
      chooser.hidden = false;
      about.textContent = factors(episode);
      setOptions(
        menu,
        running.map((id) => [`${id}`, `${id}`]),
        `${episode.episode_id}`,
      );
    },
    /** @param {Update} update */
    update(update) {
      field = fieldRouters.includes(update.frame.router) ? (update.field ?? field) : null;
      for (const title of body.querySelectorAll(".router")) title.textContent = update.frame.router;
      stage?.charts.add(update.points);
      stage?.show([{ frame: update.frame, field }]);
    },
    end: () => stop(),
  });

  return {
    element: h("div", { class: "stack" }, ended, body),
    update(overview) {
      const status = overview.runs.find((each) => each.run === run);
      const over = !status || !isActive(status);
      dataset = status?.dataset ?? dataset;
      outcome.textContent = status ? `This run has ended: ${status.state}. ` : "This run is not going now. ";
      replay.href = link("network", dataset ? { dataset } : {});
      ended.hidden = !over;
      waiting.hidden = over;
    },
    close() {
      stop();
      stage?.close();
    },
  };
}
