/** @import { Episode, Measures, Point } from "../types.js" */
import { h } from "../dom.js";
import { short } from "../format.js";
import { palette, routerStyle } from "../palette.js";
import UPlot from "../vendor/uplot.js";
import { routerKey } from "./legend.js";

/** @typedef {{title: string, unit: string, key: keyof Measures, label: (value: number) => string}} Measure */

/** @type {Measure} */
const LOSS = {
  title: "Loss",
  unit: "dropped over offered",
  key: "loss_ratio",
  label: (share) => `${short(100 * share)}%`,
};

/** @type {Measure[]} */
const IN_STEPS = [
  { title: "Throughput", unit: "packets delivered a step", key: "delivered", label: short },
  LOSS,
  { title: "Delay", unit: "mean, in steps", key: "mean_delay", label: short },
];

/** @type {Measure[]} */
const IN_REAL_UNITS = [
  { title: "Throughput", unit: "Mbit/s delivered", key: "throughput", label: (rate) => short(rate / 1e6) },
  LOSS,
  { title: "Delay", unit: "mean, in ms", key: "mean_delay", label: (seconds) => short(1e3 * seconds) },
];

/** Throughput, loss and delay by step, with a line for each router. */
export class Charts {
  /** @type {Map<string, Point[]>} */
  #series = new Map();
  /** @type {Point[][]} */
  #lines = [];
  /** @type {UPlot[]} */
  #plots = [];
  #holders = IN_STEPS.map(() => h("div", { class: "plot" }));
  #markers = IN_STEPS.map(() => h("div", { class: "marker" }));
  #legend = h("div", { class: "legend" });
  #resizing = new ResizeObserver(() => this.#build());
  #episode;
  #measures;

  /** @param {Episode} episode */
  constructor(episode) {
    this.#episode = episode;
    this.#measures = episode.packets ? IN_REAL_UNITS : IN_STEPS;
    const charts = this.#measures.map(({ title, unit }, i) =>
      h("div", { class: "chart" }, h("h3", {}, title, h("span", { class: "muted" }, unit)), this.#holders[i]),
    );
    this.element = h("section", { class: "card charts" }, ...charts, this.#legend);
    this.#resizing.observe(this.#holders[0]);
  }

  /**
   * Shows these lines and no others.
   *
   * @param {Point[][]} lines each of one router
   */
  replace(lines) {
    if (lines.length === this.#lines.length && lines.every((line, i) => line === this.#lines[i])) return;
    this.#lines = lines;
    this.#series.clear();
    if (lines.length > 0) this.add(lines.flat());
    else this.#build();
  }

  /** @param {Point[]} points */
  add(points) {
    if (points.length === 0) return;
    const routers = this.#series.size;
    for (const point of points) {
      const line = this.#series.get(point.router) ?? [];
      line[Math.floor(point.step / this.#episode.steps_per_point)] = point;
      this.#series.set(point.router, line);
    }
    if (this.#series.size !== routers) this.#build();
    else for (const [i, plot] of this.#plots.entries()) plot.setData(this.#data(this.#measures[i]));
  }

  /** @param {number} step */
  mark(step) {
    for (const marker of this.#markers) marker.style.left = `${(100 * step) / this.#episode.steps}%`;
  }

  close() {
    this.#resizing.disconnect();
    for (const plot of this.#plots.splice(0)) plot.destroy();
  }

  #build() {
    for (const plot of this.#plots.splice(0)) plot.destroy();
    if (this.#holders[0].clientWidth === 0) return;
    const routers = [...this.#series.keys()];
    this.#plots = this.#measures.map((measure, i) => {
      const holder = this.#holders[i];
      const plot = new UPlot(options(measure, routers, this.#episode, holder), this.#data(measure), holder);
      plot.over.append(this.#markers[i]);
      return plot;
    });
    const each = this.#episode.steps_per_point;
    const scale = h("span", {}, each > 1 ? `By step; a point is the mean of ${each} steps.` : "By step.");
    const keys = routers.map((router) => h("span", {}, routerKey(router, this.#episode.routers), router));
    this.#legend.replaceChildren(...keys, scale);
  }

  /**
   * @param {Measure} measure
   * @returns {UPlot.AlignedData}
   */
  #data(measure) {
    const { steps, steps_per_point: each } = this.#episode;
    const starts = Array.from({ length: Math.ceil(steps / each) }, (_, i) => i * each);
    return [starts, ...[...this.#series.values()].map((line) => starts.map((_, i) => line[i]?.[measure.key] ?? null))];
  }
}

/**
 * @param {Measure} measure
 * @param {string[]} routers
 * @param {Episode} episode
 * @param {HTMLElement} holder
 * @returns {UPlot.Options}
 */
function options(measure, routers, episode, holder) {
  const colours = palette();
  const font = `11px ${getComputedStyle(holder).fontFamily}`;
  const axis = { stroke: colours.muted, font, ticks: { show: false }, grid: { stroke: colours.line, width: 1 } };
  return {
    width: holder.clientWidth,
    height: holder.clientHeight,
    padding: [8, 22, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: [0, episode.steps] }, y: { range: (_, __, most) => [0, 1.05 * most || 1] } },
    axes: [
      { ...axis, size: 22, grid: { show: false } },
      { ...axis, size: 46, space: 26, values: (_, ticks) => ticks.map(measure.label) },
    ],
    series: [
      {},
      ...routers
        .map((router) => routerStyle(router, episode.routers))
        .map(({ colour, dash }) => ({ stroke: colour, dash, width: 1.5, points: { show: false } })),
    ],
  };
}
