// The Print view: order puzzles, edit their clues, choose how the sheet looks, and print it.

import { go } from "../core/address.js";
import { useAnswer, useAsking } from "../core/asking.js";
import { html, useLayoutEffect, useRef } from "../core/html.js";
import { useIsOpen } from "../phonics/lesson.js";
import { Phonics } from "../phonics/view.js";
import { changing, currentDraft, setOrder, setPack, sheetOf, useDraft } from "./draft.js";
import { OrderForm } from "./form.js";
import { choicesIn, OWN_LIST, useOrder } from "./order.js";
import { Outcome, Told } from "./outcome.js";
import { Output } from "./output.js";
import { isEmpty, isOfWeek, unclued, withCluesOf } from "./pack.js";
import { Preview } from "./paper.js";
import { Puzzles } from "./puzzles.js";
import { Saving } from "./saving.js";
import { Style } from "./style.js";

let isOrdered = false; // An order that has come over from another language is made on arrival.

export function Print({ settings }) {
  return html`<${useIsOpen() ? Phonics : Worksheet} settings=${settings} />`;
}

function Worksheet({ settings }) {
  const [draft, order, making] = [useDraft(), useOrder(settings), useAsking()];
  const { laying, layout, isReady } = useLayout(draft);

  /** If `adding`, the puzzles on the sheet stay. */
  function make(values, adding = false) {
    making.run(changing(async (ask) => {
      const request = adding ? order.request(values, unclued(currentDraft().pack)) : await order.newRequest(ask, values);
      const { pack, ...told } = await ask("ui/puzzles", request);
      const old = currentDraft().pack;
      const made = { ...pack, sheet: { ...pack.sheet, order: choicesIn(values) } };
      const style = isOfWeek(made) === isOfWeek(old) ? undefined : { steps: isOfWeek(made) };
      setPack(adding || values.source === "own" ? withCluesOf(old, made) : made, told, style);
      return told;
    }));
  }
  function orderAgain({ language, ...changes }) {
    if (language) return carryOver(language, changes);
    setOrder(changes);
    make(order.now());
  }
  /** Each language has its own draft, so the week's words go with the teacher. */
  function carryOver(language, changes) {
    const { source, week, week_edits } = order.now();
    const words = order.weekFile ? { week: order.weekFile.taken.join("\n"), week_edits: {} } : { week, week_edits };
    go("print", { language });
    setOrder({ source, ...words, ...changes });
    isOrdered = true;
  }
  function addMore(changes) {
    setOrder(changes);
    make({ ...order.ofSheet(), ...changes }, true);
  }
  useLayoutEffect(() => {
    if (isOrdered || (!currentDraft().pack && order.values.source === "any")) make(order.now());
    isOrdered = false;
  }, []);
  const forOffers = useRequestForOffers(draft, order, isReady);
  const isWorthReading = draft.told?.notes.length > 0 || isOfWeek(draft.pack);

  return html`
    <h1>Print a worksheet</h1>
    <p class="lede">Word puzzles for a class, with clues that you can edit and an answer key.</p>
    <div class="desk">
      <div>
        <${OrderForm} order=${order} settings=${settings} onMake=${() => make(order.now())} />
        <${Outcome} of=${making} onOffer=${orderAgain}>
          ${draft.told && html`<${Told} told=${draft.told} request=${forOffers} fresh=${isWorthReading && making.answer} onOffer=${addMore} />`}
        <//>
      </div>
      <section class="card look">
        <h2>The sheet</h2>
        <${Style} draft=${draft} usualTitle=${layout?.title} settings=${settings} />
        ${layout && html`<${Preview} layout=${layout} isReady=${isReady} />`}
      </section>
      <div class="puzzles">
        ${!isEmpty(draft.pack) && html`<${Puzzles} pack=${draft.pack} layout=${layout} order=${order} settings=${settings} />`}
        <${Saving} draft=${draft} onOpen=${making.clear} settings=${settings} />
      </div>
    </div>
    <${Output} draft=${draft} laying=${laying} isReady=${isReady} settings=${settings} />
    ${!isReady && html`<p class="unready">The sheet is not ready. Close this, look for a message on the page, and print again.</p>`}`;
}

/** The last layout stays on show while the next is awaited, or refused. */
function useLayout(draft) {
  const sheet = sheetOf(draft);
  const [wanted, hasPuzzles, last] = [JSON.stringify(sheet), !isEmpty(sheet.pack), useRef()];
  const laying = useAnswer(async (ask) => hasPuzzles && { of: wanted, layout: await ask("ui/layout", sheet) }, [wanted]);
  last.current = hasPuzzles ? laying.answer || last.current : undefined;
  return { laying, layout: last.current?.layout, isReady: last.current?.of === wanted };
}

/** It changes only with the puzzles. Trying other choices takes time, so there is none until they are laid out. */
function useRequestForOffers({ pack }, order, isReady) {
  const last = useRef();
  if (isEmpty(pack) || (order.ofSheet().words === OWN_LIST && !order.ownList)) return undefined;
  const of = JSON.stringify(unclued(pack));
  if (isReady && last.current?.of !== of) last.current = { of, request: order.request(order.ofSheet(), unclued(pack)) };
  return last.current?.of === of ? last.current.request : undefined;
}
