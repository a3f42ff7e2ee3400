// The bar that stays in view: undo, and the two ways of getting the sheet onto paper.

import { useAsking } from "../core/asking.js";
import { html, useLayoutEffect, useState } from "../core/html.js";
import { Refusal } from "../core/refusal.js";
import { Status } from "../parts/notice.js";
import { redo, settledDraft, sheetOf, undo } from "./draft.js";
import { download } from "./files.js";
import { isEmpty } from "./pack.js";

const TOO_MUCH = "This sheet has too much text. Shorten some clues, or remove a puzzle.";

/** `laying` asks for the layout, and `isReady` says that the one on show is of this very draft. */
export function Output({ draft, laying, isReady, settings }) {
  const asking = useAsking();
  const [wantsPrint, setWantsPrint] = useState(false);
  useLayoutEffect(() => {
    if (!wantsPrint || laying.busy || !(isReady || laying.refusal)) return;
    setWantsPrint(false);
    if (isReady) setTimeout(() => window.print()); // Once the rest of the view is drawn too.
  }, [wantsPrint, isReady, laying.busy, laying.refusal]);

  const print = () => asking.run(async () => {
    await sheetToPrint();
    if (laying.refusal) laying.retry();
    setWantsPrint(true);
  });
  const getPdf = () => asking.run(async (ask) => {
    const { sheet, pdf } = await pdfOfTheLatest(ask);
    download(pdf, sheet.title ?? "", "pdf");
  });
  const explain = ({ code, message }) =>
    ({ limit: TOO_MUCH, bad_pack: !laying.refusal && `${message} The Print button uses this device’s fonts instead.` })[code];
  const { pdf } = settings.print;
  return html`
    <div class="output">
      <${Status} of=${laying.refusal && !asking.busy ? laying : asking} explain=${explain} />
      <div class="actions">
        <button type="button" aria-label="Undo" aria-disabled=${!draft.past.length} onClick=${undo}><${Arrow} /><span>Undo</span></button>
        <button type="button" aria-label="Redo" aria-disabled=${!draft.future.length} onClick=${redo} class="redo"><${Arrow} /><span>Redo</span></button>
        <button type="button" class=${pdf ? "" : "primary"} onClick=${print}>Print</button>
        ${pdf && html`<button type="button" class="primary" aria-label="Download PDF" onClick=${getPdf}><span class="wordy">Download</span>PDF</button>`}
      </div>
    </div>`;
}

const Arrow = () => html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d="M5.5 2.5 2 6l3.5 3.5M2 6h8a3.75 3.75 0 0 1 0 7.5H7" /></svg>`;

async function sheetToPrint() {
  const sheet = sheetOf(await settledDraft());
  if (isEmpty(sheet.pack)) throw new Refusal({ code: "empty", message: "Make some puzzles first." });
  return sheet;
}

/** If the sheet changes while its PDF is being made, that is made again. */
async function pdfOfTheLatest(ask) {
  const sheet = await sheetToPrint();
  const pdf = await ask("ui/sheet", sheet);
  return JSON.stringify(sheet) === JSON.stringify(await sheetToPrint()) ? { sheet, pdf } : pdfOfTheLatest(ask);
}
