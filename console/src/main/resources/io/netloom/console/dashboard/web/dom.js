/** @typedef {Node | string | null | false} Child */

/**
 * Makes an element. Strings become text nodes: nothing in the dashboard is ever parsed as markup.
 *
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

/**
 * Sets a menu's entries, and leaves it alone if they are the same, so that an open menu stays open.
 *
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: string][]} entries
 * @param {string} chosen
 */
export function setOptions(select, entries, chosen) {
  const present = [...select.options].map((option) => [option.value, option.textContent]);
  if (JSON.stringify(present) !== JSON.stringify(entries)) {
    select.replaceChildren(...entries.map(([value, label]) => h("option", { value }, label)));
  }
  if (select.value !== chosen) select.value = chosen;
}

/**
 * Keeps one part for each item, in the items' order. Parts are updated in place, so that a button is never replaced
 * under the pointer or the keyboard's focus.
 *
 * @template {{element: HTMLElement}} Part
 * @param {HTMLElement} parent
 * @param {(key: string) => Part} make
 * @returns {(keys: string[]) => Part[]}
 */
export function keyedParts(parent, make) {
  /** @type {Map<string, Part>} */
  let parts = new Map();
  return (keys) => {
    const before = parts;
    parts = new Map(keys.map((key) => [key, before.get(key) ?? make(key)]));
    if (JSON.stringify([...before.keys()]) !== JSON.stringify(keys)) {
      const focused = document.activeElement;
      parent.replaceChildren(...[...parts.values()].map((part) => part.element));
      if (focused instanceof HTMLElement && parent.contains(focused)) focused.focus({ preventScroll: true });
    }
    return [...parts.values()];
  };
}

/**
 * Leaves the same text alone, so that a selection in it stays and a screen reader does not say it again.
 *
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * The entries of a `dl.figures`.
 *
 * @param {Record<string, string>} values by label
 */
export function figures(values) {
  return Object.entries(values).map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
}

/** @param {string} text */
export function empty(text) {
  return h("p", { class: "card empty" }, text);
}
