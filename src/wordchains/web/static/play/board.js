// A game under way. The goal, the buttons and the keys never move: the chain scrolls above them.

import { classes, html, useLayoutEffect, useRef, useState } from "../core/html.js";
import { counted } from "../core/wording.js";
import { Dialog } from "../parts/dialog.js";
import { useKinds } from "../parts/lists.js";
import { Notice, Status, Whisper } from "../parts/notice.js";
import { Ladder, Tiles } from "../parts/tiles.js";
import { Draft, useDraft } from "./draft.js";
import { ruleOf } from "./judge.js";
import { KEEPS_FOCUS, Keys } from "./keys.js";
import { hasPlayedOtherThan } from "./progress.js";
import { keyOf } from "./puzzles.js";
import { aboutPar, beatingPar, hintText, refusalText } from "./sentences.js";

const HINT_LABELS = ["Hint", "Show letter", "Show word"]; // By how much has been told. Then there is no more.

export function Board({ puzzle, game, pars }) {
  const { rungs, goal, keys, isPlain } = game.board;
  const draft = useDraft(puzzle, isPlain);
  const [isGivingUp, setGivingUp] = useState(false);
  const moves = rungs.length - 1;
  const hint = game.view?.hint;
  const hinted = hint && hint.kind !== "add" ? hint.position - 1 : null;
  const hintLabel = HINT_LABELS[game.saved.hint_level];
  // A hint that was taken before a reload or an Undo has to be fetched again.
  const asking = game.needsView && !game.turn.busy && !game.turn.refusal ? game.looking : game.turn;

  /** The word stays in the draft unless it is taken. Whatever was typed after it stays too. */
  function play() {
    const word = draft.text();
    if (word.trim()) game.play(word, () => draft.replace(draft.text().replace(word, "")));
  }

  /** Someone who came to the button with Tab stays on it. */
  const pressing = (action) => (event) => {
    if (event.detail) draft.focus();
    action();
  };
  const offering = (action, isPossible) => ({ "aria-disabled": !isPossible, onClick: isPossible ? pressing(action) : null });

  useLayoutEffect(() => {
    draft.focus();
  }, []);

  return html`
    <div class="board">
      <${Climb} rows=${rungs.length}>
        <${Ladder} label="Your chain">
          ${rungs.map((rung, at) => html`<li key=${rung.word}><${Tiles} rung=${rung} hinted=${at === moves ? hinted : null} /></li>`)}
        <//>
        <${Draft} draft=${draft} length=${rungs.at(-1).letters.length} hasKeys=${keys.length > 0} onSubmit=${play} />
      <//>
      <div id="play-message" class=${classes({ messages: true, slow: asking.progress })}>
        <div role="status">
          <${Advice} puzzle=${puzzle} board=${game.board} hint=${hint} pars=${pars} isCrowded=${Boolean(asking.refusal || asking.progress)} />
          ${moves > 0 && html`<${Whisper}>${rungs.at(-1).word}. ${counted(moves, "move")} so far.<//>`}
        </div>
        <${Status} of=${asking} explain=${refusalText} />
      </div>
      <div class="goal"><span aria-hidden="true">Goal</span><${Tiles} rung=${goal} label="Goal: ${goal.word}" /></div>
      <div class="pad">
        <div class="turns">
          <button type="button" class="quiet" onClick=${() => setGivingUp(true)}>Give up</button>
          <button ...${KEEPS_FOCUS} ...${offering(game.undo, moves > 0)}>Undo</button>
          <button ...${KEEPS_FOCUS} ...${offering(game.askHint, hintLabel && !asking.busy)}>
            ${asking.progress ? "Waiting…" : (hintLabel ?? "Hint")}
          </button>
        </div>
        <${Keys} rows=${keys} draft=${draft} onEnter=${play} />
      </div>
    </div>
    ${isGivingUp && html`<${GivingUp} onClose=${() => setGivingUp(false)} onSure=${game.giveUp} />`}`;
}

/** The scrolling part. It keeps its end in view as the chain grows, or as a message takes room. */
function Climb({ rows, children }) {
  const box = useRef();
  const toEnd = () => box.current?.scrollTo(0, box.current.scrollHeight);
  useLayoutEffect(() => void toEnd(), [rows]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(toEnd);
    observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return html`<div id="play-rungs" class="climb" ref=${box}>${children}</div>`;
}

/** The hint, if one was taken. Otherwise what is worth knowing at the start, and more in a first game. */
function Advice({ puzzle, board: { rungs, goal }, hint, pars, isCrowded }) {
  const kinds = useKinds(puzzle);
  if (hint) return html`<${Notice} text=${hintText(hint, kinds)} />`;
  if (isCrowded) return null;
  const isNewcomer = !hasPlayedOtherThan(keyOf(puzzle));
  if (rungs.length === 2 && isNewcomer) {
    return html`<p class="tip">Gold marks what you changed. A green dot marks a letter that matches the goal.</p>`;
  }
  if (rungs.length > 1) return null;
  return html`
    <p class="tip">
      Turn <b>${rungs[0].word}</b> into <b>${goal.word}</b>. Each move ${ruleOf(puzzle)}, and must make a word.
      ${" "}${pars && (isNewcomer || pars.widened) && aboutPar(pars, kinds)} ${pars && beatingPar(pars, kinds)}
    </p>`;
}

function GivingUp({ onClose, onSure }) {
  function giveUp() {
    onClose();
    onSure();
  }
  return html`
    <${Dialog} title="Give up?" onClose=${onClose}>
      <p>You will see the answer, and this puzzle will be over.</p>
      <div class="actions">
        <button type="button" class="primary" onClick=${onClose}>Keep playing</button>
        <button type="button" onClick=${giveUp}>Show the answer</button>
      </div>
    <//>`;
}
