/** @import { Overview, View } from "./types.js" */
import { arrive, here } from "./address.js";
import { follow, messageOf, path, request } from "./api.js";
import { compareView } from "./compare/view.js";
import { keepFocus } from "./focus.js";
import { networkView } from "./network/view.js";
import { darkMode } from "./palette.js";
import { runsView } from "./runs/view.js";
import { viewTabs } from "./tabs.js";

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
const main = /** @type {HTMLElement} */ (document.getElementById("view"));
const tabs = viewTabs();
/** @type {Overview | undefined} */
let overview;
/** @type {View | undefined} */
let view;

/** @param {ReturnType<typeof here>} address */
function open(address) {
  view?.close?.();
  view = (VIEWS.get(address.view) ?? runsView)(address.parameters);
  main.replaceChildren(view.element);
  if (overview) view.update(overview);
}

/** @param {Overview} latest */
function show(latest) {
  overview = latest;
  connection.textContent = BROKER[latest.broker];
  connection.classList.toggle("lost", latest.broker === "unreachable");
  tabs.update(latest.runs);
  view?.update(latest);
}

/** A broken stream gives no reason, such as a token that has changed, so a plain request asks for it. */
function lost() {
  const last = overview;
  request(path(["overview"])).catch((error) => {
    // The stream may be back before a slow request has failed.
    if (overview !== last) return;
    if (overview) show({ ...overview, broker: "unknown", missing_services: [] });
    connection.textContent = `${messageOf(error)} Trying again…`;
    connection.classList.add("lost");
  });
}

keepFocus(main);
addEventListener("hashchange", () => open(arrive()));
darkMode.addEventListener("change", () => open(here()));
open(arrive());
follow(path(["overview", "stream"]), { overview: show }, lost);
