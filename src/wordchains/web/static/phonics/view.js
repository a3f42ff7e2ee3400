// Phonics, a part of Print: sound chains in the spellings taught so far, to show or to print.

import { useAnswer, useAsking } from "../core/asking.js";
import { html, useLayoutEffect, useRef, useState } from "../core/html.js";
import { Check, Field, Select } from "../parts/field.js";
import { Status, Whisper } from "../parts/notice.js";
import { Offers } from "../parts/offers.js";
import { download } from "../print/files.js";
import { Preview } from "../print/paper.js";
import { PAPERS } from "../print/style.js";
import { ClassView } from "./class.js";
import { LessonForm } from "./form.js";
import { choicesOf, currentLesson, requestOf, setLesson, setTaught, sheetOf, upTo, useLesson } from "./lesson.js";

export function Phonics({ settings }) {
  const table = useAnswer((ask) => ask("ui/stages"), []);
  return html`
    <h1>Sound chains</h1>
    <p class="lede">mat, map, mop, top: one sound at a time, in only the spellings that your class knows.</p>
    ${table.answer ? html`<${Desk} stages=${table.answer.stages} settings=${settings} />` : html`<${Status} of=${table} />`}`;
}

function Desk({ stages, settings }) {
  const [lesson, making, made, isNews] = [useLesson(stages, settings), useAsking(), useRef(), useRef(false)];
  const sheet = sheetOf(lesson);
  const laying = useAnswer(async (ask) => lesson.chains.length > 0 && ask("ui/sound-layout", sheet), [JSON.stringify(sheet)]);
  const isReady = Boolean(laying.answer) && !laying.busy && !making.busy;
  const isStale = Boolean(lesson.madeWith) && lesson.madeWith !== choicesOf(lesson) && !making.busy;
  const make = () => making.run(async (ask) => {
    const asked = currentLesson(stages, settings);
    setLesson({ ...(await ask("ui/sound-chains", requestOf(asked))), madeWith: choicesOf(asked) });
    isNews.current = true;
    return true;
  });
  useLayoutEffect(() => {
    if (isNews.current) made.current.scrollIntoView({ block: "start" }); // They are below a long form.
    isNews.current = false;
  }, [laying.answer]);
  function takeOffer({ stage, ...changes }) {
    if (stage) setTaught([...new Set([...lesson.taught, ...upTo(stage, stages)])]);
    setLesson(Object.fromEntries(Object.entries(changes).map(([name, value]) => [name, String(value ?? "")])));
    make();
  }
  const offers = (refusal) => refusal.offers_at && html`<${Offers} of=${refusal} onOffer=${takeOffer} />`;
  return html`
    <div class="desk">
      <div>
        <${LessonForm} lesson=${lesson} stages=${stages} onMake=${make} />
        <div ref=${made} class="made">
          <${Status} of=${making} offers=${offers}>${making.answer && html`<${Whisper}>The chains are ready.<//>`}<//>
        </div>
      </div>
      <div class="puzzles">
        ${isStale && html`<p class="aside" role="status">These chains were made with your earlier choices. Press Make chains for new ones.</p>`}
        ${laying.answer?.chains?.map((rungs, at) => html`<${Chain} rungs=${rungs} number=${at + 1} />`)}
      </div>
      ${laying.answer && html`<${Look} lesson=${lesson} layout=${laying.answer.layout} isReady=${isReady} settings=${settings} />`}
    </div>
    ${lesson.chains.length > 0 && html`<${Output} sheet=${sheet} laying=${laying} isReady=${isReady} hasPdf=${settings.print.pdf} />`}
    ${!isReady && html`<p class="unready">The sheet is not ready. Close this, make some chains, and print again.</p>`}`;
}

function Chain({ rungs, number }) {
  const [isShown, setShown] = useState(false);
  return html`
    <section class="card sound-chain" aria-label="Chain ${number}">
      <p><b>${number}.</b> ${rungs.map(({ word }) => word).join(" → ")}</p>
      <button type="button" onClick=${() => setShown(true)}>Show to the class</button>
      ${isShown && html`<${ClassView} rungs=${rungs} onClose=${() => setShown(false)} />`}
    </section>`;
}

function Look({ lesson, layout, isReady, settings }) {
  const onValue = (name) => (value) => setLesson({ [name]: value });
  return html`
    <section class="card look">
      <h2>The sheet</h2>
      <div class="titled">
        <${Field} label="Title" dir="auto" placeholder=${layout.title} maxlength=${settings.print.max_title} value=${lesson.title} onValue=${onValue("title")} />
        <${Select} label="Paper" choices=${PAPERS} value=${lesson.paper} onValue=${onValue("paper")} />
      </div>
      <div class="ticks">
        <${Check} label="Large print" checked=${lesson.large} onValue=${onValue("large")} />
        <${Check} label="Name and date" checked=${lesson.name} onValue=${onValue("name")} />
      </div>
      <${Preview} layout=${layout} isReady=${isReady} />
    </section>`;
}

function Output({ sheet, laying, isReady, hasPdf }) {
  const asking = useAsking();
  const getPdf = () => asking.run(async (ask) => download(await ask("ui/sound-sheet", sheet), sheet.title ?? "sound chains", "pdf"));
  return html`
    <div class="output">
      <${Status} of=${laying.refusal ? laying : asking} />
      <div class="actions at-end">
        <button type="button" class=${hasPdf ? "" : "primary"} aria-disabled=${!isReady} onClick=${() => isReady && window.print()}>Print</button>
        ${hasPdf && html`<button type="button" class="primary" onClick=${getPdf}>Download PDF</button>`}
      </div>
    </div>`;
}
