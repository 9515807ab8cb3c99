/** @import { Comparison, View } from "../types.js" */
import { remember } from "../address.js";
import { messageOf, path, request } from "../api.js";
import { empty, h, setOptions } from "../dom.js";
import { count } from "../format.js";
import { comparisonCards } from "./table.js";

const FACTORS = ["topology", "size", "traffic_profile", "load_level", "dynamics_level", "split"];

/** A comparison reads every shard. Waiting this many times as long before the next leaves the cores to the run. */
const REST = 4;

/**
 * The routers' loss and delay, fetched again whenever a shard commits.
 *
 * @param {URLSearchParams} parameters
 * @returns {View}
 */
export function compareView(parameters) {
  const dataset = h("select", { id: "dataset" });
  const by = h("select", { id: "by" });
  const baseline = h("select", { id: "baseline" });
  const coverage = h("span", { id: "coverage", class: "muted push" });
  const failure = h("p", { class: "error", role: "alert" });
  const cards = h("div", { class: "comparison" });
  const none = empty("Nothing to compare yet: no episode is committed.");
  const menus = Object.entries({ Dataset: dataset, By: by, Baseline: baseline });
  const toolbar = h("div", { class: "row" }, ...menus.map(([label, menu]) => h("label", {}, label, menu)), coverage);
  /** @type {import("../types.js").Dataset[]} */
  let datasets = [];
  let shown = "";
  let loading = false;
  let closed = false;
  let restUntil = 0;
  let timer = 0;

  /** @type {(names: string[]) => [string, string][]} */
  const entries = (names) => names.map((name) => [name, name]);
  setOptions(by, [["", "nothing"], ...entries(FACTORS)], FACTORS.find((each) => each === parameters.get("by")) ?? "");
  toolbar.onchange = refresh;
  toolbar.hidden = none.hidden = true;

  async function refresh() {
    const asked = dataset.value || parameters.get("dataset");
    const chosen = asked ? datasets.find(({ name }) => name === asked) : datasets[0];
    toolbar.hidden = cards.hidden = !chosen;
    none.hidden = !!chosen;
    if (!chosen || loading || closed) return;
    const { name, routers, episodes_present: present, episodes_planned: planned } = chosen;
    const against = routers.find((router) => router === (baseline.value || parameters.get("baseline"))) ?? routers[0];
    setOptions(dataset, entries(datasets.map((each) => each.name)), name);
    setOptions(baseline, entries(routers), against);
    const query = { by: by.value, baseline: against };
    const wanted = JSON.stringify([name, query, present]);
    if (wanted === shown) return;
    remember({ dataset: name, ...query });
    const began = performance.now();
    loading = true;
    try {
      /** @type {Comparison} */
      const comparison = await request(path(["datasets", name, "comparison"], query));
      cards.replaceChildren(...comparisonCards(comparison));
      coverage.textContent = `${count(present)} of ${count(planned)} episodes committed`;
      failure.textContent = "";
      shown = wanted;
    } catch (error) {
      failure.textContent = messageOf(error);
    }
    loading = false;
    restUntil = performance.now() + REST * (performance.now() - began);
    if (shown === wanted) refreshWhenRested();
  }

  function refreshWhenRested() {
    clearTimeout(timer);
    timer = setTimeout(refresh, restUntil - performance.now());
  }

  return {
    element: h("div", { class: "stack" }, toolbar, failure, none, cards),
    update(overview) {
      datasets = overview.datasets.filter((each) => each.episodes_present > 0);
      refreshWhenRested();
    },
    close() {
      closed = true;
    },
  };
}
