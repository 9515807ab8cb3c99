/** @import { Box } from "./grid.js" */
/** @import { Network } from "./network.js" */
/** @import { Spots } from "./separation.js" */
import { crowding, separate } from "./separation.js";

/** How far a crowded map may go from its true proportions towards even steps. */
const MOST_EVENING = 0.7;

/**
 * Lays a graph out by its stored positions. A crowded map first takes space from its oceans, which keeps what lies east
 * or north of what, and then its nodes are moved apart.
 *
 * @param {Network} network
 * @param {Box} bounds
 * @param {number} room a switch's
 * @returns {Spots}
 */
export function asStored(network, bounds, room) {
  const { node_x, node_y } = network.episode;
  const evened = (/** @type {number} */ evening) => ({
    x: stretch(node_x, evening, bounds.left, bounds.right),
    // Stored positions have north at the top, as maps do.
    y: stretch(node_y, evening, bounds.bottom, bounds.top),
    room: node_x.map((_, node) => (network.isHost(node) ? 0.6 * room : room)),
  });
  const spots = evened(MOST_EVENING * crowding(evened(0)));
  separate(spots, bounds);
  return spots;
}

/**
 * @param {number[]} values
 * @param {number} evening 0 keeps their proportions, and 1 only their order
 * @param {number} from
 * @param {number} to
 */
function stretch(values, evening, from, to) {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const last = distinct.length - 1;
  const shares = new Map(
    distinct.map((value, rank) => [
      value,
      last > 0
        ? (evening * rank) / last + ((1 - evening) * (value - distinct[0])) / (distinct[last] - distinct[0])
        : 0.5,
    ]),
  );
  return values.map((value) => from + (to - from) * (shares.get(value) ?? 0));
}
