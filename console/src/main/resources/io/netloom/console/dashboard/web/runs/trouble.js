/** @import { Overview } from "../types.js" */
import { h, keyedParts } from "../dom.js";

const WITHOUT = {
  sink: "Until one is, no run starts, advances or is cancelled.",
  simulator: "Until one is, no episode is made.",
  mlready: "Until one is, no cache is built.",
};

/** What keeps the pipeline from working, or the page from knowing. */
export function troubleList() {
  const element = h("div", { class: "stack", id: "trouble", role: "status" });
  const lines = keyedParts(element, (text) => ({ element: h("p", { class: "notice" }, text) }));
  return { element, update: (/** @type {Overview} */ overview) => lines(sentences(overview)) };
}

/** @param {Overview} overview */
function sentences({ broker, missing_services: missing }) {
  if (broker === "unknown") return ["The server does not answer. This is what it last said."];
  if (broker === "unreachable") return ["The broker does not answer. Any runs are shown as they were last heard of."];
  return missing.map(({ role, reason }) => `No ${role} is at work: ${reason}. ${WITHOUT[role]}`);
}
