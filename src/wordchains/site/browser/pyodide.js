// Starts Pyodide from the packed files of the runtime, for the worker.

import { addressOf, keep, kept, unpacking } from "./cache.js";
import publication from "./publication.js";

const WASM = "pyodide.asm.wasm";
const NO_WEBASSEMBLY = {
  code: "failed",
  message: "This browser could not start WebAssembly, which the page needs. Close other tabs to free some memory, or try another browser.",
};

const unpacked = async (blob, type) => new Blob([await unpacking(blob.stream()).blob()], { type });

/** `packed` has a Blob for each name. The modules, and an empty file for each file of data, go under `root`. */
export async function pyodideFrom(packed, root) {
  const script = async (name) => import(URL.createObjectURL(await unpacked(packed[name], "text/javascript")));
  const failure = supplyWebAssembly(packed[WASM]);
  const modules = unpacking(packed.modules.stream()).arrayBuffer();
  const load = async () => {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
    const nothing = URL.createObjectURL(new Blob());
    return loadPyodide({
      createPyodideModule,
      stdLibURL: nothing, // The standard library is among the modules.
      indexURL: `${nothing}#`, // It fetches its WebAssembly from here, to no purpose.
      lockFileContents: publication.lock,
      env: { PYTHONPATH: root, PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: async (disk) => writeFiles(disk, root, new Uint8Array(await modules)),
    });
  };
  return Promise.race([load(), failure]);
}

/** `modules` is as `joined` in site/publication.py made it. */
function writeFiles(disk, root, modules) {
  function write(path, content) {
    disk.mkdirTree(`${root}/${path}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`${root}/${path}`, content, { canOwn: true });
  }
  for (const path of Object.keys(publication.data)) write(path, "");
  let at = modules.indexOf("\n".charCodeAt(0)) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(modules.subarray(0, at)))) {
    write(path, modules.subarray(at, at + size));
    at += size;
  }
}

/**
 * Pyodide has no option for a module that is compiled already, so we stand in for the function that
 * it calls. This rejects if the module cannot start. Pyodide would only log that, and wait for ever.
 */
function supplyWebAssembly(packed) {
  return new Promise((_, reject) => {
    const fail = (cause) => reject(Object.assign(new Error("No WebAssembly.", { cause }), { facts: NO_WEBASSEMBLY }));
    if (!self.WebAssembly) return fail();
    const compiling = compiled(packed);
    compiling.catch(fail);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const starting = compiling.then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }));
      starting.catch(fail);
      return starting;
    };
  });
}

/**
 * Chromium keeps the machine code of a module that a service worker serves from its cache, and a
 * later start then takes half the time. So the module is kept unpacked, and fetched from there.
 */
async function compiled(packed) {
  const path = `${publication.runtime[WASM].address}.wasm`;
  const unpack = () => unpacked(packed, "application/wasm");
  if (!(await kept(path))) await keep(path, await unpack());
  try {
    return await WebAssembly.compileStreaming(fetch(addressOf(path)));
  } catch {
    return WebAssembly.compileStreaming(new Response(await unpack())); // No service worker answered.
  }
}
