import { h, setOptions, svg } from "../dom.js";
import { count } from "../format.js";

const SPEEDS = [5, 20, 60, 200];

/** A replay's step, and the controls that move it: play, the step buttons and the step box. */
export class Transport {
  step = 0;
  /** While this is set, play waits. */
  stalled = false;
  #timer = 0;
  #play = h("button", { id: "play", type: "button", class: "primary" }, "Play");
  #box = h("input", { id: "step", type: "number", min: 0, value: 0 });
  #speed = h("select", { id: "speed", title: "Steps a second", "aria-label": "Steps a second" });
  #back = this.#stepper("step-back", "One step back", "M8 1 3 6l5 5", -1);
  #forth = this.#stepper("step-forth", "One step on", "M4 1l5 5-5 5", 1);
  #last;
  #moved;

  /**
   * @param {number} steps
   * @param {(complaint: string) => void} moved is told if the step that was asked for does not exist
   */
  constructor(steps, moved) {
    this.#last = steps - 1;
    this.#moved = moved;
    setOptions(
      this.#speed,
      SPEEDS.map((speed) => [`${speed}`, `${speed}/s`]),
      "20",
    );
    this.#play.onclick = () => (this.#timer ? this.pause() : this.#start());
    this.#box.max = `${this.#last}`;
    this.#box.style.width = `calc(${`${this.#last}`.length}ch + 40px)`;
    this.#box.onfocus = () => this.pause();
    this.#box.onchange = () => this.ask(this.#box.value || `${this.step}`);
    this.element = h(
      "span",
      { class: "transport" },
      this.#play,
      h("span", { class: "joined" }, this.#back, this.#forth),
      h("label", { class: "position" }, "Step", this.#box, h("span", {}, `of ${count(steps)}`)),
      this.#speed,
    );
  }

  /**
   * Goes to the step that a user wrote, or to the nearest.
   *
   * @param {string} written
   */
  ask(written) {
    const step = Number(written);
    const exists = Number.isInteger(step) && step >= 0 && step <= this.#last;
    this.seek(step || 0, exists ? "" : `There is no step ${written}. They go from 0 to ${this.#last}.`);
  }

  /** @param {number} step */
  seek(step, complaint = "") {
    this.step = Math.max(0, Math.min(Math.round(step), this.#last));
    this.#box.value = `${this.step}`;
    this.#back.ariaDisabled = `${this.step === 0}`;
    this.#forth.ariaDisabled = `${this.step === this.#last}`;
    this.#moved(complaint);
  }

  pause() {
    cancelAnimationFrame(this.#timer);
    this.#timer = 0;
    this.#play.textContent = "Play";
  }

  #start() {
    if (this.step === this.#last) this.seek(0);
    this.#play.textContent = "Pause";
    let before = performance.now();
    let owed = 0;
    const tick = (/** @type {number} */ now) => {
      this.#timer = requestAnimationFrame(tick);
      // Time stands still while a page loads, and while the tab is hidden.
      if (!this.stalled) owed += (Math.min(now - before, 250) / 1000) * Number(this.#speed.value);
      before = now;
      if (owed >= 1) this.seek(this.step + Math.floor(owed));
      owed %= 1;
      if (this.step === this.#last) this.pause();
    };
    this.#timer = requestAnimationFrame(tick);
  }

  /** @type {(id: string, title: string, arrow: string, steps: number) => HTMLElement} */
  #stepper(id, title, arrow, steps) {
    const icon = svg(
      "svg",
      { class: "arrow", width: 12, height: 12, "aria-hidden": "true" },
      svg("path", { d: arrow }),
    );
    const button = h("button", { id, type: "button", title, "aria-label": title }, icon);
    button.onclick = () => {
      this.pause();
      this.seek(this.step + steps);
    };
    return button;
  }
}
