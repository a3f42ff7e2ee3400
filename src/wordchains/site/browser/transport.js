// In a published site, this takes the place of core/transport.js, and keeps the same promise.
// Its imports are written from there.

import { SITE } from "../site/cache.js";
import { preparedAnswer } from "../site/prepared.js";
import { ask } from "../site/python.js";
import { Refusal } from "./refusal.js";

/** Other sites may be on this origin, under other paths. */
export const STORAGE = `wordchains ${SITE.pathname}`;

export async function send(route, options, waiting) {
  const answer = (await preparedAnswer(route, options)) ?? (await ask(route, JSON.stringify(options), waiting));
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}
