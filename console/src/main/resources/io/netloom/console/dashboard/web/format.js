/** @import { Factors } from "./types.js" */

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** @param {number} value */
export const count = (value) => WHOLE.format(value);

/** @param {number} value */
export const short = (value) => SHORT.format(value);

/** @param {number | null} value */
export const decimal = (value, digits = 2) => (value === null ? "–" : value.toFixed(digits).replace("-", "−"));

/** @param {number | null} share */
export const percent = (share, digits = 2) => (share === null ? "–" : `${decimal(100 * share, digits)}%`);

const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** @param {number | null} seconds */
export const milliseconds = (seconds) => (seconds === null ? "–" : `${THREE_DIGITS.format(1e3 * seconds)} ms`);

/** @param {number} bitsPerSecond */
export const megabits = (bitsPerSecond) => `${THREE_DIGITS.format(bitsPerSecond / 1e6)} Mbit/s`;

/** @param {number} size */
export function bytes(size) {
  const power = Math.max(0, Math.min(3, Math.floor(Math.log10(size) / 3)));
  return `${THREE_DIGITS.format(size / 1000 ** power)} ${["B", "kB", "MB", "GB"][power]}`;
}

/** @param {number} millis */
export function duration(millis) {
  const seconds = Math.max(0, Math.round(millis / 1000));
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** @param {Factors} episode */
export function factors(episode) {
  return [
    `${episode.topology} ${episode.size}`,
    episode.traffic_profile,
    `${episode.load_level} load`,
    `${episode.dynamics_level} dynamics`,
    episode.split,
  ].join(" · ");
}
