// The masthead, and the view that the address names.
//
// Each view has a folder, and is a component that is given the address's `parameters` and the app's
// `settings` (web/routes.py). It lasts only while it is on show, so its state is in one of three places:
// the address (core/address.js), the store (core/store.js), or an answer (core/asking.js).
// parts/ has the pieces that views share.

import { addressOf, useAddress } from "./core/address.js";
import { useAnswer } from "./core/asking.js";
import { html, render, useErrorBoundary, useLayoutEffect, useRef } from "./core/html.js";
import { lazily } from "./parts/lazily.js";
import { ListNames } from "./parts/lists.js";
import { Notice, Status } from "./parts/notice.js";

// A view's scripts are fetched when it is first shown, so that no view waits for the others'.
const VIEWS = {
  solve: { title: "Solve", View: lazily(async () => (await import("./solve/view.js")).Solve) },
  play: { title: "Play", View: lazily(async () => (await import("./play/view.js")).Play) },
  print: { title: "Print", View: lazily(async () => (await import("./print/view.js")).Print) },
};

function Page() {
  const { view, parameters } = useAddress();
  const name = Object.hasOwn(VIEWS, view) ? view : "solve";
  const { title, View } = VIEWS[name];
  const settings = useAnswer((ask) => ask("ui/settings"), []);
  useLayoutEffect(() => {
    document.title = `${title} · wordchains`;
  }, [title]);
  const shown = settings.answer
    ? html`
      <${ListNames.Provider} value=${settings.answer.list_names}>
        <${Guarded} key=${name}><${View} parameters=${parameters} settings=${settings.answer} /><//>
      <//>`
    : html`<${Status} of=${settings} />`;
  return html`<${Masthead} here=${name} parameters=${parameters} /><main data-view=${name}>${shown}</main>`;
}

/** Each tab leads back to where its view was left. */
function Masthead({ here, parameters }) {
  const left = useRef({}).current;
  left[here] = parameters;
  const tab = ([name, { title }]) =>
    html`<a href=${addressOf(name, left[name])} aria-current=${name === here ? "page" : null}>${title}</a>`;
  return html`
    <header class="masthead">
      <p class="brand"><img src=${new URL("icon.svg", import.meta.url).href} alt="" width="26" height="26" />wordchains</p>
      <nav aria-label="Views">${Object.entries(VIEWS).map(tab)}</nav>
    </header>`;
}

/** A view that cannot be drawn says so, and leaves the others working. */
function Guarded({ children }) {
  const [fault, retry] = useErrorBoundary((error) => setTimeout(() => {
    throw error;
  }));
  if (!fault) return children;
  return html`<${Notice} error text="Something went wrong on this page."><button onClick=${retry}>Try again</button><//>`;
}

document.getElementById("loading").remove();
render(html`<${Page} />`, document.body);
