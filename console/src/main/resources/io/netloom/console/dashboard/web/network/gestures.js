/** @import { Camera } from "./camera.js" */
import { h } from "../dom.js";

const ZOOM_STEP = 1.6;
const KEY_STEP = 0.15;

/** A press that moves by fewer pixels than this is a click. */
const SLACK = 5;

/** The pixels of a wheel's turn that double the zoom. A touchpad's pinch comes as a far smaller turn, with Ctrl. */
const DOUBLING = { wheel: 240, pinch: 70 };

/** @type {Record<string, (camera: Camera) => void>} */
const KEYS = {
  "+": (camera) => camera.zoomBy(ZOOM_STEP),
  "=": (camera) => camera.zoomBy(ZOOM_STEP),
  "-": (camera) => camera.zoomBy(1 / ZOOM_STEP),
  0: (camera) => camera.reset(),
  ArrowLeft: (camera) => camera.drag(KEY_STEP, 0),
  ArrowRight: (camera) => camera.drag(-KEY_STEP, 0),
  ArrowUp: (camera) => camera.drag(0, KEY_STEP),
  ArrowDown: (camera) => camera.drag(0, -KEY_STEP),
};

/**
 * Lets the wheel, a drag, a pinch and the keys move the camera. What would not move it is left to scroll the page, and
 * so is one finger that goes up or down.
 *
 * @param {HTMLElement} surface
 * @param {Camera} camera
 * @param {(x: number, y: number) => void} click gets a press that was no drag, in the surface's pixels
 */
export function steer(surface, camera, click) {
  /** @type {Map<number, {x: number, y: number}>} */
  const pressed = new Map();
  let travelled = 0;

  /** @param {MouseEvent} event */
  function placeOf(event) {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** The middle of the fingers, and how far apart they are. */
  function grip() {
    const [a, b = a] = [...pressed.values()];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    travelled = pressed.size === 0 ? 0 : SLACK;
    pressed.set(event.pointerId, placeOf(event));
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointermove", (event) => {
    if (!pressed.has(event.pointerId)) return;
    const before = grip();
    pressed.set(event.pointerId, placeOf(event));
    const { x, y, span } = grip();
    const { clientWidth: width, clientHeight: height } = surface;
    travelled += Math.hypot(x - before.x, y - before.y);
    if (span > 0 && before.span > 0) camera.zoomBy(span / before.span, before.x / width, before.y / height);
    if (travelled >= SLACK) camera.drag((x - before.x) / width, (y - before.y) / height);
  });
  surface.addEventListener("pointerup", (event) => {
    const { x, y } = placeOf(event);
    if (pressed.delete(event.pointerId) && travelled < SLACK) click(x, y);
  });
  surface.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  surface.addEventListener(
    "touchmove",
    (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(),
    {
      passive: false,
    },
  );
  surface.addEventListener(
    "wheel",
    (event) => {
      if (event.deltaY === 0 || (event.deltaY > 0 && camera.zoom === 1 && !event.ctrlKey)) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40);
      const { x, y } = placeOf(event);
      const factor = 2 ** Math.max(-1, Math.min(1, -pixels / DOUBLING[event.ctrlKey ? "pinch" : "wheel"]));
      camera.zoomBy(factor, x / surface.clientWidth, y / surface.clientHeight);
    },
    { passive: false },
  );
  surface.addEventListener("keydown", (event) => {
    const scrolls = event.key.startsWith("Arrow") && camera.zoom === 1;
    if (!Object.hasOwn(KEYS, event.key) || scrolls || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    KEYS[event.key](camera);
  });
}

/**
 * @param {Camera} camera
 * @param {() => void} zoomed called after a button has zoomed in
 */
export function zoomButtons(camera, zoomed) {
  /** @type {(id: string, text: string, title: string, key: string) => HTMLElement} */
  const button = (id, text, title, key) => {
    const element = h("button", { id, type: "button", title: `${title} (${key})`, "aria-label": title }, text);
    element.onclick = () => {
      KEYS[key](camera);
      if (key === "+") zoomed();
    };
    return element;
  };
  const [out, whole] = [
    button("zoom-out", "−", "Zoom out", "-"),
    button("zoom-whole", "Fit", "Show the whole map", "0"),
  ];
  const dim = () => {
    out.ariaDisabled = whole.ariaDisabled = `${camera.zoom === 1}`;
  };
  camera.watch(dim);
  dim();
  return h("span", { class: "joined", role: "group" }, button("zoom-in", "+", "Zoom in", "+"), out, whole);
}
