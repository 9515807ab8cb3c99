/** @import { Dataset } from "../types.js" */
import { link } from "../address.js";
import { h } from "../dom.js";
import { bytes, count } from "../format.js";

/** The datasets whose files the server can read. */
export function datasetList() {
  const element = h("section", { class: "card stack", id: "datasets" });
  let shown = "";
  element.hidden = true;
  return {
    element,
    /** @param {Dataset[]} datasets */
    update(datasets) {
      const text = JSON.stringify(datasets);
      if (text !== shown) element.replaceChildren(h("h2", {}, "Datasets"), ...datasets.map(line));
      shown = text;
      element.hidden = datasets.length === 0;
    },
  };
}

/** @param {Dataset} dataset */
function line(dataset) {
  const name = h("strong", {}, dataset.name);
  if (dataset.error) return h("div", { class: "row dataset" }, name, h("p", { class: "error" }, dataset.error));
  const facts = [
    `${count(dataset.episodes_present)} of ${count(dataset.episodes_planned)} episodes`,
    `${count(dataset.steps)} steps`,
    dataset.routers.length === 1 ? dataset.routers[0] : `${dataset.routers.length} routers`,
    bytes(dataset.bytes),
  ];
  const actions = h(
    "span",
    { class: "row push actions" },
    h("a", { class: "button", href: link("network", { dataset: dataset.name }) }, "Replay"),
    h("a", { class: "button", href: link("compare", { dataset: dataset.name }) }, "Compare"),
  );
  const summary = h("span", { class: "muted" }, facts.join(" · "));
  return h("div", { class: "row dataset" }, name, summary, dataset.episodes_present > 0 && actions);
}
