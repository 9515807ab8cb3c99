/** @import { Dataset, Factors } from "../types.js" */
import { path } from "../api.js";
import { h, setOptions, setText } from "../dom.js";
import { count, factors } from "../format.js";
import { Remote } from "../remote.js";

/** As many as the server lists at once. */
const PAGE = 500;

/** Chooses among a dataset's committed episodes: by number, or by their factors from a menu with pages. */
export class EpisodeChooser {
  #number = h("input", { id: "episode", type: "number", min: 0 });
  #menu = h("select", { id: "episode-menu", "aria-label": "Episode, by its factors" });
  #earlier = h("button", { id: "episodes-earlier", type: "button", "aria-label": "List earlier episodes" }, "‹");
  #later = h("button", { id: "episodes-later", type: "button", "aria-label": "List later episodes" }, "›");
  #range = h("span", { id: "episodes-listed", class: "muted" });
  #pager = h("span", { class: "row pager" }, h("span", { class: "joined" }, this.#earlier, this.#later), this.#range);
  element = h("span", { class: "row episode" }, h("label", {}, "Episode", this.#number), this.#menu, this.#pager);
  /** @type {Remote<Factors[]> | undefined} */
  listing;
  #from = 0;
  #id = "";
  #dataset;
  #changed;

  /**
   * @param {Dataset} dataset
   * @param {(id: string) => void} chosen
   * @param {() => void} changed called when the listing has come, or has failed to
   */
  constructor(dataset, chosen, changed) {
    this.#dataset = dataset;
    this.#changed = changed;
    for (const control of [this.#number, this.#menu]) {
      control.onchange = () => (control.value ? chosen(control.value) : this.select(this.#id));
    }
    this.#earlier.onclick = () => this.#turn(this.#from - PAGE);
    this.#later.onclick = () => this.#turn(this.#from + PAGE);
  }

  /**
   * Shows the page that has this episode.
   *
   * @param {string} id
   */
  select(id) {
    this.#id = this.#number.value = id;
    this.#turn(PAGE * Math.floor((Number(id) || 0) / PAGE));
  }

  /** @param {Dataset} dataset as it is now that it has grown or shrunk */
  update(dataset) {
    this.#dataset = dataset;
    this.listing?.renew();
    this.#draw();
  }

  close() {
    this.listing?.close();
  }

  /** @param {number} first */
  #turn(first) {
    const from = Math.max(0, Math.min(first, PAGE * Math.floor((this.#dataset.episodes_planned - 1) / PAGE)));
    if (!this.listing || from !== this.#from) {
      this.#from = from;
      this.listing?.close();
      this.listing = new Remote(
        path(["datasets", this.#dataset.name, "episodes"], { from: `${from}` }),
        "the list of episodes",
        () => {
          this.#draw();
          this.#changed();
        },
      );
    }
    this.#draw();
  }

  #draw() {
    const planned = this.#dataset.episodes_planned;
    const end = Math.min(this.#from + PAGE, planned);
    const listed = this.listing?.value?.filter((each) => each.episode_id < end);
    /** @type {[string, string][]} */
    const entries = (listed ?? []).map((each) => [
      `${each.episode_id}`,
      `${each.episode_id}: ${factors(each)} · replicate ${each.replicate}`,
    ]);
    const hasChosen = entries.some(([id]) => id === this.#id);
    const prompt = !listed ? "…" : listed.length > 0 ? "Choose an episode" : "None of these is committed";
    setOptions(this.#menu, hasChosen ? entries : [["", prompt], ...entries], hasChosen ? this.#id : "");
    this.#pager.hidden = planned <= PAGE;
    this.#earlier.ariaDisabled = `${this.#from === 0}`;
    this.#later.ariaDisabled = `${end === planned}`;
    setText(this.#range, `Lists ${count(this.#from)}–${count(end - 1)} of ${count(planned)}`);
  }
}
