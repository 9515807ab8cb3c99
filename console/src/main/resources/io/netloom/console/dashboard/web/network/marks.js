/**
 * The shapes that the graph and its legend share.
 *
 * @typedef {(path: Path2D, x: number, y: number, size: number) => void} Mark
 */

/** @type {Mark} */
export function circle(path, x, y, size) {
  path.moveTo(x + size, y);
  path.arc(x, y, size, 0, 2 * Math.PI);
}

/** @type {Mark} */
export function cross(path, x, y, size) {
  path.moveTo(x - size, y - size);
  path.lineTo(x + size, y + size);
  path.moveTo(x + size, y - size);
  path.lineTo(x - size, y + size);
}

/** @type {Mark} */
export function triangle(path, x, y, size) {
  path.moveTo(x - size, y - 0.8 * size);
  path.lineTo(x + size, y - 0.8 * size);
  path.lineTo(x, y + size);
  path.closePath();
}

/** @type {Mark} */
export function diamond(path, x, y, size) {
  path.moveTo(x - size, y);
  path.lineTo(x, y - size);
  path.lineTo(x + size, y);
  path.lineTo(x, y + size);
  path.closePath();
}
