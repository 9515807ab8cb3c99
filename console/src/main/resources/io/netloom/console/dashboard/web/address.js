/** The page's state lives in the address, as `#/view?key=value`, so that any picture can be bookmarked. */

export function here() {
  const [view = "", query = ""] = location.hash.slice(2).split("?");
  return { view, parameters: new URLSearchParams(query) };
}

/**
 * @param {string} view
 * @param {Record<string, string>} parameters
 */
export function link(view, parameters) {
  return `#/${view}?${new URLSearchParams(parameters)}`;
}

/**
 * Records a choice without reloading the view. An empty value removes its key.
 *
 * @param {Record<string, string>} changes
 */
export function remember(changes) {
  const { view, parameters } = here();
  const merged = Object.entries({ ...Object.fromEntries(parameters), ...changes });
  history.replaceState(null, "", link(view, Object.fromEntries(merged.filter(([, value]) => value !== ""))));
}
