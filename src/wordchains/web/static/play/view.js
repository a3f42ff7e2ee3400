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
import { daily, keyOf, puzzleAt, standing } from "./puzzles.js";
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
  const puzzle = useDated(named, game.view?.won, settings);
  const { view } = game;
  useLayoutEffect(() => {
    if (view?.won && puzzle.date) saveWin(puzzle.date);
  }, [view?.won, puzzle.date]);
  return html`
    <div class=${classes({ table: true, playing: view && !view.over })}>
      <${Heading} puzzle=${puzzle} view=${view} settings=${settings} />
      ${!view && html`<${Opening} of=${game.asking} />`}
      ${view && !view.over && html`<${Board} puzzle=${puzzle} game=${game} />`}
      ${view?.over && html`<${Review} puzzle=${puzzle} view=${view} settings=${settings} />`}
    </div>`;
}

/** The puzzle with its date, level and theme, if it came by a friend's link and is a recent day's. */
function useDated(puzzle, isWon, settings) {
  const today = useToday();
  const { answer } = useAnswer(async (ask) => {
    if (puzzle.date || puzzle.words !== settings.puzzle_list) return null;
    for (const date of [today, daysBefore(today, 1)]) {
      const ofDay = await daily(ask, date, settings);
      if (keyOf(ofDay) === keyOf(puzzle)) return ofDay;
    }
    return null;
  }, [Boolean(isWon)]); // A win must count, even if the first asking failed.
  return answer ?? puzzle;
}

function Opening({ of: asking }) {
  const today = useToday();
  const offers = ({ isPassing }) => !isPassing && html`<button type="button" onClick=${() => goToDay(today)}>Today’s puzzle</button>`;
  return html`<${Status} id="play-message" of=${asking} explain=${refusalText} offers=${offers} />`;
}

function Heading({ puzzle, view, settings }) {
  const [dialog, setDialog] = useState(null);
  const close = () => setDialog(null);
  const today = useToday();
  useStored("won");
  const days = streak(today);
  const facts = [
    view && `Par ${view.par}`,
    Object.hasOwn(LEVELS, puzzle?.level) && LEVELS[puzzle.level],
    puzzle?.theme && `Theme: ${puzzle.theme}`,
    view?.rungs.length > 1 && !view.over && counted(view.rungs.length - 1, "move"),
    days > 0 && `Streak: ${counted(days, "day")}`,
  ];
  return html`
    <div class="heading">
      <h1>${puzzle?.date ? titleOf(puzzle.date) : "Word chain"}</h1>
      ${view && html`<button type="button" class="round" aria-label="How to play" onClick=${() => setDialog("help")}>?</button>`}
      <button type="button" aria-label="More puzzles" onClick=${() => setDialog("chooser")}>More</button>
      <ul id="play-facts">${facts.filter(Boolean).map((fact) => html`<li>${fact}</li>`)}</ul>
      ${puzzle?.date && html`<${OtherDay} date=${puzzle.date} today=${today} settings=${settings} />`}
    </div>
    ${dialog === "help" && html`<${Help} puzzle=${puzzle} view=${view} onClose=${close} />`}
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
