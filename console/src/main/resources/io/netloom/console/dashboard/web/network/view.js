/** @import { Overview, View } from "../types.js" */
import { link, remember } from "../address.js";
import { datasetChoices } from "../availability.js";
import { empty, h, setOptions } from "../dom.js";
import { isActive } from "../runs/state.js";
import { liveSource } from "./live.js";
import { replaySource } from "./replay.js";

/**
 * Shows a run as it goes (`run=`) or a dataset's committed episodes (`dataset=`).
 *
 * @param {URLSearchParams} parameters
 * @returns {View}
 */
export function networkView(parameters) {
  const menu = h("select", { id: "source" });
  const toolbar = h("div", { class: "row sources" }, h("label", {}, "Show", menu));
  const nothing = empty("Nothing to show yet: no run is going, and there is no dataset.");
  const element = h("div", { class: "stack" });
  /** @type {View | undefined} */
  let source;
  let chosen = ["run", "dataset"].flatMap((kind) =>
    parameters.get(kind) ? [`${kind}=${parameters.get(kind)}`] : [],
  )[0];

  menu.onchange = () => {
    location.hash = link("network", Object.fromEntries([split(menu.value)]));
  };

  return {
    element,
    update(overview) {
      const entries = sources(overview, chosen);
      chosen ??= entries[0]?.[0];
      if (!chosen) {
        element.replaceChildren(nothing);
        return;
      }
      setOptions(menu, entries, chosen);
      if (!source) {
        const [kind, name] = split(chosen);
        remember({ [kind]: name });
        source = (kind === "run" ? liveSource : replaySource)(name, toolbar);
        element.replaceChildren(toolbar, source.element);
      }
      source.update(overview);
    },
    close: () => source?.close?.(),
  };
}

/** @param {string} source */
function split(source) {
  const at = source.indexOf("=");
  return [source.slice(0, at), source.slice(at + 1)];
}

/**
 * @param {Overview} overview
 * @param {string | undefined} chosen
 * @returns {[string, string][]}
 */
function sources(overview, chosen) {
  const [kind, name] = split(chosen ?? "=");
  const runs = overview.runs.filter((run) => isActive(run) || chosen === `run=${run.run}`);
  const unlisted = kind === "run" && !runs.some(({ run }) => run === name) ? [name] : [];
  const datasets = datasetChoices(overview.datasets, kind === "dataset" ? name : undefined);
  /** @type {(value: string, label: string) => [string, string]} */
  const entry = (value, label) => [value, label];
  return [
    ...runs.map((run) => entry(`run=${run.run}`, `${run.dataset}, ${isActive(run) ? "live" : run.state}`)),
    ...unlisted.map((run) => entry(`run=${run}`, `run ${run}`)),
    ...datasets.map((each) => entry(`dataset=${each.name}`, `${each.name}, ${each.state || "replay"}`)),
  ];
}
