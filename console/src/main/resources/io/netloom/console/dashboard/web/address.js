/** The page's state lives in the address, as `#/view?key=value`, so that any picture can be bookmarked. */

/** Safari allows as few as 100 changes in 30 seconds, and then throws. */
const MILLIS_BETWEEN_WRITES = 400;

/** What the browser showed when it was last read or written. Anything else means that the user has moved on. */
let written = location.hash;
/** The address with all changes, of which the last may be yet to be written. */
let current = written;
let resting = 0;
/** @type {(() => void)[]} */
const watchers = [];

export function here() {
  const [view = "", ...query] = current.slice(2).split("?");
  return { view, parameters: new URLSearchParams(query.join("?")) };
}

/** Takes the browser's address for the page's state, as a view opens. */
export function arrive() {
  written = location.hash;
  change(written);
  return here();
}

/**
 * @param {string} view
 * @param {Record<string, string>} parameters
 */
export function link(view, parameters) {
  return `#/${view}?${new URLSearchParams(parameters)}`;
}

/**
 * Records a choice without reloading the view, however often it is called. An empty value removes its key.
 *
 * @param {Record<string, string>} changes
 */
export function remember(changes) {
  if (location.hash !== written) return;
  change(merged(changes));
  if (!resting) write();
}

/**
 * As `remember`, but the Back button undoes it.
 *
 * @param {Record<string, string>} changes
 */
export function advance(changes) {
  if (location.hash !== written) return;
  if (current !== written) history.replaceState(null, "", current);
  change(merged(changes));
  history.pushState(null, "", current);
  written = location.hash;
}

/** @param {() => void} watcher is called after each change */
export function watchAddress(watcher) {
  watchers.push(watcher);
}

/** @param {Record<string, string>} changes */
function merged(changes) {
  const { view, parameters } = here();
  const entries = Object.entries({ ...Object.fromEntries(parameters), ...changes });
  return link(view, Object.fromEntries(entries.filter(([, value]) => value !== "")));
}

/** @param {string} address */
function change(address) {
  current = address;
  for (const watcher of watchers) watcher();
}

function write() {
  resting = 0;
  if (location.hash !== written || current === written) return;
  history.replaceState(null, "", current);
  current = written = location.hash;
  resting = setTimeout(write, MILLIS_BETWEEN_WRITES);
}
