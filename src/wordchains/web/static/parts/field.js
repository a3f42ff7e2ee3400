// Labelled controls. `onValue` hears each new value, and other properties go to the control itself.

import { html, useId } from "../core/html.js";

/** For a field of words, which a phone must not correct. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "none", autocorrect: false, spellcheck: false };

export const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };
export const SPELLINGS = { american: "American", british: "British" };

/** An input, or `as` a "textarea" or a "select". */
export function Field({ label, help, onValue, as = "input", class: kind = "", ...control }) {
  const id = useId();
  return html`
    <div class="field ${kind}">
      <label for=${id}>${label}</label>
      <${as} id=${id} aria-describedby=${help && `${id}-help`} onInput=${(event) => onValue?.(event.target.value)} ...${control} />
      ${help && html`<small id="${id}-help">${help}</small>`}
    </div>`;
}

/** `choices` is an array of values, or an object of labels by value. */
export function Select({ choices, ...field }) {
  const pairs = Array.isArray(choices) ? choices.map((value) => [value, value]) : Object.entries(choices);
  return html`
    <${Field} as="select" ...${field}>
      ${pairs.map(([value, label]) => html`<option value=${value}>${label}</option>`)}
    <//>`;
}

export const Check = ({ label, onValue, ...control }) => html`
  <label class="check">
    <input type="checkbox" onChange=${(event) => onValue?.(event.target.checked)} ...${control} />${label}
  </label>`;

/** A form that stays on the page. */
export function Form({ onSubmit, ...attributes }) {
  function submit(event) {
    event.preventDefault();
    onSubmit(event);
  }
  return html`<form onSubmit=${submit} ...${attributes} />`;
}
