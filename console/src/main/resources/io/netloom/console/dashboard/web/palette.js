/**
 * Colours for canvases. Ramps change in lightness, so they read in grey; the usual routers take Okabe and
 * Ito's colours for colour-blind readers, and lines have dashes too; drops and failures are told by shape.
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
  load: ["#c5cdd8", "#a9c7e6", "#80b0df", "#5596d4", "#2670b8", "#0c4583"],
  field: ["#fbfefc", "#eef9f3", "#def2e8", "#cbeadc", "#b5e0cd", "#9dd5bd", "#84c9ad"],
  routers: [
    "#0072b2",
    "#d58f00",
    "#009e73",
    "#cc79a7",
    "#d55e00",
    "#6a3dc8",
    "#30363d",
    "#00b4d8",
    "#7a9a01",
    "#8c1c3a",
  ],
  lightness: [32, 48, 62],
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
  load: ["#3b495b", "#30547a", "#326ba2", "#3f88cc", "#6cb2f2", "#bfe1ff"],
  field: ["#161d26", "#16282b", "#173430", "#184137", "#1a4f3f", "#1d5e48", "#216e52"],
  routers: [
    "#56b4e9",
    "#f0e442",
    "#2cc79b",
    "#e09cc3",
    "#f5843c",
    "#9a7bff",
    "#f2f4f7",
    "#ff4d6d",
    "#8fc31f",
    "#a98467",
  ],
  lightness: [50, 66, 80],
};

/** These look the same in every dataset. */
const USUAL_ROUTERS = ["shortest_path", "ecmp", "adaptive", "backpressure", "potential"];
const DASHES = [[], [2, 3], [7, 3], [7, 3, 2, 3], [], [12, 3], [4, 2]];

/** Hues that are this far apart never repeat, and neighbours differ most. */
const GOLDEN_ANGLE = 137.508;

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
 * No two routers of a dataset have one colour, and each keeps its own whichever are shown.
 *
 * @param {string} router
 * @param {string[]} routers all of the dataset's
 */
export function routerStyle(router, routers) {
  const index = [...new Set([...USUAL_ROUTERS, ...routers])].indexOf(router);
  const { routers: colours, lightness } = palette();
  const colour = colours[index] ?? `hsl(${((index * GOLDEN_ANGLE) % 360).toFixed(1)} 70% ${lightness[index % 3]}%)`;
  return { colour, dash: DASHES[index % DASHES.length] };
}
