// Choosing another puzzle: a new one, or a day's.

import { go } from "../core/address.js";
import { useAsking } from "../core/asking.js";
import { classes, html } from "../core/html.js";
import { useStored } from "../core/store.js";
import { Dialog } from "../parts/dialog.js";
import { Field, Form, LEVELS, Select } from "../parts/field.js";
import { Status } from "../parts/notice.js";
import { daysBefore, nameOf, today } from "./days.js";
import { changeOrder, lastOrder } from "./progress.js";
import { newPuzzle, standing } from "./puzzles.js";

const LENGTHS = ["3", "4", "5", "6"];
const RECENT_DAYS = 6;

export const goToDay = (date) => go("play", date === today() ? {} : { date });

export function Chooser({ settings, onClose }) {
  function open(date) {
    goToDay(date);
    onClose();
  }
  function day(date) {
    const state = standing(date, settings);
    return html`
      <button type="button" class=${classes({ solved: state === "solved" })} onClick=${() => open(date)}>
        ${nameOf(date)} <small>${state || "not played"}</small>
      </button>`;
  }
  return html`
    <${Dialog} title="More puzzles" onClose=${onClose}>
      <${NewPuzzle} settings=${settings} onMade=${onClose} />
      <h3>Daily puzzles</h3>
      <div class="days">${Array.from({ length: RECENT_DAYS }, (_, ago) => day(daysBefore(today(), ago)))}</div>
      <${Form} class="controls" onSubmit=${(event) => open(event.target.elements.date.value)}>
        <${Field} label="An earlier day" type="date" name="date" required max=${today()} />
        <button>Open</button>
      <//>
    <//>`;
}

export function NewPuzzle({ settings, onMade }) {
  useStored("new_puzzle");
  const order = lastOrder();
  const making = useAsking();
  const make = () =>
    making.run(async (ask) => {
      go("play", await newPuzzle(ask, order, settings));
      onMade?.();
    });
  const explain = ({ code }) => code === "no_puzzle" && "There is no such puzzle. Try another level, or another number of letters.";
  return html`
    <${Form} class="controls" onSubmit=${make}>
      <${Select} label="Letters" choices=${LENGTHS} value=${order.length} onValue=${(length) => changeOrder({ length })} />
      <${Select} label="Level" choices=${LEVELS} value=${order.difficulty} onValue=${(difficulty) => changeOrder({ difficulty })} />
      <button class="primary">New puzzle</button>
    <//>
    <${Status} of=${making} explain=${explain} />`;
}
