// The Play view: the puzzle that the address names, as a game under way or as its review.

import { useAnswer } from "../core/asking.js";
import { classes, html, useLayoutEffect, useState } from "../core/html.js";
import { useStored } from "../core/store.js";
import { counted } from "../core/wording.js";
import { LEVELS } from "../parts/field.js";
import { lazily } from "../parts/lazily.js";
import { Status } from "../parts/notice.js";
import { Board } from "./board.js";
import { Chooser, goToDay } from "./chooser.js";
import { daysBefore, titleOf, useToday } from "./days.js";
import { useGame } from "./game.js";
import { Help } from "./help.js";
import { saveWin, streak } from "./progress.js";
import { dailyOf, keyOf, puzzleAt, standing } from "./puzzles.js";
import { refusalText } from "./sentences.js";

const Review = lazily(async () => (await import("./review.js")).Review);

export function Play({ parameters, settings }) {
  const finding = useAnswer((ask) => puzzleAt(ask, parameters, settings), [parameters]);
  const puzzle = !finding.busy && finding.answer;
  return html`
    <section id="play">
      ${puzzle
        ? html`<${Game} key=${keyOf(puzzle)} puzzle=${puzzle} settings=${settings} />`
        : html`<${Heading} settings=${settings} /><${Opening} of=${finding} />`}
    </section>`;
}

function Game({ puzzle: named, settings }) {
  const game = useGame(named);
  const { board, view, isOver, isWon, looking } = game;
  // A win must count, even if the first asking failed.
  const puzzle = useAnswer((ask) => dailyOf(ask, named, settings), [isWon]).answer ?? named;
  const pars = game.pars ?? puzzle.pars;
  useLayoutEffect(() => {
    if (isWon && puzzle.date) saveWin(puzzle.date);
  }, [isWon, puzzle.date]);
  return html`
    <div class=${classes({ table: true, playing: board && !isOver })}>
      <${Heading} puzzle=${puzzle} game=${game} pars=${pars} settings=${settings} />
      ${!board && html`<${Opening} of=${looking} />`}
      ${board && !isOver && html`<${Board} puzzle=${puzzle} game=${game} pars=${pars} />`}
      ${isOver && !view && html`<${Unreviewed} game=${game} />`}
      ${isOver && view && html`<${Review} puzzle=${puzzle} view=${view} settings=${settings} />`}
    </div>`;
}

/** The end of a game, until Python has reviewed it. */
const Unreviewed = ({ game: { board, isWon, looking } }) => html`
  <div class="review">
    <section class=${classes({ card: true, result: true, won: isWon })}>
      <h2 id="play-result" role="alert">${isWon ? "Solved:" : "You gave up after"} ${counted(board.rungs.length - 1, "move")}</h2>
      <p class="verdict">${isWon ? "Your review" : "The answer"} will follow.</p>
      <${Status} of=${looking} />
    </section>
  </div>`;

function Opening({ of: asking }) {
  const today = useToday();
  const offers = ({ isPassing }) => !isPassing && html`<button type="button" onClick=${() => goToDay(today)}>Today’s puzzle</button>`;
  return html`<${Status} id="play-message" of=${asking} explain=${refusalText} offers=${offers} />`;
}

function Heading({ puzzle, game, pars, settings }) {
  const [dialog, setDialog] = useState(null);
  const close = () => setDialog(null);
  const today = useToday();
  useStored("won");
  const days = standing(today, settings) === "given up" ? 0 : streak(today);
  const moves = game?.board ? game.board.rungs.length - 1 : 0;
  const facts = [
    pars && `Par ${pars.par}`,
    Object.hasOwn(LEVELS, puzzle?.level) && LEVELS[puzzle.level],
    puzzle?.theme && `Theme: ${puzzle.theme}`,
    moves > 0 && !game.isOver && counted(moves, "move"),
    days > 0 && `Streak: ${counted(days, "day")}`,
  ];
  return html`
    <div class="heading">
      <h1>${puzzle?.date ? titleOf(puzzle.date) : "Word chain"}</h1>
      ${game?.board && html`<button type="button" class="round" aria-label="How to play" onClick=${() => setDialog("help")}>?</button>`}
      <button type="button" aria-label="More puzzles" onClick=${() => setDialog("chooser")}>More</button>
      <ul id="play-facts">${facts.filter(Boolean).map((fact) => html`<li>${fact}</li>`)}</ul>
      ${puzzle?.date && html`<${OtherDay} date=${puzzle.date} today=${today} settings=${settings} />`}
    </div>
    ${dialog === "help" && html`<${Help} puzzle=${puzzle} board=${game.board} pars=${pars} onClose=${close} />`}
    ${dialog === "chooser" && html`<${Chooser} settings=${settings} onClose=${close} />`}`;
}

/** The way across midnight: on to today's puzzle, or back to one that was left unfinished. */
function OtherDay({ date, today, settings }) {
  const yesterday = daysBefore(today, 1);
  const offer = (day, label) => html`<button type="button" class="link" onClick=${() => goToDay(day)}>${label}</button>`;
  if (standing(today, settings)) return null;
  if (date !== today) return offer(today, "Play today’s puzzle");
  return standing(yesterday, settings) === "unfinished" && offer(yesterday, "Finish yesterday’s puzzle");
}
