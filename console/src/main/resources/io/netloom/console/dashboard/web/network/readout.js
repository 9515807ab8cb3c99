/** @import { Frame } from "../types.js" */
/** @import { Network } from "./network.js" */
/** @import { Scene } from "./panel.js" */
import { h } from "../dom.js";
import { bytes, count, decimal } from "../format.js";

/**
 * A sentence on the scene's node, or else on the fullest.
 *
 * @param {Network} network
 * @param {Frame} frame
 * @param {Scene} scene
 */
export function readout(network, { queue_depth: queue, node_dropped: dropped }, scene) {
  const { buffer, names } = network;
  const fuller = (/** @type {number} */ a, /** @type {number} */ b) => queue[a] / buffer[a] > queue[b] / buffer[b];
  const node = scene.node ?? queue.reduce((best, _, each) => (fuller(each, best) ? each : best), 0);
  if (scene.node === null && queue[node] === 0) return ["Every queue is empty."];
  const { potential } = scene;
  return [
    scene.node === null ? "Fullest: " : "",
    h("b", { class: "node" }, names.full(node)),
    network.isHost(node) ? ` at ${names.labels[network.switchOf(node)]}` : "",
    " holds ",
    h("b", { class: "queue" }, `${queue[node]}`),
    ` ${limit(network, node, queue[node])} and dropped `,
    h("b", { class: "dropped" }, `${dropped[node]}`),
    scene.conditions.failedNodes.has(node) ? " · failed" : "",
    potential ? ` · potential ${decimal(potential.values[node])} at step ${potential.step}` : "",
    scene.wantsField && !potential ? " · this router has no field" : "",
  ];
}

/**
 * A buffer in bytes has no limit in packets, since acknowledgements and other small ones take less of it.
 *
 * @param {Network} network
 * @param {number} node
 * @param {number} held
 */
function limit({ episode: { packets }, buffer }, node, held) {
  if (!packets?.node_buffer_bits[node]) return `of ${count(buffer[node])} packets`;
  const more = packets.node_buffer_packets[node];
  const sizes = `${bytes(packets.node_buffer_bits[node] / 8)}${more > 0 ? ` and ${count(more)} packets` : ""}`;
  return `${held === 1 ? "packet" : "packets"} in ${sizes} of buffer`;
}
