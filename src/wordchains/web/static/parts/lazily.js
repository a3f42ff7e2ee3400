// Components whose scripts are fetched when they are first shown.

import { useAnswer } from "../core/asking.js";
import { html } from "../core/html.js";
import { Notice } from "./notice.js";

/** `load` resolves to the component. */
export function lazily(load) {
  let Loaded = null;
  return function Lazy(properties) {
    useAnswer(async () => (Loaded ??= await load().catch(() => NotLoaded)), []);
    return Loaded ? html`<${Loaded} ...${properties} />` : html`<p class="working" role="status">Loading…</p>`;
  };
}

/** A browser remembers a script that failed, until the page is reloaded. */
const NotLoaded = () => html`
  <${Notice} error text="This part of the page did not load. Check your connection, and reload it.">
    <button type="button" onClick=${() => location.reload()}>Reload</button>
  <//>`;
