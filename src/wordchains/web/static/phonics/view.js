// Phonics, a part of Print: sound chains in the spellings taught so far, to show or to print.

import { useAnswer, useAsking } from "../core/asking.js";
import { html, useLayoutEffect, useRef, useState } from "../core/html.js";
import { Refusal } from "../core/refusal.js";
import { Check, Field, Select } from "../parts/field.js";
import { Notice, Status, Whisper } from "../parts/notice.js";
import { Offers } from "../parts/offers.js";
import { changing, settledDraft } from "../print/draft.js";
import { download } from "../print/files.js";
import { Preview } from "../print/paper.js";
import { PAPERS } from "../print/style.js";
import { ClassView } from "./class.js";
import { LessonForm, OwnChains } from "./form.js";
import { choicesOf, currentLesson, requestOf, setLesson, setTaught, sheetOf, upTo, useLesson } from "./lesson.js";

const MOST_OWN = 100;

export function Phonics({ settings }) {
  const table = useAnswer((ask) => ask("ui/stages"), []);
  return html`
    <h1>Sound chains</h1>
    <p class="lede">mat, map, mop, top: one sound at a time, in only the spellings that your class knows.</p>
    ${table.answer ? html`<${Desk} stages=${table.answer.stages} settings=${settings} />` : html`<${Status} of=${table} />`}`;
}

function Desk({ stages, settings }) {
  const [lesson, making, made, isNews] = [useLesson(stages, settings), useAsking(), useRef(), useRef(false)];
  const [sheet, checking] = [sheetOf(lesson), useAsking()];
  const laying = useAnswer(async (ask) => lesson.chains.length > 0 && ask("ui/sound-layout", sheet), [JSON.stringify(sheet)]);
  const isReady = Boolean(laying.answer) && !laying.busy && !making.busy && !checking.busy;
  const isStale = Boolean(lesson.madeWith) && lesson.madeWith !== choicesOf(lesson) && !making.busy;
  const make = () => making.run(changing(async (ask) => {
    checking.clear();
    const asked = currentLesson(stages, settings);
    const { chains } = await ask("ui/sound-chains", requestOf(asked));
    setLesson({ chains, madeWith: choicesOf(asked) });
    isNews.current = true;
    return true;
  }));
  const check = () => checking.run(changing((ask) => {
    making.clear();
    return checkOwnChains(ask, currentLesson(stages, settings));
  }));
  async function settledSheet() {
    await settledDraft();
    return sheetOf(currentLesson(stages, settings));
  }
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
        <${OwnChains} text=${lesson.ownChains} onCheck=${check}>
          <${Status} of=${checking}>${checking.answer?.map((text) => html`<${Notice} text=${text} />`)}<//>
        <//>
      </div>
      ${laying.answer && html`<${Look} lesson=${lesson} layout=${laying.answer.layout} isReady=${isReady} settings=${settings} />`}
    </div>
    ${lesson.chains.length > 0 && html`<${Output} settledSheet=${settledSheet} laying=${laying} isReady=${isReady} hasPdf=${settings.print.pdf} />`}
    ${!isReady && html`<p class="unready">The sheet is not ready. Close this, make some chains, and print again.</p>`}`;
}

/** Gives what is said of each line. Those with no fault become the sheet's chains. */
async function checkOwnChains(ask, lesson) {
  const lines = lesson.ownChains.split("\n").filter((line) => /\p{L}/u.test(line));
  if (!lines.length || lines.length > MOST_OWN) throw new Refusal({ code: "empty", message: `Type from 1 to ${MOST_OWN} chains, one on each line.` });
  const [request, answers] = [requestOf(lesson, ["taught", "focus", "spelling"]), []];
  for (const line of lines) answers.push(await ask("ui/sound-chains", { ...request, chain: [line] }));
  const chains = answers.flatMap((answer) => answer.chains);
  if (chains.length) setLesson({ chains, madeWith: "" });
  return answers.map(({ said }, at) => [lines[at], ...said].join("\n"));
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

function Output({ settledSheet, laying, isReady, hasPdf }) {
  const asking = useAsking();
  const getPdf = () => asking.run(async (ask) => {
    const sheet = await settledSheet();
    download(await ask("ui/sound-sheet", sheet), sheet.title ?? "sound chains", "pdf");
  });
  return html`
    <div class="output">
      <${Status} of=${laying.refusal ? laying : asking} />
      <div class="actions at-end">
        <button type="button" class=${hasPdf ? "" : "primary"} aria-disabled=${!isReady} onClick=${() => isReady && window.print()}>Print</button>
        ${hasPdf && html`<button type="button" class="primary" onClick=${getPdf}>Download PDF</button>`}
      </div>
    </div>`;
}
