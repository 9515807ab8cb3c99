/** @import { Episode, Field, Run, Update, View } from "../types.js" */
import { here, link, remember } from "../address.js";
import { follow, path } from "../api.js";
import { empty, h, setOptions, setText } from "../dom.js";
import { count, factors } from "../format.js";
import { isActive } from "../runs/state.js";
import { runEnding } from "./ending.js";
import { routerKey } from "./legend.js";
import { Stage } from "./stage.js";

/**
 * Follows a run, one episode after another, and says how it ends.
 *
 * @param {string} id
 * @param {HTMLElement} toolbar
 * @returns {View}
 */
export function liveSource(id, toolbar) {
  const wanted = here().parameters.get("episode") ?? "";
  const menu = h("select", { id: "episode" });
  const about = h("span", { id: "about", class: "muted" });
  const chooser = h("label", {}, "Episode", menu);
  const ending = runEnding();
  const problem = h("p", { class: "notice", role: "status" });
  const waiting = empty("");
  const body = h("div", {}, waiting);
  const badge = h("span", { id: "liveness" });
  /** @type {Run | undefined} */
  let run;
  /** @type {LiveEpisode | undefined} */
  let shown;
  /** @type {(() => void) | undefined} */
  let stop;
  let brokerAnswers = true;
  let flowing = false;

  chooser.hidden = true;
  toolbar.append(chooser, about);
  menu.onchange = () => {
    location.hash = link("network", { run: id, episode: menu.value });
  };

  /** @param {boolean} isFlowing whether the stream's last news was a step */
  function label(isFlowing) {
    flowing = isFlowing;
    const simulates = run?.state === "running";
    const live = simulates && flowing && brokerAnswers && !run?.problem;
    setText(badge, live ? "live" : simulates ? "waiting" : "last picture");
    badge.className = live ? "state running" : "state";
  }

  function connect() {
    const listeners = {
      /** @param {{episode: Episode, running: number[]}} start */
      episode({ episode, running }) {
        const number = `${episode.episode_id}`;
        shown?.stage.close();
        shown = new LiveEpisode(episode, badge);
        body.replaceChildren(shown.stage.element);
        chooser.hidden = false;
        setText(about, factors(episode) + (wanted && wanted !== number ? ` (episode ${wanted} is not running)` : ""));
        setOptions(
          menu,
          [...new Set([...running, episode.episode_id])].map((each) => [`${each}`, `${each}`]),
          number,
        );
      },
      /** @param {Update} update */
      update(update) {
        shown?.show(update);
        label(true);
      },
      end() {
        stop?.();
        label(false);
      },
    };
    return follow(path(["runs", id, "stream"], { episode: wanted }), listeners, () => label(false));
  }

  return {
    element: h("div", { class: "stack" }, ending.element, problem, body),
    update(overview) {
      const listed = (/** @type {string | undefined} */ name) => overview.runs.find((each) => each.run === name);
      const wasActive = run && isActive(run);
      run = listed(listed(id)?.attached_to) ?? listed(id);
      if (run) remember({ dataset: run.dataset });
      const active = run && isActive(run);
      // An ended run's stream is left to deliver its last steps.
      if (!run || (active && !wasActive)) stop?.();
      if (active && !wasActive) stop = connect();
      brokerAnswers = overview.broker === "connected";
      ending.show(overview, id, run, menu.value);
      setText(problem, active ? (run?.problem ?? "") : "");
      setText(waiting, run?.state === "caching" ? "All episodes are simulated." : "Waiting for an episode to start…");
      waiting.hidden = !active;
      menu.disabled = !active;
      label(flowing);
    },
    close() {
      stop?.();
      shown?.stage.close();
    },
  };
}

/** An episode runs its routers in turn, so there is one picture, and the charts keep the routers that are done. */
class LiveEpisode {
  #router = h("h2", { class: "router" });
  #key = h("span", { class: "key" });
  #step = h("b", { id: "step" });
  /** @type {Field | null} */
  #field = null;
  #episode;

  /**
   * @param {Episode} episode
   * @param {HTMLElement} badge
   */
  constructor(episode, badge) {
    this.#episode = episode;
    const position = h("span", { class: "position" }, "Step ", this.#step, ` of ${count(episode.steps)}`);
    const title = h("span", { class: "title" }, this.#router, this.#key);
    this.stage = new Stage(episode, [title], h("span", { class: "transport" }, badge, position), null);
  }

  /** @param {Update} update */
  show({ frame, field, points }) {
    if (frame.router !== this.#router.textContent) {
      this.#router.textContent = frame.router;
      this.#key.replaceChildren(routerKey(frame.router, this.#episode.routers));
    }
    this.#field = this.#episode.field_routers.includes(frame.router) ? (field ?? this.#field) : null;
    this.#step.textContent = `${frame.step}`;
    this.stage.charts.add(points);
    this.stage.show(frame.step, [{ frame, field: this.#field }]);
  }
}
