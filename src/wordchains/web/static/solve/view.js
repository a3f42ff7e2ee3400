// The Solve view. The address holds the question, and every control revises that one question.

import { useAnswer } from "../core/asking.js";
import { html, useLayoutEffect, useMemo, useRef } from "../core/html.js";
import { setAside, usePasted } from "../core/pasted.js";
import { counted } from "../core/wording.js";
import { Notice, Status, Whisper } from "../parts/notice.js";
import { Offers } from "../parts/offers.js";
import { KeptWords } from "../parts/taken.js";
import { Answer } from "./answer.js";
import { Choices } from "./choices.js";
import { QuestionForm } from "./form.js";
import { isTheirs, USE } from "./lists.js";
import { Others } from "./others.js";
import { questionIn, show } from "./question.js";

export function Solve({ parameters, settings }) {
  const own = usePasted(USE);
  const question = useMemo(() => {
    const asked = questionIn(parameters, settings);
    return own?.former?.includes(asked.words) ? { ...asked, words: own.name } : asked;
  }, [parameters, own?.name]);
  const outcome = useRef();
  const isOwn = own?.name === question.words;
  const isWhole = Boolean(question.start && question.goal);
  const asking = useAnswer(async (ask) => {
    if (!isWhole) return ask("ui/examples", { words: question.words });
    return { solved: await ask("ui/solve", question), question, key: String(parameters) };
  }, [question]);
  const { solved, pairs, question: answered, key } = asking.answer ?? {};
  const owned = (text) => (isTheirs(question.words, own) ? text.replace("your list", "their list") : text);
  const reveal = useReveal(outcome, asking);

  // A visit that asks for nothing goes on with the list of the last one. A link names its own list.
  useLayoutEffect(() => {
    if (own && !own.isSetAside && !String(parameters)) turnTo(own);
  }, []);
  const turnTo = ({ name }) => show({ ...question, words: name }, settings, { replace: true });
  function ask(changes) {
    if (changes.words && String(changes.words) !== question.words) setAside(USE, !String(changes.words).startsWith("pasted-"));
    show({ ...question, ...changes }, settings);
  }
  /** For a control that is about to go, and so cannot keep the focus. */
  function revise(changes) {
    outcome.current.focus({ preventScroll: true });
    if (outcome.current.getBoundingClientRect().top < 0) outcome.current.scrollIntoView();
    ask(changes);
  }
  const button = (label, changes) => html`<button type="button" onClick=${() => revise(changes)}>${label}</button>`;
  const example = ([start, goal]) => button(`${start} → ${goal}`, { start, goal });
  const usual = question.words !== settings.solving_list && button("Use the usual words", { words: settings.solving_list });
  function offers(refusal) {
    if (refusal.offers_at) return html`<${Offers} of=${refusal} onOffer=${revise} />`;
    return !refusal.isPassing && usual;
  }

  return html`
    <h1>Find the shortest chain</h1>
    <p class="lede">Turn one word into another, a letter at a time, through real words.</p>
    <${QuestionForm} question=${question} settings=${settings} example=${pairs?.[0]} onAsk=${ask} onSolve=${reveal} />
    <div ref=${outcome} class="outcome" tabindex="-1">
      ${isOwn && html`<${KeptWords} use=${USE} folded=${isWhole} onList=${turnTo} />`}
      <${Choices} question=${question} onAsk=${revise} />
      <${Status} of=${asking} explain=${(refusal) => refusal.offers_at && owned(refusal.message)} offers=${offers}>
        ${pairs && html`<${Notice} text=${invitation(question, pairs)}>${pairs.length ? pairs.map(example) : usual}<//>`}
        ${solved && html`<${Whisper}>${counted(solved.rungs.length - 1, "move")}: ${solved.rungs.map((rung) => rung.word).join(", ")}<//>`}
      <//>
      ${asking.refusal?.code === "no_chain" && html`<${Others} question=${question} onAsk=${revise} />`}
      <div class="columns" aria-busy=${asking.busy} inert=${asking.busy}>
        ${solved && html`<${Answer} key=${key} answer=${solved} question=${answered} owned=${owned} onAsk=${revise} />`}
      </div>
    </div>`;
}

/** Returns what to call for the next answer to be scrolled to, if the form has left it little room. */
function useReveal(outcome, { answer, refusal }) {
  const isWanted = useRef(false);
  useLayoutEffect(() => {
    const isLow = outcome.current.getBoundingClientRect().top > innerHeight / 2;
    if (isWanted.current && isLow) outcome.current.querySelector(".best-chain")?.scrollIntoView({ block: "nearest" });
    isWanted.current = false;
  }, [answer, refusal]);
  return () => (isWanted.current = true);
}

function invitation({ start, goal }, pairs) {
  const wanted = start ? "a goal too" : goal ? "a start too" : "two words";
  return pairs.length ? `Type ${wanted}, or try one of these.` : `Type ${wanted}. We found no pair in this list to suggest.`;
}
