/** @import { Dataset } from "./types.js" */

/**
 * The dataset of this name, if it has episodes to show. Otherwise `why` says why not, and `fault` whether waiting for a
 * run will not help.
 *
 * @param {Dataset[]} datasets
 * @param {string} name
 * @returns {{dataset?: Dataset, why: string, fault: boolean}}
 */
export function availability(datasets, name) {
  // A store that cannot be listed stands in for its datasets, under its address.
  const dataset =
    datasets.find((each) => each.name === name) ?? datasets.find((each) => each.error && each.name.includes("/"));
  if (!dataset) return { why: `There is no dataset "${name}".`, fault: true };
  if (dataset.error) return { why: `The dataset "${name}" cannot be read: ${dataset.error}`, fault: true };
  if (dataset.episodes_present === 0) return { why: `No episode of "${name}" is committed yet.`, fault: false };
  return { dataset, why: "", fault: false };
}

/**
 * The datasets' names for a menu, with the chosen one even if it is missing, and a word on those that cannot be shown.
 *
 * @param {Dataset[]} datasets
 * @param {string | undefined} chosen
 * @returns {{name: string, state: string}[]} those that can be shown first
 */
export function datasetChoices(datasets, chosen) {
  const choices = datasets.map(({ name, error, episodes_present: present }) => ({
    name,
    state: error ? "unreadable" : present === 0 ? "empty" : "",
  }));
  if (chosen && !datasets.some(({ name }) => name === chosen)) choices.push({ name: chosen, state: "not found" });
  return choices.sort((a, b) => Number(a.state !== "") - Number(b.state !== ""));
}
