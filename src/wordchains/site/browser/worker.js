// Starts Python, and passes each question to site/responder.py. python.js is the other end.

import { Unreachable, fetchAhead, fetchNow, fetchRuntime, recallData } from "./packed.js";
import publication from "./publication.js";

const ROOT = "/app";
const FAULT = { code: "failed", message: "Something went wrong on this page." };

const tell = (progress) => postMessage({ progress });
let lacking = null; // Why the question in hand lacks a file.

async function startPython() {
  const [files] = await Promise.all([fetchRuntime(tell), recallData()]);
  tell("Starting up. This takes a few seconds…");
  const pyodide = await pyodideFrom(files);
  pyodide.unpackArchive(await files["wordchains.zip"].arrayBuffer(), "zip", { extractDir: ROOT });
  pyodide.pyimport("sys").path.insert(0, ROOT);
  pyodide.runPython(pyodide.FS.readFile(`${ROOT}/wordchains/site/on_demand.py`, { encoding: "utf8" }));
  pyodide.globals.get("fetch_when_opened")(ROOT, Object.keys(publication.data), dataFile);
  return pyodide.pyimport("wordchains.site.responder").responder(ROOT);
}

async function pyodideFrom(files) {
  const addressOf = (name, type) => URL.createObjectURL(new Blob([files[name]], { type }));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(addressOf(name, "text/javascript"))),
  );
  return loadPyodide({
    createPyodideModule,
    stdLibURL: addressOf("python_stdlib.zip"),
    // There is no option for the WebAssembly's address. Its name is added to this, as a fragment.
    indexURL: `${addressOf("pyodide.asm.wasm", "application/wasm")}#`,
    lockFileContents: publication.lock,
  });
}

function dataFile(path) {
  try {
    return fetchNow(path, tell);
  } catch (error) {
    lacking = error; // It comes back from Python in a wrapping.
    throw error;
  }
}

function answer(respond, { route, body }) {
  lacking = null;
  try {
    postMessage({ answer: respond(route, body) });
    fetchAhead();
  } catch (error) {
    if (lacking) postMessage({ answer: JSON.stringify({ error: lacking.facts }) });
    else fail(error);
  }
}

/** Python did not start, or may be past use: out of memory, for one. */
function fail(error) {
  const cause = error instanceof Unreachable ? error : lacking;
  if (!cause) console.error(error);
  postMessage({ failure: cause?.facts ?? FAULT });
}

startPython().then((respond) => {
  onmessage = ({ data }) => answer(respond, data);
  postMessage({ ready: true });
}, fail);
