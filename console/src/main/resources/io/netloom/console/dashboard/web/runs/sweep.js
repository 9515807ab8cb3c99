import { messageOf, path, request } from "../api.js";
import { h } from "../dom.js";

/**
 * A run's sweep, fetched when it is unfolded.
 *
 * @param {string} id the run's
 * @param {(text: string) => void} edit
 */
export function sweepDetails(id, edit) {
  const body = h("div", { class: "stack" });
  const copy = h("button", { type: "button", class: "edit" }, "Copy to the form");
  const element = h("details", {}, h("summary", {}, "Sweep"), body);

  element.ontoggle = async () => {
    if (!element.open) return;
    body.replaceChildren(h("p", { class: "muted" }, "Reading it from the broker…"));
    try {
      /** @type {{text: string, submittable: boolean}} */
      const { text, submittable } = await request(path(["runs", id, "sweep"]));
      const files = h("p", { class: "muted" }, "It names files, so only netloom submit takes a changed copy.");
      copy.onclick = () => edit(text);
      body.replaceChildren(h("pre", { class: "sweep-text", tabindex: 0 }, text), submittable ? copy : files);
    } catch (error) {
      body.replaceChildren(h("p", { class: "error" }, messageOf(error)));
    }
  };
  return {
    element,
    /** @param {boolean} takesSweeps */
    update(takesSweeps) {
      copy.hidden = !takesSweeps;
    },
  };
}
