/** What the user has typed. The browser keeps it, so that neither another view nor a reload loses it. */

const KEY = "netloom.draft";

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

export const draft = { text: EXAMPLE, pace: "20" };

/** @param {typeof draft} typed */
export function keepDraft(typed) {
  Object.assign(draft, typed);
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(draft)));
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // The user has turned storage off, or it is full. The draft then lasts until the page is left.
  }
}

withStorage((storage) => Object.assign(draft, JSON.parse(storage.getItem(KEY) ?? "{}")));
