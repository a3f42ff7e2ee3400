// The only module that knows how the app is reached, and how long that may take. This one uses
// HTTP. Another can take its place if it keeps the promise of `send`. Views use asking.js.

import { Refusal } from "./refusal.js";

/** What the page's storage is called. A server has its origin to itself. */
export const STORAGE = "wordchains";

const SLOW_MS = 4_000;
const LONGEST_MS = 65_000; // The server itself gives up after a minute, and says why.

/**
 * Ask the route with this path in web/routes.py. `options` is a plain object, where null stands
 * for an option not given. Resolves to the JSON, or to a Blob for a file. Rejects with a Refusal.
 * `signal` says that the answer is no longer wanted, and `onProgress` hears a sentence about a wait.
 */
export async function send(route, options, { signal, onProgress }) {
  const request = new AbortController();
  const stop = () => request.abort();
  const timers = [
    setTimeout(onProgress, SLOW_MS, "Still working…"),
    setTimeout(stop, LONGEST_MS),
  ];
  signal.addEventListener("abort", stop);
  try {
    return await answerIn(await fetchRoute(route, options, request.signal));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (request.signal.aborted) throw new Refusal({ code: "timeout", message: "That took too long, so we stopped waiting." });
    throw new Refusal({ code: "offline", message: "The server does not answer. Is it still running?" });
  } finally {
    timers.forEach(clearTimeout);
    signal.removeEventListener("abort", stop);
  }
}

/** The page's own routes all take a POST, and the public ones a GET. */
function fetchRoute(route, options, signal) {
  if (route.startsWith("ui/")) {
    const headers = { "content-type": "application/json" };
    return fetch(route, { method: "POST", headers, body: JSON.stringify(options), signal });
  }
  const pairs = Object.entries(options).flatMap(([name, values]) => [values ?? []].flat().map((value) => [name, value]));
  return fetch(`${route}?${new URLSearchParams(pairs)}`, { signal });
}

async function answerIn(response) {
  const isJson = response.headers.get("content-type")?.includes("json");
  const answer = await (isJson ? response.json() : response.blob());
  if (response.ok) return answer;
  throw new Refusal(answer.error ?? { code: "failed", message: `The server failed (${response.status}).` });
}
