// The page's end of service-worker.js, which keeps the site for use offline.

import { pageLanguage } from "../core/address.js";

const IDLE_MS = 500;

let timer = null;

export function keepPage() {
  navigator.serviceWorker?.register("service-worker.js", { updateViaCache: "none" }).catch(() => {
    // A private window may forbid it. The page works all the same, while it is online.
  });
}

/** Have the rest of the page's language fetched in the background. Call this when Python is idle, so that no answer is delayed. */
export function stockUpSoon() {
  clearTimeout(timer);
  timer = setTimeout(async () => (await navigator.serviceWorker?.ready)?.active.postMessage(pageLanguage()), IDLE_MS);
}

addEventListener("online", () => timer && stockUpSoon());
