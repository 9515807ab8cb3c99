/** @import { Run } from "../types.js" */

/** @param {Run} run */
export const isActive = (run) => ["opening", "running", "caching"].includes(run.state);

/**
 * The run that is making the dataset, or else the last that was let at it.
 *
 * @param {string} dataset
 * @param {Run[]} runs in the overview's order
 */
export const latestRunOf = (dataset, runs) =>
  runs.find((run) => run.dataset === dataset && !["refused", "attached"].includes(run.state));

/**
 * Whether the run stopped short, and no later one has taken up its dataset. One that was lost before any sink had read
 * its sweep has left nothing to go on from.
 *
 * @param {Run} run
 * @param {Run[]} runs
 */
export const canResume = (run, runs) =>
  (["cancelled", "failed"].includes(run.state) || (run.state === "lost" && run.episodes_planned > 0)) &&
  latestRunOf(run.dataset, runs) === run;
