// The masthead, and the view that the address names, in the language that it names.
//
// Each view has a folder, and is a component that is given the address's `parameters` and the app's
// `settings` (web/routes.py). It lasts only while it is on show, so its state is in one of three places:
// the address (core/address.js), the store (core/store.js), or an answer (core/asking.js).
// parts/ has the pieces that views share.

import { addressOf, current, go, setSiteLanguage, useAddress } from "./core/address.js";
import { useAnswer } from "./core/asking.js";
import { html, render, useErrorBoundary, useLayoutEffect, useRef } from "./core/html.js";
import { change, stored } from "./core/store.js";
import { lazily } from "./parts/lazily.js";
import { ListNames } from "./parts/lists.js";
import { Notice, Status } from "./parts/notice.js";

// A view's scripts are fetched when it is first shown, so that no view waits for the others'.
const VIEWS = {
  solve: { title: "Solve", View: lazily(async () => (await import("./solve/view.js")).Solve) },
  play: { title: "Play", View: lazily(async () => (await import("./play/view.js")).Play) },
  print: { title: "Print", View: lazily(async () => (await import("./print/view.js")).Print) },
};

/** Nothing of one language outlasts a change to another. */
function Page() {
  const address = useAddress();
  const { view, language } = address;
  useLayoutEffect(() => {
    if (Object.hasOwn(VIEWS, view)) change("place", () => ({ view, language }));
  }, [view, language]);
  const site = useAnswer(async (ask) => {
    const settings = await ask("ui/settings", { language: null });
    setSiteLanguage(settings.language);
    return settings;
  }, []);
  return html`<${PageInLanguage} key=${language} address=${address} site=${site} />`;
}

/** `site` is the asking for the settings in the site's own language. */
function PageInLanguage({ address: { view, parameters, language }, site }) {
  const name = Object.hasOwn(VIEWS, view) ? view : "solve";
  const { title, View } = VIEWS[name];
  const chosen = useAnswer((ask) => language && ask("ui/settings"), []);
  const settings = language ? chosen : site;
  useLayoutEffect(() => {
    document.title = `${title} · wordchains`;
  }, [title]);
  const shown = settings.answer
    ? html`
      <${ListNames.Provider} value=${settings.answer.list_names}>
        <${Guarded} key=${name}><${View} parameters=${parameters} settings=${settings.answer} /><//>
      <//>`
    : html`<${Status} of=${settings} />`;
  return html`
    <${Masthead} here=${name} parameters=${parameters}>
      ${site.answer && html`<${LanguageMenu} view=${name} site=${site.answer} chosen=${(settings.answer ?? site.answer).language} />`}
    <//>
    <main data-view=${name} data-language=${settings.answer?.language}>${shown}</main>
    <footer><a href="licences/README.txt">Credits and licences</a></footer>`;
}

/** Each tab leads back to where its view was left. */
function Masthead({ here, parameters, children }) {
  const left = useRef({}).current;
  left[here] = parameters;
  const tab = ([name, { title }]) =>
    html`<a href=${addressOf(name, left[name])} aria-current=${name === here ? "page" : null}>${title}</a>`;
  return html`
    <header class="masthead">
      <p class="brand"><img src=${new URL("icon.svg", import.meta.url).href} alt="" width="26" height="26" /><span>wordchains</span></p>
      <nav aria-label="Views">${Object.entries(VIEWS).map(tab)}</nav>
      ${children}
    </header>`;
}

/** It shows only the language's code, since a phone has no room for its name. */
function LanguageMenu({ view, site, chosen }) {
  const choose = ({ target }) => go(view, { language: target.value === site.language ? "" : target.value });
  return html`
    <div class="language">
      <span aria-hidden="true">${chosen}</span>
      <select aria-label="Language" value=${chosen} onChange=${choose}>
        ${Object.entries(site.languages).map(([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
      </select>
    </div>`;
}

/** A view that cannot be drawn says so, and leaves the others working. */
function Guarded({ children }) {
  const [fault, retry] = useErrorBoundary((error) => setTimeout(() => {
    throw error;
  }));
  if (!fault) return children;
  return html`<${Notice} error text="Something went wrong on this page."><button onClick=${retry}>Try again</button><//>`;
}

// An address that names no view, as the site's icon has, opens the one that was last used.
const place = stored("place");
if (!current().view && Object.hasOwn(VIEWS, place?.view)) go(place.view, { language: place.language ?? "" }, { replace: true });

document.getElementById("loading").remove();
render(html`<${Page} />`, document.body);
