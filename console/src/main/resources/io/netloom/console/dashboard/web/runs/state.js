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
 * Whether the run stopped short, and no later one has taken up its dataset.
 *
 * @param {Run} run
 * @param {Run[]} runs
 */
export const canResume = (run, runs) =>
  ["cancelled", "failed", "lost"].includes(run.state) && latestRunOf(run.dataset, runs) === run;
