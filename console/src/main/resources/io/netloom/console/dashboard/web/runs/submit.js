import { messageOf, path, request } from "../api.js";
import { h } from "../dom.js";

const EXAMPLE = `name: first_look
steps: 600
replicates: 3
episodes_per_shard: 2
routers: [shortest_path, potential]
design:
  topology: [waxman, grid]
  size: [24]
  load_level: [heavy]
  dynamics_level: [severe]
`;

/** Outlives the view, so that a look at another tab loses no typing. */
const draft = { text: EXAMPLE, pace: "20" };

export function submitCard() {
  const text = h("textarea", { id: "sweep", rows: 12, spellcheck: "false", "aria-label": "Sweep, as YAML or JSON" });
  const pace = h("input", { id: "pace", type: "number", min: 0, step: "any", placeholder: "none" });
  const button = h("button", { id: "submit", class: "primary push" }, "Submit");
  const failure = h("p", { id: "refusal", class: "error", role: "alert" });
  const warnings = h("p", { class: "notice", role: "status" });
  const controls = h("div", { class: "row" }, h("label", {}, "Pace", pace, "steps a second"), button);
  const form = h("form", { class: "card stack" }, h("h2", {}, "Submit a sweep"), text, controls, failure, warnings);
  text.value = draft.text;
  pace.value = draft.pace;

  form.oninput = () => Object.assign(draft, { text: text.value, pace: pace.value });
  form.onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    failure.textContent = warnings.textContent = "";
    try {
      /** @type {{warnings: string[]}} */
      const answer = await request(path(["runs"], { pace: pace.value }), { method: "POST", body: text.value });
      warnings.textContent = answer.warnings.join("\n");
    } catch (error) {
      failure.textContent = messageOf(error);
    } finally {
      button.disabled = false;
    }
  };
  return form;
}
