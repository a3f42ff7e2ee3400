// In a published site, this takes the place of core/transport.js, and keeps the same promise.
// Its imports are written from there.

import { ask, start } from "../site/python.js";
import publication from "../site/publication.js";
import { Refusal } from "./refusal.js";

export async function send(route, options, { signal, onProgress }) {
  // Known beforehand, so that the views are drawn and take typing while Python starts.
  if (route === "ui/settings") return publication.settings;
  const answer = await ask(route, JSON.stringify(options), { signal, onProgress });
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}

start();
