// Buttons for the changes that would mend a request. Trying them takes time, so they are asked for
// only once the reason is on show. If asking fails, the reason stands alone.

import { useAnswer } from "../core/asking.js";
import { html, useLayoutEffect, useRef } from "../core/html.js";

/**
 * `of` is a refusal or an answer. Its `offers_at` names the route to ask, and its `request` is what
 * to ask about. `onOffer` hears the changes of the button that is pressed.
 */
export function Offers({ of: { offers_at: route, request }, onOffer }) {
  const { answer, busy } = useAnswer((ask) => ask(route, request), [route, request]);
  const end = useRef();
  useLayoutEffect(() => {
    // If the reason is in view, so should its offers be. A tall reason may have to give way.
    const offers = end.current?.parentElement;
    const reason = offers?.parentElement.getBoundingClientRect();
    if (answer?.offers.length && reason?.top < innerHeight && reason.bottom > 0) offers.scrollIntoView({ block: "nearest" });
  }, [answer, busy]);
  if (busy) return html`<p class="working">Trying other choices…</p>`;
  const button = ({ label, outcome, changes }) => html`
    <button type="button" onClick=${() => onOffer(changes)}>${label}${outcome && html` <small>${outcome}</small>`}</button>`;
  return html`${answer?.offers.map(button)}${answer?.note && html`<p>${answer.note}</p>`}<span ref=${end} hidden />`;
}
