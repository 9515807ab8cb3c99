/** @import { Run } from "./types.js" */
import { here, link, watchAddress } from "./address.js";

/** The views that show one dataset. */
const OF_A_DATASET = ["network", "compare"];

/** Keeps the links between views on the dataset at hand. Each leads back to where its view was left, if that was on it. */
export function viewTabs() {
  const tabs = [...document.querySelectorAll("nav a")].map((tab) => ({
    tab,
    view: tab.getAttribute("href")?.slice(2) ?? "",
  }));
  /** @type {Map<string, URLSearchParams>} */
  const left = new Map();
  /** @type {Run[]} */
  let runs = [];
  let dataset = "";

  /** @param {URLSearchParams | undefined} parameters */
  const datasetOf = (parameters) =>
    runs.find(({ run }) => run === parameters?.get("run"))?.dataset ?? parameters?.get("dataset");

  function point() {
    const address = here();
    const shown = OF_A_DATASET.includes(address.view) ? address.view : "runs";
    if (shown !== "runs") {
      left.set(shown, address.parameters);
      dataset = datasetOf(address.parameters) ?? dataset;
    }
    for (const { tab, view } of tabs) {
      tab.ariaCurrent = view === shown ? "page" : null;
      if (!dataset || !OF_A_DATASET.includes(view)) continue;
      const before = left.get(view);
      const returns = before && datasetOf(before) === dataset;
      tab.setAttribute("href", link(view, returns ? Object.fromEntries(before) : { dataset }));
    }
  }

  watchAddress(point);
  return {
    /** @param {Run[]} latest */
    update(latest) {
      runs = latest;
      point();
    },
  };
}
