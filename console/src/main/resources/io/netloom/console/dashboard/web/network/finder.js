/** @import { Names } from "./names.js" */
import { here, remember } from "../address.js";
import { h, setText } from "../dom.js";
import { count } from "../format.js";

const MOST_NAMED = 4;

/** The box that picks a node by its name or #, and says so if there is none. */
export class Finder {
  /** @type {number | null} */
  node = null;
  #box = h("input", { id: "node", type: "search", list: "node-names", placeholder: "name or #" });
  #answer = h("span", { id: "found", role: "status" });
  #names;
  #changed;

  /**
   * @param {Names} names
   * @param {() => void} changed
   */
  constructor(names, changed) {
    this.#names = names;
    this.#changed = changed;
    const suggestions = h("datalist", { id: "node-names" }, ...names.labels.map((value) => h("option", { value })));
    this.element = h(
      "span",
      { class: "row finder" },
      h("label", {}, "Find node", this.#box),
      suggestions,
      this.#answer,
    );
    this.#box.autocomplete = "off";
    this.#box.value = names.fromAddress(here().parameters.get("node") ?? "");
    this.#box.oninput = () => this.#choose();
    this.#search();
  }

  /** @param {number | null} node */
  pick(node) {
    this.#box.value = node === null ? "" : this.#names.labels[node];
    this.#choose();
  }

  #choose() {
    this.#search();
    remember({ node: this.#names.toAddress(this.#box.value) });
    this.#changed();
  }

  #search() {
    const words = this.#box.value.trim();
    const found = words ? this.#names.find(words) : [];
    const { labels } = this.#names;
    this.node = found.length === 1 ? found[0] : null;
    this.#answer.className = found.length === 0 ? "missing" : "muted";
    if (!words || found.length === 1) {
      setText(this.#answer, "");
    } else if (found.length === 0) {
      setText(this.#answer, `There is no node "${words}" among these ${count(labels.length)}.`);
    } else {
      const some = found.slice(0, MOST_NAMED).map((node) => labels[node]);
      setText(
        this.#answer,
        `${count(found.length)} match: ${some.join(", ")}${found.length > MOST_NAMED ? ", …" : ""}`,
      );
    }
  }
}
