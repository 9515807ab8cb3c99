import { h, setText } from "../dom.js";

/**
 * A text area with numbered lines, since a message about a sweep names its line.
 *
 * @param {Record<string, string | number>} attributes
 */
export function numberedEditor(attributes) {
  const text = h("textarea", { ...attributes, wrap: "off", spellcheck: "false", autocapitalize: "off" });
  const numbers = h("div");
  const lines = h("div", { class: "lines", "aria-hidden": "true" }, numbers);

  function number() {
    setText(numbers, Array.from(text.value.split("\n"), (_, i) => i + 1).join("\n"));
  }

  text.oninput = number;
  text.onscroll = () => {
    numbers.style.translate = `0 ${-text.scrollTop}px`;
  };
  return {
    element: h("div", { class: "editor" }, lines, text),
    text,
    /** @param {string} value */
    set(value) {
      text.value = value;
      number();
    },
  };
}
