/**
 * Colours for canvases. Ramps change in lightness, so they read in grey; routers take Okabe and Ito's colours for
 * colour-blind readers, each with a dash of its own; drops and failures are told by shape.
 */

export const darkMode = matchMedia("(prefers-color-scheme: dark)");

const LIGHT = {
  card: "#ffffff",
  text: "#18212c",
  muted: "#596675",
  line: "#e6eaef",
  outline: "#7c8896",
  drop: "#c2187a",
  failure: "#18212c",
  queue: ["#ffffff", "#ffe9b8", "#fdc866", "#f29d1f", "#cc6d05", "#8f4203"],
  firstStrongQueue: 4,
  load: ["#cfd6df", "#a9c7e6", "#80b0df", "#5596d4", "#2670b8", "#0c4583"],
  field: ["#fbfefc", "#eef9f3", "#def2e8", "#cbeadc", "#b5e0cd", "#9dd5bd", "#84c9ad"],
  routers: ["#0072b2", "#d58f00", "#009e73", "#cc79a7", "#d55e00"],
};

const DARK = {
  card: "#161d26",
  text: "#e5eaf0",
  muted: "#98a6b6",
  line: "#252f3b",
  outline: "#76869a",
  drop: "#ff70bd",
  failure: "#ffffff",
  queue: ["#1d2631", "#54401c", "#8a5f17", "#c98718", "#f5b63d", "#ffe8a8"],
  firstStrongQueue: 3,
  load: ["#354252", "#30547a", "#326ba2", "#3f88cc", "#6cb2f2", "#bfe1ff"],
  field: ["#161d26", "#16282b", "#173430", "#184137", "#1a4f3f", "#1d5e48", "#216e52"],
  routers: ["#56b4e9", "#f0e442", "#2cc79b", "#e09cc3", "#f5843c"],
};

const seen = ["shortest_path", "ecmp", "adaptive", "backpressure", "potential"];
const DASHES = [[], [2, 3], [7, 3], [7, 3, 2, 3], []];

export const palette = () => (darkMode.matches ? DARK : LIGHT);

/**
 * The index in a ramp of a share from 0 to 1. The first is for nothing at all.
 *
 * @param {number} share
 * @param {string[]} ramp
 */
export function shade(share, ramp) {
  return share > 0 ? Math.ceil(Math.min(share, 1) * (ramp.length - 1)) : 0;
}

/**
 * A router that is not one of the first five takes their colours in turn, with another dash.
 *
 * @param {string} router
 */
export function routerStyle(router) {
  if (!seen.includes(router)) seen.push(router);
  const index = seen.indexOf(router);
  const { routers } = palette();
  const round = Math.floor(index / routers.length);
  return { colour: routers[(index + 2 * round) % routers.length], dash: round ? [12, 2 + 2 * round] : DASHES[index] };
}
