/** @import { Dataset, Overview, Run } from "../types.js" */
import { here, link } from "../address.js";
import { h, setText } from "../dom.js";
import { count } from "../format.js";
import { canResume } from "../runs/state.js";

/** @typedef {{words: string, fault: boolean}} Ending */

/** @type {Record<string, Ending | undefined>} */
const ENDINGS = {
  done: { words: "This run is done.", fault: false },
  cancelled: { words: "This run was cancelled.", fault: false },
  failed: { words: "This run failed.", fault: true },
  refused: { words: "This run was refused.", fault: true },
  lost: { words: "This run is lost: the broker no longer knows it.", fault: true },
};

/** Says how a run ended, or why it cannot be shown, and offers what it left. */
export function runEnding() {
  const words = h("span");
  const replay = h("a", { id: "replay", class: "button primary" }, "Replay");
  const compare = h("a", { id: "compare", class: "button" }, "Compare");
  const actions = h("span", { class: "row push" }, replay, compare);
  const element = h("div", { id: "ending", role: "status" }, words, actions);
  element.hidden = true;

  return {
    element,
    /**
     * @param {Overview} overview
     * @param {string} id
     * @param {Run | undefined} run
     * @param {string} watched the episode that was last shown, or empty
     */
    show(overview, id, run, watched) {
      const name = run?.dataset ?? here().parameters.get("dataset") ?? "";
      // What a run counted may be out of date, so the dataset says what there is.
      const dataset = overview.datasets.find((each) => each.name === name && !each.error);
      const ending = run ? ENDINGS[run.state] : unlisted(overview, id, dataset);
      element.hidden = !ending;
      if (!ending) return;
      const { episodes_present: present = 0, episodes_planned: planned = 0 } = dataset ?? {};
      const sentences = [
        ending.words,
        ending.fault && run?.errors.at(-1),
        dataset && `Its dataset has ${count(present)} of ${count(planned)} episodes.`,
        run && overview.takes_sweeps && canResume(run, overview.runs) && "Its card under Runs can resume it.",
      ];
      setText(words, sentences.filter(Boolean).join(" "));
      element.className = ending.fault ? "row error" : "row card";
      actions.hidden = present === 0;
      replay.href = link("network", { dataset: name, ...(watched && present === planned && { episode: watched }) });
      compare.href = link("compare", { dataset: name });
    },
  };
}

/**
 * `netloom run` stops its broker as soon as the run ends, so there the whole dataset is all that tells of a good end.
 *
 * @param {Overview} overview
 * @param {string} id
 * @param {Dataset | undefined} dataset
 * @returns {Ending}
 */
function unlisted({ broker }, id, dataset) {
  if (broker === "none") {
    return dataset && dataset.episodes_present === dataset.episodes_planned
      ? { words: "This run has ended.", fault: false }
      : { words: "This server shows files only, so it cannot show a run.", fault: !dataset };
  }
  return broker === "connected"
    ? { words: `There is no run "${id}" among those that are going or have lately ended.`, fault: true }
    : { words: "Nothing is known of this run until the broker answers.", fault: true };
}
