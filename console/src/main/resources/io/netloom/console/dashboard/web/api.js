const RETRY_MILLIS = 1000;

/** The server, or something behind it, could not be reached. The same request may work later. */
export class Outage extends Error {}

/**
 * @param {(string | number)[]} segments
 * @param {Record<string, string>} [query] empty values are left out
 */
export function path(segments, query = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== "")).toString();
  return `api/${segments.map(encodeURIComponent).join("/")}${search && `?${search}`}`;
}

/**
 * Fetches JSON, or throws the server's message.
 *
 * @template T
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<T>}
 */
export async function request(url, options) {
  const silence = () => {
    throw new Outage("The server does not answer.");
  };
  const response = await fetch(url, options).catch(silence);
  const body = await response.json().catch(silence);
  if (!response.ok) throw response.status === 503 ? new Outage(body.error) : new Error(body.error);
  return body;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Follows server-sent events, and connects again whenever the stream breaks. A hidden tab lets go of its stream,
 * since a browser allows one server only six.
 *
 * @template {Record<string, unknown>} Events
 * @param {string} url
 * @param {{[Name in keyof Events]: (data: Events[Name]) => void}} listeners
 * @param {() => void} [onLost]
 * @returns {() => void} stops following
 */
export function follow(url, listeners, onLost) {
  /** @type {EventSource | undefined} */
  let source;
  let retry = 0;

  function disconnect() {
    clearTimeout(retry);
    source?.close();
  }

  function connect() {
    disconnect();
    if (document.hidden) return;
    source = new EventSource(url);
    for (const [name, listener] of Object.entries(listeners)) {
      source.addEventListener(name, (event) => listener(JSON.parse(event.data)));
    }
    source.onerror = () => {
      disconnect();
      retry = setTimeout(connect, RETRY_MILLIS);
      onLost?.();
    };
  }

  document.addEventListener("visibilitychange", connect);
  connect();
  return () => {
    document.removeEventListener("visibilitychange", connect);
    disconnect();
  };
}
