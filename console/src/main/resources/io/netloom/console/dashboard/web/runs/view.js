/** @import { Overview, View } from "../types.js" */
import { empty, h, keyedParts } from "../dom.js";
import { datasetList } from "./datasets.js";
import { rateCard } from "./rate.js";
import { runCard } from "./run.js";
import { submitCard } from "./submit.js";
import { troubleList } from "./trouble.js";

/** @returns {View} */
export function runsView() {
  const trouble = troubleList();
  const list = h("div", { class: "stack", id: "runs" });
  const none = empty("No runs yet. Submit a sweep to start one.");
  const rate = rateCard();
  const datasets = datasetList();
  const submit = submitCard();
  const side = h("aside", { class: "stack" }, rate.element, submit.element);
  const cards = keyedParts(list, (id) => runCard(id, submit.edit));
  /** @type {Overview | undefined} */
  let latest;

  function showRuns() {
    if (!latest) return;
    const runs = latest.runs.filter((run) => run.state !== "attached");
    for (const [i, card] of cards(runs.map(({ run }) => run)).entries()) card.update(runs[i], latest);
    list.hidden = runs.length === 0;
  }

  // A run that waits changes no overview, but its time goes on.
  const clock = setInterval(showRuns, 1000);
  side.hidden = true;
  none.hidden = true;
  const columns = h("div", { class: "runs" }, h("div", { class: "stack" }, none, list, datasets.element), side);
  return {
    element: h("div", { class: "stack" }, trouble.element, columns),
    update(overview) {
      const connected = overview.broker === "connected";
      latest = overview;
      side.hidden = overview.broker === "none";
      none.hidden = !connected || !overview.takes_sweeps || overview.runs.length > 0;
      list.classList.toggle("outdated", !connected);
      showRuns();
      trouble.update(overview);
      submit.update(overview);
      datasets.update(overview);
      rate.update(connected ? overview.events_per_second : null);
    },
    close() {
      clearInterval(clock);
      rate.close();
    },
  };
}
