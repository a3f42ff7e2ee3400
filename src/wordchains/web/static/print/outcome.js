// What came of an order: the words that could not be used, and ways on that the app has tried.

import { html, useLayoutEffect, useRef } from "../core/html.js";
import { Notice, Status, Whisper } from "../parts/notice.js";

/**
 * `asking` has an answer or a refusal of app/print_view.py. A refusal brings its own `offers`, and
 * `onOffer` hears the changes of the chosen one. An answer's `offers` come later, and until then
 * it `isTrying`. If `quiet`, only screen readers hear of a plain success.
 */
export function Outcome({ of: asking, offers: forAnswer, isTrying, onOffer, quiet }) {
  const buttons = ({ offers = [] }) =>
    offers.map(({ label, changes }) => html`<button type="button" onClick=${() => onOffer(changes)}>${label}</button>`);
  const { news, notes = [] } = asking.answer ?? {};
  const lines = (texts) => texts.join("\n");
  const explain = ({ code, message, notes: reasons = [] }) => code === "no_puzzle" && lines([message, ...reasons]);
  const box = useRef();
  useLayoutEffect(() => {
    if (notes.length) box.current.scrollIntoView({ block: "nearest" });
  }, [asking.answer]);
  const waysOn = isTrying ? html`<p class="working">Looking for ways to make more…</p>` : buttons({ offers: forAnswer });
  const answer = notes.length
    ? html`<${Notice} text=${lines([news, ...notes])}>${waysOn}<//>`
    : news && (quiet ? html`<${Whisper}>${news}<//>` : html`<p class="aside">${news}</p>`);
  return html`<div ref=${box} class="made"><${Status} of=${asking} offers=${buttons} explain=${explain}>${answer}<//></div>`;
}
