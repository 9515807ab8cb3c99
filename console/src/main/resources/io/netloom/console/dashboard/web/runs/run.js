/** @import { Cache, Run } from "../types.js" */
import { link } from "../address.js";
import { messageOf, path, request } from "../api.js";
import { figures, h } from "../dom.js";
import { count, duration, short } from "../format.js";
import { shardGrid } from "./shards.js";

/** @param {Run} run */
export const isActive = (run) => ["opening", "running", "caching"].includes(run.state);

/** @param {string} id */
export function runCard(id) {
  const name = h("h2");
  const state = h("span");
  const watch = h("a", { class: "button primary", href: link("network", { run: id }) }, "Watch");
  const replay = h("a", { class: "button" }, "Replay");
  const compare = h("a", { class: "button" }, "Compare");
  const cancel = h("button", { type: "button", class: "cancel" }, "Cancel");
  const progress = h("progress", { "aria-label": "Episodes done" });
  const numbers = h("dl", { class: "figures" });
  const shards = shardGrid();
  const notes = h("div", { class: "stack notes" });
  const failure = h("p", { class: "error", role: "alert" });
  const work = h("div", { class: "stack" }, progress, numbers, shards.element);
  const actions = h("span", { class: "row push actions" }, watch, replay, compare, cancel);
  const title = h("header", { class: "row" }, name, state, h("code", { class: "muted" }, id), actions);
  let shown = "";

  cancel.onclick = async () => {
    cancel.disabled = true;
    failure.textContent = "";
    await request(path(["runs", id, "cancel"]), { method: "POST" }).catch((error) => {
      failure.textContent = messageOf(error);
      cancel.disabled = false;
    });
  };

  return {
    element: h("article", { class: "card stack run", "data-run": id }, title, work, notes, failure),
    /**
     * @param {Run} run
     * @param {boolean} readable
     */
    update(run, readable) {
      name.textContent = run.dataset;
      state.textContent = run.state;
      state.className = `state ${run.state}`;
      watch.hidden = run.state !== "running";
      cancel.hidden = !isActive(run);
      replay.hidden = compare.hidden = !readable || run.state === "refused";
      replay.href = link("network", { dataset: run.dataset });
      compare.href = link("compare", { dataset: run.dataset });
      work.hidden = run.state === "refused";
      progress.max = Math.max(1, run.episodes_planned);
      progress.value = run.episodes_done;
      numbers.replaceChildren(...figures(figuresOf(run)));
      shards.update(run);
      const said = JSON.stringify([run.caches, run.problem, run.errors]);
      if (said !== shown) notes.replaceChildren(...notesOf(run));
      shown = said;
    },
  };
}

/** @param {Run} run */
function figuresOf(run) {
  const elapsed = (isActive(run) ? Date.now() : run.updated_millis) - run.submitted_millis;
  const made = run.episodes_done - run.episodes_resumed;
  const left = ((run.episodes_planned - run.episodes_done) * (run.updated_millis - run.submitted_millis)) / made;
  return {
    Episodes: `${count(run.episodes_done)} of ${count(run.episodes_planned)}`,
    "Shards committed": `${count(run.shards_committed)} of ${count(run.shards_planned)}`,
    Events: short(run.events),
    ...(isActive(run) && {
      "Simulators at work": count(run.simulators),
      "Lag, episodes unwritten": count(run.episodes_unwritten),
    }),
    ...(run.reissues > 0 && { "Issued again": count(run.reissues) }),
    [isActive(run) ? "Elapsed" : "Took"]: duration(elapsed),
    ...(run.state === "running" && made > 0 && { "Left, about": duration(left) }),
  };
}

/** @param {Run} run */
function notesOf(run) {
  return [
    ...run.caches.map(cacheLine),
    ...(run.problem ? [h("p", { class: "notice" }, run.problem)] : []),
    ...run.errors.map((error) => h("p", { class: "error" }, error)),
  ];
}

/** @param {Cache} cache */
function cacheLine(cache) {
  if (cache.error) return h("p", { class: "error" }, `Cache ${cache.name}: ${cache.error}`);
  const progress = cache.complete ? "complete" : `${count(cache.shards)} shards so far`;
  const detail = h("span", { class: "muted" }, ` · ${cache.kind} · ${count(cache.rows)} rows · ${progress}`);
  return h("p", {}, "Cache ", h("strong", {}, cache.name), detail);
}
