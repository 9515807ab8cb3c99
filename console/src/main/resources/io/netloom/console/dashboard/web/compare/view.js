/** @import { Comparison, Dataset, View } from "../types.js" */
import { remember } from "../address.js";
import { path } from "../api.js";
import { availability, datasetChoices } from "../availability.js";
import { empty, h, setOptions, setText } from "../dom.js";
import { count } from "../format.js";
import { Remote } from "../remote.js";
import { comparisonCards } from "./table.js";

const FACTORS = ["topology", "size", "traffic_profile", "load_level", "dynamics_level", "split"];

/**
 * The routers' loss and delay, fetched again whenever a shard commits.
 *
 * @param {URLSearchParams} parameters
 * @returns {View}
 */
export function compareView(parameters) {
  const menus = {
    dataset: h("select", { id: "dataset" }),
    by: h("select", { id: "by" }),
    baseline: h("select", { id: "baseline" }),
  };
  const ofDataset = [h("label", {}, "By", menus.by), h("label", {}, "Baseline", menus.baseline)];
  const coverage = h("span", { id: "coverage", class: "muted push" });
  const toolbar = h("div", { class: "row" }, h("label", {}, "Dataset", menus.dataset), ...ofDataset, coverage);
  const failure = h("p", { class: "error", role: "alert" });
  const note = empty("");
  const cards = h("div", { class: "comparison" });
  const choice = {
    dataset: parameters.get("dataset") ?? "",
    by: parameters.get("by") ?? "",
    baseline: parameters.get("baseline") ?? "",
  };
  /** @type {Dataset[]} */
  let datasets = [];
  /** @type {Remote<Comparison> | undefined} */
  let answer;
  /** @type {Comparison | undefined} */
  let drawn;
  /** @type {Comparison["paired_levels"]} the chosen dataset's, once any answer has told them */
  let pairedLevels = {};
  let present = 0;

  toolbar.hidden = note.hidden = true;
  toolbar.onchange = () => {
    const same = menus.dataset.value === choice.dataset;
    const routers = datasets.find(({ name }) => name === menus.dataset.value)?.routers ?? [];
    if (!same) pairedLevels = {};
    choice.dataset = menus.dataset.value;
    choice.by = menus.by.value;
    choice.baseline = same || routers.includes(choice.baseline) ? menus.baseline.value : "";
    draw();
  };

  /** @param {Dataset | undefined} dataset */
  function ask(dataset) {
    const { by, baseline } = choice;
    const url = dataset && path(["datasets", dataset.name, "comparison"], { by, baseline });
    if (url !== answer?.url) {
      answer?.close();
      answer = url ? new Remote(url, `the comparison of ${choice.dataset}`, draw) : undefined;
    } else if (dataset?.episodes_present !== present) {
      answer?.renew();
    }
    present = dataset?.episodes_present ?? 0;
  }

  function draw() {
    const choices = datasetChoices(datasets, choice.dataset);
    choice.dataset ||= choices[0]?.name ?? "";
    const { dataset, why, fault } = choice.dataset
      ? availability(datasets, choice.dataset)
      : { dataset: undefined, why: "Nothing to compare yet: there is no dataset.", fault: false };
    choice.baseline ||= dataset?.routers[0] ?? "";
    remember(choice);
    ask(dataset);
    const comparison = answer?.value;
    pairedLevels = comparison?.paired_levels ?? pairedLevels;

    toolbar.hidden = !choice.dataset;
    for (const label of ofDataset) label.hidden = !dataset;
    setOptions(
      menus.dataset,
      choices.map(({ name, state }) => [name, state ? `${name}, ${state}` : name]),
      choice.dataset,
    );
    offer(menus.by, [["", "nothing"], ...FACTORS.map(plain)], choice.by && (comparison?.by ?? choice.by));
    offer(
      menus.baseline,
      baselines(dataset?.routers ?? [], pairedLevels),
      comparison ? baselineOf(comparison) : choice.baseline,
    );
    setText(failure, fault ? why : (answer?.trouble ?? ""));
    setText(note, why || "Loading…");
    note.hidden = Boolean(comparison || failure.textContent);
    setText(coverage, comparison && dataset ? covered(comparison, dataset) : "");
    if (comparison !== drawn) cards.replaceChildren(...(comparison ? comparisonCards(comparison) : []));
    drawn = comparison;
  }

  return {
    element: h("div", { class: "stack" }, toolbar, failure, note, cards),
    update(overview) {
      datasets = overview.datasets;
      draw();
    },
    close: () => answer?.close(),
  };
}

/** @type {(name: string) => [string, string]} */
const plain = (name) => [name, name];

/**
 * A menu shows what the address asks for even if that does not exist, beside the server's word on it.
 *
 * @param {HTMLSelectElement} menu
 * @param {[string, string][]} entries
 * @param {string} chosen
 */
function offer(menu, entries, chosen) {
  setOptions(menu, entries.some(([value]) => value === chosen) ? entries : [...entries, plain(chosen)], chosen);
}

/**
 * @param {string[]} routers
 * @param {Comparison["paired_levels"]} pairedLevels
 * @returns {[string, string][]}
 */
function baselines(routers, pairedLevels) {
  const twins = Object.entries(pairedLevels).flatMap(([factor, levels]) =>
    (levels.length > 1 ? levels : []).map(
      (level) => /** @type {[string, string]} */ ([`${factor}=${level}`, `twin with ${factor} ${level}`]),
    ),
  );
  return [...routers.map(plain), ...twins];
}

/** @param {Comparison} comparison */
const baselineOf = ({ paired, baseline }) => (paired ? `${paired}=${baseline}` : baseline);

/**
 * Counts the episodes in the table itself, since the dataset may have grown since.
 *
 * @param {Comparison} comparison
 * @param {Dataset} dataset
 */
function covered({ rows }, { episodes_planned: planned }) {
  const episodes = rows.reduce((sum, row) => sum + (row.router === rows[0].router ? row.episodes : 0), 0);
  return `${count(episodes)} of ${count(planned)} episodes committed`;
}
