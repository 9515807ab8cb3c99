import { h, svg } from "../dom.js";
import { count } from "../format.js";

const SECONDS = 60;

/** Events a second on the `steps` topic, with a trace of the last minute. */
export function rateCard() {
  const value = h("strong", { id: "rate" }, "0");
  const area = svg("path", {});
  const trace = svg("svg", { viewBox: `0 0 ${SECONDS - 1} 40`, preserveAspectRatio: "none", role: "img" }, area);
  trace.ariaLabel = "Events a second over the last minute";
  /** @type {number[]} */
  const history = [];
  let latest = 0;

  const timer = setInterval(() => {
    history.push(latest);
    history.splice(0, history.length - SECONDS);
    const top = Math.max(1, ...history);
    const first = SECONDS - history.length;
    const points = history.map((rate, i) => `L${first + i} ${40 - (38 * rate) / top}`);
    area.setAttribute("d", `M${first} 40${points.join("")}V40z`);
  }, 1000);

  return {
    element: h("section", { class: "card rate" }, h("p", {}, value, " events a second, all runs"), trace),
    /** @param {number | null} rate null if it is not known */
    update(rate) {
      latest = rate ?? 0;
      value.textContent = rate === null ? "–" : count(rate);
    },
    close: () => clearInterval(timer),
  };
}
