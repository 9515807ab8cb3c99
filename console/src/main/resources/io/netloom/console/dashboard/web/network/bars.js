/** @import { TopologyEvent } from "../types.js" */
/** @import { Network } from "./network.js" */
import { svg } from "../dom.js";
import { describe } from "./events.js";

const MOST_LANES = 8;

/** In pixels: the height of all lanes, and how far from a bar a click still finds it. */
const HEIGHT = 24;
const REACH = 10;

/**
 * A bar for the time in which each event is in force. However many there are, they make two shapes.
 *
 * @param {Network} network
 * @param {((event: TopologyEvent) => void) | null} chosen
 */
export function eventBars(network, chosen) {
  const { steps } = network.episode;
  const events = network.episode.events.toSorted((a, b) => a.start - b.start);
  const lanes = inLanes(events);
  const laneCount = 1 + lanes.reduce((a, b) => Math.max(a, b), 0);
  const pitch = Math.min(8, HEIGHT / laneCount);
  // The slider's ends are the first and the last step.
  const span = Math.max(1, steps - 1);
  const outlines = { degraded: "", failed: "" };
  events.forEach(({ start, end, factor }, i) => {
    const right = Math.max(end, start + span / 250);
    outlines[factor > 0 ? "degraded" : "failed"] += `M${start} ${lanes[i] * pitch}H${right}v${0.75 * pitch}H${start}z`;
  });
  const height = laneCount * pitch;
  const title = svg("title", {}, "When failures and degradations are in force");
  const element = svg(
    "svg",
    { id: "bars", viewBox: `0 0 ${span} ${height}`, height, preserveAspectRatio: "none", role: "img" },
    title,
    ...Object.entries(outlines).map(([kind, d]) => svg("path", { class: kind, d })),
  );

  /** @param {MouseEvent} pointer */
  function nearest(pointer) {
    const { left, top, width } = element.getBoundingClientRect();
    const [step, y] = [((pointer.clientX - left) * span) / width, pointer.clientY - top];
    const gaps = events.map(({ start, end }, i) =>
      Math.hypot((Math.max(0, start - step, step - end) * width) / span, (lanes[i] + 0.375) * pitch - y),
    );
    const least = gaps.reduce((a, b) => Math.min(a, b), REACH);
    return events[gaps.lastIndexOf(least)];
  }

  element.onpointermove = (pointer) => {
    const event = nearest(pointer);
    title.textContent = event ? describe(event, network) : "";
    element.classList.toggle("pointing", Boolean(event && chosen));
  };
  element.onclick = (pointer) => {
    const event = nearest(pointer);
    if (event) chosen?.(event);
  };
  return element;
}

/**
 * Gives each event the first lane that is free, or else the one that is free soonest.
 *
 * @param {TopologyEvent[]} events in the order of their starts
 */
function inLanes(events) {
  const freeFrom = new Array(MOST_LANES).fill(-1);
  return events.map(({ start, end }) => {
    const free = freeFrom.findIndex((from) => from < start);
    const lane = free >= 0 ? free : freeFrom.indexOf(Math.min(...freeFrom));
    freeFrom[lane] = Math.max(freeFrom[lane], end);
    return lane;
  });
}
