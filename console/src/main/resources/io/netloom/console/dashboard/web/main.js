/** @import { Overview, View } from "./types.js" */
import { here } from "./address.js";
import { follow, messageOf, path, request } from "./api.js";
import { compareView } from "./compare/view.js";
import { networkView } from "./network/view.js";
import { darkMode } from "./palette.js";
import { runsView } from "./runs/view.js";

/** @type {Map<string, (parameters: URLSearchParams) => View>} */
const VIEWS = new Map([
  ["runs", runsView],
  ["network", networkView],
  ["compare", compareView],
]);
const BROKER = {
  none: "No broker: files only",
  connected: "Connected",
  unreachable: "The broker does not answer",
  unknown: "Connecting…",
};

const connection = /** @type {HTMLElement} */ (document.getElementById("connection"));
/** @type {Overview | undefined} */
let overview;
/** @type {View | undefined} */
let view;

function open() {
  const address = here();
  const name = VIEWS.has(address.view) ? address.view : "runs";
  view?.close?.();
  view = (VIEWS.get(name) ?? runsView)(address.parameters);
  document.getElementById("view")?.replaceChildren(view.element);
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.getAttribute("href") === `#/${name}` ? "page" : null;
  }
  if (overview) view.update(overview);
}

/** @param {Overview} latest */
function show(latest) {
  overview = latest;
  connection.textContent = BROKER[latest.broker];
  connection.classList.toggle("lost", latest.broker === "unreachable");
  view?.update(latest);
}

/** A broken stream gives no reason, such as a token that has changed, so a plain request asks for it. */
function lost() {
  request(path(["overview"])).catch((error) => {
    if (overview) show({ ...overview, broker: "unknown", missing_services: [] });
    connection.textContent = `${messageOf(error)} Trying again…`;
    connection.classList.add("lost");
  });
}

addEventListener("hashchange", open);
darkMode.addEventListener("change", open);
open();
follow(path(["overview", "stream"]), { overview: show }, lost);
