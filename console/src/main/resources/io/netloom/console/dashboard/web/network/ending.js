/** @import { Overview, Run } from "../types.js" */
import { link } from "../address.js";
import { h, setText } from "../dom.js";
import { count } from "../format.js";
import { canResume } from "../runs/state.js";

/** @type {Record<string, {words: string, fault: boolean} | undefined>} */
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
      const ending = run ? ENDINGS[run.state] : { words: whyUnlisted(overview, id), fault: true };
      element.hidden = !ending;
      if (!ending) return;
      // What a run counted may be out of date, so the dataset says what there is.
      const dataset = overview.datasets.find(({ name, error }) => name === run?.dataset && !error);
      const { episodes_present: present = 0, episodes_planned: planned = 0, name = "" } = dataset ?? {};
      const held = dataset ? [`Its dataset has ${count(present)} of ${count(planned)} episodes.`] : [];
      const resumption =
        run && overview.takes_sweeps && canResume(run, overview.runs) ? ["Its card under Runs can resume it."] : [];
      setText(
        words,
        [ending.words, ...(ending.fault ? (run?.errors.slice(-1) ?? []) : []), ...held, ...resumption].join(" "),
      );
      element.className = ending.fault ? "row error" : "row card";
      actions.hidden = present === 0;
      replay.href = link("network", { dataset: name, ...(watched && present === planned && { episode: watched }) });
      compare.href = link("compare", { dataset: name });
    },
  };
}

/**
 * @param {Overview} overview
 * @param {string} id
 */
function whyUnlisted({ broker }, id) {
  if (broker === "none") return "This server shows files only, so it cannot show a run.";
  if (broker !== "connected") return "Nothing is known of this run until the broker answers.";
  return `There is no run "${id}" among those that are going or have lately ended.`;
}
