/** @import { Cache, Overview, Run } from "../types.js" */
import { link } from "../address.js";
import { path } from "../api.js";
import { figures, h, setText } from "../dom.js";
import { count } from "../format.js";
import { answerLine } from "./answer.js";
import { episodesDone, figuresOf } from "./figures.js";
import { shardGrid } from "./shards.js";
import { canResume, isActive } from "./state.js";
import { sweepDetails } from "./sweep.js";

/**
 * @param {string} id
 * @param {(text: string) => void} edit puts a sweep in the form
 */
export function runCard(id, edit) {
  const name = h("h2");
  const state = h("span");
  const watch = h("a", { class: "button primary", href: link("network", { run: id }) }, "Watch");
  const replay = h("a", { class: "button" }, "Replay");
  const compare = h("a", { class: "button" }, "Compare");
  const cancel = h("button", { type: "button", class: "cancel" }, "Cancel");
  const resume = h("button", { type: "button", class: "resume" }, "Resume");
  const progress = h("progress", { "aria-label": "Episodes done" });
  const numbers = h("dl", { class: "figures" });
  const shards = shardGrid();
  const notes = h("div", { class: "stack notes" });
  const answer = answerLine();
  const sweep = sweepDetails(id, edit);
  const work = h("div", { class: "stack work" }, progress, numbers, shards.element);
  const actions = h("span", { class: "row push actions" }, resume, watch, replay, compare, cancel);
  const title = h("header", { class: "row" }, name, state, h("code", { class: "muted" }, id), actions);
  const parts = [title, answer.element, notes, work, sweep.element];
  const element = h("article", { class: "card stack run", "data-run": id, tabindex: -1 }, ...parts);
  let shown = "";

  cancel.onclick = () => answer.send(cancel, path(["runs", id, "cancel"]));
  resume.onclick = () => answer.start(resume, path(["runs", id, "resume"]));

  /**
   * @param {Run} run
   * @param {Overview} overview
   */
  function offerActions(run, { datasets, runs, takes_sweeps: takesSweeps }) {
    const focused = document.activeElement;
    const readable = datasets.some((each) => each.name === run.dataset && each.episodes_present > 0);
    watch.hidden = run.state !== "running";
    cancel.hidden = !isActive(run) || run.cancelling;
    resume.hidden = !takesSweeps || !canResume(run, runs);
    replay.hidden = compare.hidden = !readable || run.state === "refused";
    replay.href = link("network", { dataset: run.dataset });
    compare.href = link("compare", { dataset: run.dataset });
    if (focused instanceof HTMLElement && focused.hidden && actions.contains(focused)) {
      element.focus({ preventScroll: true });
    }
  }

  return {
    element,
    /**
     * @param {Run} run
     * @param {Overview} overview
     */
    update(run, overview) {
      setText(name, run.dataset);
      setText(state, run.cancelling ? "cancelling" : run.state);
      state.className = `state ${run.state}`;
      offerActions(run, overview);
      work.hidden = run.state === "refused" || run.episodes_planned === 0;
      progress.max = Math.max(1, run.episodes_planned);
      progress.value = episodesDone(run);
      numbers.replaceChildren(...figures(figuresOf(run, overview.broker === "connected")));
      shards.update(run);
      answer.update(overview);
      sweep.update(overview.takes_sweeps);
      const said = JSON.stringify([run.caches, run.problem, run.errors, run.cancelling, run.state]);
      if (said !== shown) notes.replaceChildren(...notesOf(run));
      shown = said;
    },
  };
}

/** @param {Run} run */
function notesOf(run) {
  const notices = [run.cancelling ? "The broker has the request to cancel. A sink must act on it." : "", run.problem];
  return [
    ...notices.filter(Boolean).map((notice) => h("p", { class: "notice" }, notice)),
    ...run.caches.map((cache) => cacheLine(cache, isActive(run))),
    ...run.errors.map((error) => h("p", { class: "error" }, error)),
  ];
}

/**
 * @param {Cache} cache
 * @param {boolean} growing
 */
function cacheLine(cache, growing) {
  if (cache.error) return h("p", { class: "error" }, `Cache ${cache.name}: ${cache.error}`);
  const progress = cache.complete ? "complete" : `${count(cache.shards)} shards${growing ? " so far" : ", incomplete"}`;
  const detail = h("span", { class: "muted" }, ` · ${cache.kind} · ${count(cache.rows)} rows · ${progress}`);
  return h("p", {}, "Cache ", h("strong", {}, cache.name), detail);
}
