// The one way for a view to ask the app. It adds the page's language to each request.
//
//   const asking = useAsking();
//   const reroll = () => asking.run(async (ask) => keep(await ask("api/v1/make", order)));
//   html`<button onClick=${reroll}>Reroll</button> <${Status} of=${asking} />`
//
// A job is dropped when a newer one of the same hook starts, or its component goes: from then on
// its `ask` only throws, so the lines after it never act on a late answer. Use one hook for each
// thing that can be under way, and put its Status (parts/notice.js) beside the control that starts
// it. Status shows the work, and brings a refusal or a time-out into view.

import { current } from "./address.js";
import { useLayoutEffect, useRef, useState } from "./html.js";
import { resending } from "./pasted.js";
import { Refusal } from "./refusal.js";
import { send } from "./transport.js";

const OF_A_PACK = ["ui/layout", "ui/sheet"]; // These take their language from the pack.
const IDLE = { answer: undefined, refusal: null, busy: false, progress: "" };

/**
 * `answer` is what the last job returned, and stays while the next is `busy`. A job that throws
 * leaves a `refusal` and no answer. `retry` runs the last job again, and `clear` forgets it.
 */
export function useAsking() {
  const [state, setState] = useState(IDLE);
  const latest = useRef(null);
  const drop = () => latest.current?.control.abort();
  useLayoutEffect(() => drop, []);

  async function run(job) {
    drop();
    const control = new AbortController();
    const { signal } = control;
    const show = (changes) => signal.aborted || setState((before) => ({ ...before, ...changes }));
    latest.current = { job, control };
    show({ busy: true, refusal: null, progress: "" });
    try {
      show({ ...IDLE, answer: await job(asker(signal, (progress) => show({ progress }))) });
    } catch (error) {
      if (!signal.aborted) show({ ...IDLE, refusal: asRefusal(error) });
    }
  }

  function clear() {
    drop();
    setState(IDLE);
  }

  return { ...state, run, clear, retry: () => run(latest.current.job) };
}

/** The same, for a job that runs at first and whenever one of `inputs` changes. */
export function useAnswer(job, inputs) {
  const asking = useAsking();
  useLayoutEffect(() => void asking.run(job), inputs);
  return asking;
}

function asker(signal, onProgress) {
  const insist = () => {
    if (signal.aborted) throw new DOMException("The answer is no longer wanted.", "AbortError");
  };
  return resending(async (route, options = {}) => {
    insist();
    try {
      const language = OF_A_PACK.includes(route) ? null : current().language;
      return await send(route, { ...(language && { language }), ...options }, { signal, onProgress }).finally(insist);
    } catch (error) {
      if (error instanceof Refusal) error.request = options; // So that offers can be asked for.
      throw error;
    }
  });
}

function asRefusal(error) {
  if (error instanceof Refusal) return error;
  setTimeout(() => {
    throw error; // A fault of ours belongs in the console too.
  });
  return new Refusal({ code: "failed", message: "Something went wrong on this page." });
}
