/** @import { Overview } from "../types.js" */
import { path } from "../api.js";
import { h } from "../dom.js";
import { answerLine } from "./answer.js";
import { draft, keepDraft } from "./draft.js";
import { numberedEditor } from "./editor.js";

export function submitCard() {
  const editor = numberedEditor({ id: "sweep", rows: 12, "aria-label": "Sweep, as YAML or JSON" });
  const pace = h("input", { id: "pace", type: "number", min: 0.01, step: "any", placeholder: "none" });
  const button = h("button", { id: "submit", class: "primary push" }, "Submit");
  const answer = answerLine();
  const warnings = h("p", { id: "warnings", class: "notice", role: "status" });
  const controls = h("div", { class: "row" }, h("label", {}, "Pace", pace, "steps a second"), button);
  const title = h("h2", {}, "Submit a sweep");
  const form = h("form", { class: "card stack" }, title, editor.element, controls, answer.element, warnings);
  const keep = () => keepDraft({ text: editor.text.value, pace: pace.value });
  answer.element.id = "answer";
  editor.set(draft.text);
  pace.value = draft.pace;

  form.oninput = keep;
  form.onsubmit = async (event) => {
    event.preventDefault();
    warnings.textContent = "";
    const accepted = await answer.start(button, path(["runs"], { pace: pace.value }), editor.text.value);
    if (accepted) warnings.textContent = accepted.warnings.join("\n");
    answer.element.scrollIntoView({ block: "nearest" });
  };
  return {
    element: form,
    /** @param {Overview} overview */
    update(overview) {
      form.hidden = !overview.takes_sweeps;
      answer.update(overview);
    },
    /** @param {string} text */
    edit(text) {
      editor.set(text);
      keep();
      editor.text.setSelectionRange(0, 0);
      editor.text.focus();
    },
  };
}
