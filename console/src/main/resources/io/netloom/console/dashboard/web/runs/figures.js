/** @import { Run } from "../types.js" */
import { count, duration, short } from "../format.js";
import { isActive } from "./state.js";

/**
 * What was simulated and not committed ends with its run.
 *
 * @param {Run} run
 */
export const episodesDone = (run) => run.episodes_done - (isActive(run) ? 0 : run.episodes_unwritten);

/**
 * @param {Run} run
 * @param {boolean} current false while the page cannot know how the run stands now
 * @returns {Record<string, string>} by label
 */
export function figuresOf(run, current) {
  return {
    Episodes: `${count(episodesDone(run))} of ${count(run.episodes_planned)}`,
    "Shards committed": `${count(run.shards_committed)} of ${count(run.shards_planned)}`,
    Events: short(run.events),
    ...(run.reissues > 0 && { "Issued again": count(run.reissues) }),
    ...(isActive(run) ? current && atPresent(run) : ending(run)),
  };
}

/** @param {Run} run */
function atPresent(run) {
  const made = run.episodes_done - run.episodes_resumed;
  const left = ((run.episodes_planned - run.episodes_done) * (run.updated_millis - run.submitted_millis)) / made;
  return {
    ...(run.simulators_at_work !== null && { "Simulators at work": count(run.simulators_at_work) }),
    "Lag, episodes unwritten": count(run.episodes_unwritten),
    ...(run.pace && { Pace: `${run.pace} steps/s` }),
    Elapsed: duration(Date.now() - run.submitted_millis),
    ...(run.state === "running" && made > 0 && !run.problem && { "Left, about": duration(left) }),
  };
}

/** @param {Run} run */
function ending(run) {
  const label = run.state === "done" ? "Took" : run.state === "lost" ? "Last heard after" : "Ended after";
  return { [label]: duration(run.updated_millis - run.submitted_millis) };
}
