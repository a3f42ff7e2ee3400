// Starts Python, and passes each question to site/responder.py. python.js is the other end.

import { Unreachable, downloadNow, fetchRuntime, heldData, recallData } from "./packed.js";
import { pyodideFrom } from "./pyodide.js";
import publication from "./publication.js";

const ROOT = "/app";
const FAULT = { code: "failed", message: "Something went wrong on this page." };
const FORBIDDEN = {
  code: "failed",
  message: "This site’s host forbids what the page needs to run. Its owner must change the Content-Security-Policy header.",
};

const tell = (progress) => postMessage({ progress });
let lacking = null; // Why the host did not give a file to the question in hand.

async function startPython() {
  const packed = await fetchRuntime(tell);
  tell("Starting up…");
  const [pyodide] = await Promise.all([pyodideFrom(packed, ROOT), recallData()]);
  pyodide.pyimport("on_demand").fetch_when_opened(ROOT, Object.keys(publication.data), dataFile);
  return pyodide.pyimport("wordchains.site.responder").responder(ROOT);
}

/** For site/on_demand.py. Once the host has failed a question, that question waits for it no more. */
function dataFile(path) {
  const bytes = heldData(path);
  if (bytes) return { bytes };
  if (lacking) return lacking;
  tell("Fetching more…");
  try {
    return { bytes: downloadNow(path) };
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    return (lacking = error.facts);
  } finally {
    tell("Working…");
  }
}

async function answer(respond, { route, body }) {
  await recallData();
  lacking = null;
  postMessage({ answer: respond(route, body) });
}

/** Python did not start, or may be past use: out of memory, for one. */
function fail(error) {
  const reason = error.facts ?? lacking;
  if (!reason) console.error(error);
  setTimeout(() => postMessage({ failure: reason ?? FAULT }), 100); // A policy's report comes late.
}

addEventListener("securitypolicyviolation", () => postMessage({ failure: FORBIDDEN }));

startPython().then((respond) => {
  onmessage = ({ data }) => answer(respond, data).catch(fail);
  postMessage({ ready: true });
}, fail);
