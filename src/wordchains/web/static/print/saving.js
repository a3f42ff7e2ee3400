// Saving the whole sheet as a pack, and opening one.

import { useAsking } from "../core/asking.js";
import { html } from "../core/html.js";
import { counted } from "../core/wording.js";
import { Notice, Status } from "../parts/notice.js";
import { changing, setPack, styleOf } from "./draft.js";
import { download, FileButton, jsonIn } from "./files.js";
import { isEmpty, isOfWeek, spellingsOf } from "./pack.js";

export function Saving({ draft, onOpen, settings }) {
  const { pack, title, paper } = draft;
  const opening = useAsking();
  const open = (file) => opening.run(changing(async (ask) => {
    const given = await jsonIn(file);
    const [all, most] = [Array.isArray(given?.puzzles) ? given.puzzles : [], settings.print.max_puzzles];
    const opened = await ask("ui/open", { pack: { ...given, unused: undefined, puzzles: all.slice(0, most) } });
    const { order, week, ...style } = opened.sheet ?? {};
    onOpen();
    setPack({ ...opened, sheet: { order, week } }, undefined, styleOf({ paper, steps: isOfWeek(opened), ...style }));
    const count = counted(opened.puzzles.length, "puzzle");
    const spellings = spellingsOf(opened).length ? ` and ${counted(opened.spellings.length, "spelling")}` : "";
    return all.length > most ? `Opened the first ${count} of ${all.length}: a sheet holds no more.` : `Opened ${count}${spellings}.`;
  }));
  function save() {
    const sheet = { ...styleOf(draft), title: title || undefined, week: pack.sheet?.week, order: pack.sheet?.order };
    download(new Blob([`${JSON.stringify({ ...pack, sheet }, null, 2)}\n`]), title, "json");
  }
  const explain = ({ code, message }) =>
    ({ bad_pack: `That file cannot be opened. ${message}`, limit: "That file has too much text for one sheet." })[code];
  return html`
    <section class="card saving">
      <h2>Keep for another day</h2>
      <p class="aside">This browser remembers your sheet, but may forget it: Safari does after seven days away. A file keeps the whole sheet for good.</p>
      <div class="actions">
        ${!isEmpty(pack) && html`<button type="button" onClick=${save}>Save puzzles</button>`}
        <${FileButton} accept=".json,application/json" onFile=${open}>Open puzzles<//>
      </div>
      <${Status} of=${opening} explain=${explain}>${opening.answer && html`<${Notice} text=${opening.answer} />`}<//>
    </section>`;
}
