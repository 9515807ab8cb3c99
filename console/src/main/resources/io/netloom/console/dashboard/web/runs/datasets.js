/** @import { Dataset, Overview } from "../types.js" */
import { link } from "../address.js";
import { path } from "../api.js";
import { h, keyedParts, setText } from "../dom.js";
import { bytes, count } from "../format.js";
import { answerLine } from "./answer.js";
import { canResume, isActive, latestRunOf } from "./state.js";

/** The datasets in the server's folder, those that it cannot read too. */
export function datasetList() {
  const list = h("div", { class: "stack" });
  const element = h("section", { class: "card stack", id: "datasets" }, h("h2", {}, "Datasets"), list);
  const lines = keyedParts(list, datasetLine);
  element.hidden = true;
  return {
    element,
    /** @param {Overview} overview */
    update(overview) {
      const { datasets } = overview;
      for (const [i, line] of lines(datasets.map(({ name }) => name)).entries()) line.update(datasets[i], overview);
      element.hidden = datasets.length === 0;
    },
  };
}

/** @param {string} name */
function datasetLine(name) {
  const summary = h("span");
  const resume = h("button", { type: "button", class: "resume" }, "Resume");
  const replay = h("a", { class: "button", href: link("network", { dataset: name }) }, "Replay");
  const compare = h("a", { class: "button", href: link("compare", { dataset: name }) }, "Compare");
  const actions = h("span", { class: "row push actions" }, resume, replay, compare);
  const row = h("div", { class: "row" }, h("strong", {}, name), summary, actions);
  const answer = answerLine();
  resume.onclick = () => answer.start(resume, path(["datasets", name, "resume"]));
  return {
    element: h("div", { class: "stack dataset", "data-dataset": name }, row, answer.element),
    /**
     * @param {Dataset} dataset
     * @param {Overview} overview
     */
    update(dataset, overview) {
      const partial = dataset.episodes_present < dataset.episodes_planned;
      summary.className = dataset.error ? "error" : "muted";
      setText(summary, dataset.error || facts(dataset));
      replay.hidden = compare.hidden = dataset.episodes_present === 0;
      // A run that has a card is resumed there, at its own pace.
      const latest = latestRunOf(name, overview.runs);
      const onCard = latest !== undefined && (isActive(latest) || canResume(latest, overview.runs));
      resume.hidden = !partial || !overview.takes_sweeps || onCard;
      answer.update(overview);
    },
  };
}

/** @param {Dataset} dataset */
function facts(dataset) {
  return [
    `${count(dataset.episodes_present)} of ${count(dataset.episodes_planned)} episodes`,
    `${count(dataset.steps)} steps`,
    dataset.routers.length === 1 ? dataset.routers[0] : `${dataset.routers.length} routers`,
    bytes(dataset.bytes),
  ].join(" · ");
}
