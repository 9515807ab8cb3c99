/** @import { Run, View } from "../types.js" */
import { empty, h } from "../dom.js";
import { datasetList } from "./datasets.js";
import { rateCard } from "./rate.js";
import { runCard } from "./run.js";
import { submitCard } from "./submit.js";

/** @returns {View} */
export function runsView() {
  const list = h("div", { class: "stack", id: "runs" });
  const none = empty("No runs yet. Submit a sweep to start one.");
  const rate = rateCard();
  const datasets = datasetList();
  const submit = submitCard();
  const side = h("aside", { class: "stack" }, rate.element, submit);
  /** @type {Map<string, ReturnType<typeof runCard>>} */
  let cards = new Map();

  /**
   * Cards are updated in place, so that a button is never replaced under the pointer.
   *
   * @param {Run[]} runs
   * @param {string[]} readable the datasets whose files the server can read
   */
  function showRuns(runs, readable) {
    const before = cards;
    cards = new Map(runs.map(({ run }) => [run, before.get(run) ?? runCard(run)]));
    for (const run of runs) cards.get(run.run)?.update(run, readable.includes(run.dataset));
    if ([...before.keys()].join() !== [...cards.keys()].join()) {
      list.replaceChildren(...[...cards.values()].map((card) => card.element));
    }
  }

  side.hidden = true;
  none.hidden = true;
  return {
    element: h("div", { class: "runs" }, h("div", { class: "stack" }, none, list, datasets.element), side),
    update(overview) {
      side.hidden = overview.broker === "none";
      submit.hidden = !overview.takes_sweeps;
      none.hidden = submit.hidden || overview.runs.length > 0;
      list.hidden = overview.runs.length === 0;
      const readable = overview.datasets.filter((dataset) => dataset.episodes_present > 0);
      showRuns(
        overview.runs.filter((run) => run.state !== "attached"),
        readable.map((dataset) => dataset.name),
      );
      datasets.update(overview.datasets);
      rate.update(overview.events_per_second);
    },
    close: rate.close,
  };
}
