/** @import { Episode } from "../types.js" */
import { here, remember } from "../address.js";
import { h, setOptions, setText } from "../dom.js";
import { routerKey } from "./legend.js";
import { Stage } from "./stage.js";
import { Tape } from "./tape.js";
import { Transport } from "./transport.js";

/** Plays an episode under one or two routers, which are always shown at the same step. */
export class Player {
  #failure = h("p", { class: "error", role: "alert" });
  #notice = h("p", { class: "notice", role: "status" });
  /** What the address or the step box asked for that the episode does not have. */
  #complaints = { routers: "", step: "" };
  /** @type {{menu: HTMLSelectElement, key: HTMLElement, tape?: Tape}[]} */
  #sides;
  #dataset;
  #episode;
  #transport;
  #stage;

  /**
   * @param {string} dataset
   * @param {Episode} episode
   */
  constructor(dataset, episode) {
    const { parameters } = here();
    const { routers } = episode;
    this.#dataset = dataset;
    this.#episode = episode;
    this.#sides = ["left", "right"].slice(0, routers.length).map((side, i) => {
      const menu = h("select", { id: side, class: "router", "aria-label": `Router on the ${side}` });
      setOptions(
        menu,
        routers.map((router) => [router, router]),
        routers.find((router) => router === parameters.get(side)) ?? routers[i * (routers.length - 1)],
      );
      menu.onchange = () => this.#load("");
      return { menu, key: h("span", { class: "key" }) };
    });
    this.#transport = new Transport(episode.steps, (complaint) => {
      this.#complaints.step = complaint;
      remember({ step: `${this.#transport.step}` });
      this.#draw();
    });
    const titles = this.#sides.map(({ menu, key }) => h("span", { class: "title" }, menu, key));
    this.#stage = new Stage(episode, titles, this.#transport.element, (step) => this.#transport.seek(step));
    this.element = h("div", { class: "stack" }, this.#failure, this.#notice, this.#stage.element);
    const unknown = [parameters.get("left"), parameters.get("right")].find((name) => name && !routers.includes(name));
    this.#transport.ask(parameters.get("step") || "0");
    this.#load(unknown ? `There is no router "${unknown}". The dataset has ${routers.join(", ")}.` : "");
  }

  close() {
    this.#transport.pause();
    for (const { tape } of this.#sides) tape?.close();
    this.#stage.close();
  }

  /** @param {string} complaint */
  #load(complaint) {
    this.#complaints.routers = complaint;
    for (const side of this.#sides) {
      const router = side.menu.value;
      if (side.tape?.router === router) continue;
      side.tape?.close();
      side.tape = new Tape(this.#dataset, this.#episode, router, () => this.#draw());
      side.key.replaceChildren(routerKey(router, this.#episode.routers));
      remember({ [side.menu.id]: router });
    }
    this.#draw();
  }

  #draw() {
    const tapes = this.#sides.flatMap(({ tape }) => tape ?? []);
    const { step } = this.#transport;
    const pictures = tapes.map((tape) => tape.at(step));
    this.#transport.stalled = pictures.some(({ frame }) => !frame);
    this.#stage.show(step, pictures);
    this.#stage.charts.replace(tapes.flatMap(({ series }) => (series.value ? [series.value] : [])));
    const troubles = tapes.map((tape, i) => pictures[i].trouble || tape.series.trouble);
    setText(this.#failure, lines(troubles));
    setText(this.#notice, lines(Object.values(this.#complaints)));
  }
}

/** @param {string[]} sentences */
const lines = (sentences) => [...new Set(sentences)].filter(Boolean).join("\n");
