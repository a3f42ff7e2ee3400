// The page's side of the worker that runs Python: one question at a time, the rest in a queue.
//
// Nothing can interrupt Python without headers that a static host does not send. So a question that
// runs too long, or that nobody waits for any more, is ended with its worker, and another starts.

import { OFFLINE } from "./cache.js";
import { keepPage, stockUpSoon } from "./offline.js";

const SLOW_MS = 4_000;
const UNWANTED_MS = 3_000; // Most end by themselves before this, and a new start takes longer.
const LONGEST_MS = 60_000;

const TOO_LONG = { code: "timeout", message: "That took too long on this device, so we stopped." };
const BROKEN = { code: "failed", message: "The page could not start. Reload it, or try a newer browser." };

let worker = null;
let isReady = false;
let news = "Getting ready…";
let running = null;
let waiting = [];

/** Resolves to the app's JSON, or to an `error` of our own in the same form. */
export function ask(route, body, { signal, onProgress }) {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve({ error: TOO_LONG }); // Nobody reads it.
    const question = { route, body, onProgress, resolve, timers: [] };
    waiting.push(question);
    after(question, SLOW_MS, () => isReady && onProgress("Still working…"));
    signal.addEventListener("abort", () => abandon(question), { once: true });
    start();
    if (!isReady) onProgress(news);
    next();
  });
}

function start() {
  if (worker) return;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => fail(message ? BROKEN : OFFLINE); // A script that did not come has none.
  keepPage();
}

function hear({ progress, ready, answer, failure }) {
  if (failure) return fail(failure);
  if (progress) return tell(progress);
  if (ready) {
    isReady = true;
    tell("Working…");
  } else {
    settle(running, JSON.parse(answer));
  }
  next();
  if (!running) stockUpSoon();
}

function tell(sentence) {
  news = sentence;
  for (const question of [running, ...waiting]) question?.onProgress(sentence);
}

function next() {
  if (!isReady || running || !waiting.length) return;
  running = waiting.shift();
  after(running, LONGEST_MS, restart);
  worker.postMessage({ route: running.route, body: running.body });
}

function abandon(question) {
  if (question === running) after(question, UNWANTED_MS, restart);
  else settle(question, { error: TOO_LONG }); // Nobody reads it.
}

function restart() {
  stop();
  settle(running, { error: TOO_LONG });
  start();
}

/** The worker is of no more use. The next question starts another. */
function fail(error) {
  stop();
  for (const question of [running, ...waiting]) if (question) settle(question, { error });
}

function stop() {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  [worker, isReady, news] = [null, false, "Getting ready…"];
}

function after(question, delay, work) {
  question.timers.push(setTimeout(work, delay));
}

function settle(question, answer) {
  question.timers.forEach(clearTimeout);
  waiting = waiting.filter((other) => other !== question);
  if (question === running) running = null;
  question.resolve(answer);
}
