/** @import { Overview, Run } from "../types.js" */
import { messageOf, Outage, request } from "../api.js";
import { h, setText } from "../dom.js";
import { count } from "../format.js";

/** @typedef {{run: string, dataset: string, warnings: string[]}} Accepted */
/** @typedef {[style: "answer" | "notice" | "error", text: string]} Line */

/**
 * The answer to a button, for a place beside it. The server only passes a request on, so the answer to one that starts
 * a run comes from the overviews that follow.
 */
export function answerLine() {
  const element = h("p", { class: "answer", role: "status" });
  /** @type {(overview: Overview) => Line | undefined} */
  let say = () => undefined;
  /** @type {Overview | undefined} */
  let latest;
  let wasAway = false;

  /** @param {typeof say} next */
  function show(next = say) {
    say = next;
    const line = latest && say(latest);
    if (!line) return;
    element.className = line[0];
    setText(element, line[1]);
  }

  /**
   * @param {HTMLButtonElement} button it keeps the focus, which a disabled one would lose
   * @param {string} url
   * @param {string} [body]
   * @returns {Promise<Accepted | undefined>}
   */
  async function send(button, url, body) {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    wasAway = latest?.broker !== "connected";
    show(() => ["answer", "Waiting for the broker to take the request…"]);
    try {
      /** @type {Accepted} */
      const accepted = await request(url, { method: "POST", body });
      show(() => ["answer", ""]);
      return accepted;
    } catch (error) {
      show(({ broker }) =>
        error instanceof Outage && wasAway && broker === "connected"
          ? ["notice", "The connection is back. Try again."]
          : ["error", messageOf(error)],
      );
    } finally {
      button.ariaDisabled = null;
    }
  }

  return {
    element,
    send,
    /** @type {typeof send} Also follows the run that the request starts. */
    async start(button, url, body) {
      const accepted = await send(button, url, body);
      if (!accepted) return;
      show(() => ["answer", `Sent as run ${accepted.run}. Waiting for a sink to take it up.`]);
      show(({ runs }) => outcome(accepted.run, runs));
      return accepted;
    },
    /** @param {Overview} overview */
    update(overview) {
      latest = overview;
      wasAway ||= overview.broker !== "connected";
      show();
    },
  };
}

/**
 * Nothing while the overview does not list the run, so that what was last said stays.
 *
 * @param {string} id
 * @param {Run[]} runs
 * @returns {Line | undefined}
 */
function outcome(id, runs) {
  const run = runs.find((each) => each.run === id);
  if (!run) return undefined;
  switch (run.state) {
    case "opening":
      return [run.problem ? "notice" : "answer", `Sent as run ${id}. ${run.problem || "Opening its folder."}`];
    case "refused":
      return ["error", `Refused. ${run.errors.join("\n")}`];
    case "attached": {
      const pace = runs.find((each) => each.run === run.attached_to)?.pace;
      const kept = pace ? ` of ${pace} steps a second` : pace === 0 ? ", which has no limit" : "";
      return ["notice", `This sweep was already running, as run ${run.attached_to}. That keeps its pace${kept}.`];
    }
    case "failed":
      return ["error", `Run ${id} failed.`];
    case "cancelled":
    case "lost":
      return ["answer", `Run ${id} was ${run.state}.`];
    default: {
      const there = `${count(run.episodes_resumed)} of its ${count(run.episodes_planned)} episodes were there already.`;
      return ["answer", `Started run ${id}, for ${run.dataset}. ${run.episodes_resumed > 0 ? there : ""}`.trim()];
    }
  }
}
