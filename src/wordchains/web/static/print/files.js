// Files to and from the person's device.

import { html, useRef } from "../core/html.js";
import { Refusal } from "../core/refusal.js";

export function FileButton({ onFile, accept, children }) {
  const chooser = useRef();
  function take({ target }) {
    if (target.files.length) onFile(target.files[0]);
    target.value = ""; // So that the same file can be chosen again.
  }
  return html`
    <button type="button" onClick=${() => chooser.current.click()}>${children}</button>
    <input ref=${chooser} type="file" accept=${accept} hidden onChange=${take} />`;
}

export function download(blob, title, extension) {
  const name = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "word-chains";
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: `${name}.${extension}` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Windows PowerShell saves a command's output as UTF-16. */
export async function jsonIn(file) {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return JSON.parse(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal({ code: "unreadable", message: "That is not a file of saved puzzles. Their names end in .json." });
  }
}
