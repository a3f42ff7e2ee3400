// What came of an order: the words that could not be used, and ways on that the app has tried.

import { html, useLayoutEffect, useRef } from "../core/html.js";
import { Notice, Status } from "../parts/notice.js";
import { Offers } from "../parts/offers.js";

const lines = (texts) => texts.filter(Boolean).join("\n");

/**
 * `asking` may have a refusal of web/printing.py, and `onOffer` hears the changes of the chosen
 * offer. The children show when there is no refusal, and no work under way.
 */
export function Outcome({ of: asking, onOffer, children }) {
  const offers = (refusal) => refusal.offers_at && html`<${Offers} of=${refusal} onOffer=${onOffer} />`;
  return html`<div class="made"><${Status} of=${asking} offers=${offers}>${children}<//></div>`;
}

/**
 * What the app said of the sheet that it made. Offers are asked for with `request`, if there is one.
 * It scrolls into view when `fresh` is set, or changes.
 */
export function Told({ told: { news, notes, offers_at: route }, request, fresh, onOffer }) {
  const box = useRef();
  useLayoutEffect(() => {
    if (fresh) box.current.scrollIntoView({ block: "nearest" });
  }, [fresh]);
  const offers = route && request && html`<${Offers} of=${{ offers_at: route, request }} onOffer=${onOffer} />`;
  return html`
    <div ref=${box}>
      ${notes.length > 0
        ? html`<${Notice} text=${lines([news, ...notes])}>${offers}<//>`
        : html`${news && html`<p class="aside">${news}</p>`}<div class="chips">${offers}</div>`}
    </div>`;
}
