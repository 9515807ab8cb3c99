/** @import { Box } from "./grid.js" */
/** @import { Network } from "./network.js" */
/** @import { Spots } from "./separation.js" */

/** Nodes of a tier that would be closer than this, in pixels, zigzag over several rows. */
const LEAST_PITCH = 14;

/**
 * Lays a data centre out in rows: the core at the top, and hosts at the bottom, under their switches.
 *
 * @param {Network} network
 * @param {Box} bounds
 * @param {number} mostRoom
 * @returns {Spots}
 */
export function inTiers(network, bounds, mostRoom) {
  const { tiers } = network;
  const [x, y, room] = [0, 0, 0].map(() => new Array(network.nodes).fill(0));
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const tallest = (0.6 * height) / tiers.length;
  const shapes = tiers.map((tier) => {
    const slots = withGaps(tier, network);
    const pitch = width / slots.length;
    const rows = Math.max(1, Math.min(Math.ceil(LEAST_PITCH / pitch), Math.ceil(Math.sqrt(tallest / pitch))));
    const apart = Math.min(2 * mostRoom, rows * pitch, tallest / rows);
    return { slots, pitch, rows, apart, depth: (rows - 1) * apart };
  });
  const between = (height - shapes.reduce((sum, { depth }) => sum + depth, 0)) / (tiers.length - 1);
  let top = bounds.top;
  for (const { slots, pitch, rows, apart, depth } of shapes) {
    slots.forEach((node, slot) => {
      if (node === null) return;
      x[node] = bounds.left + (slot + 0.5) * pitch;
      y[node] = top + (slot % rows) * apart;
      room[node] = apart / 2;
    });
    top += depth + between;
  }
  return { x, y, room };
}

/**
 * Leaves an empty place at each side of a switch's hosts.
 *
 * @param {number[]} tier
 * @param {Network} network
 */
function withGaps(tier, network) {
  if (!network.isHost(tier[0])) return tier;
  const racks = [...new Set(tier.map((host) => network.switchOf(host)))];
  return racks.flatMap((rack) => [null, ...network.neighbours(rack).filter((node) => network.isHost(node)), null]);
}
