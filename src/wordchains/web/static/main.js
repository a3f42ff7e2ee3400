// Shows the view that the address names.

import { current } from "./address.js";
import { byId, tell } from "./dom.js";
import * as play from "./play.js";
import * as print from "./print.js";
import { get } from "./server.js";
import * as solve from "./solve.js";

const views = { solve, play, print };

function route() {
  const { view, parameters } = current();
  const name = Object.hasOwn(views, view) ? view : "solve";
  for (const link of document.querySelectorAll("nav a")) {
    const here = link.dataset.view === name;
    byId(link.dataset.view).hidden = !here;
    link.ariaCurrent = here ? "page" : null;
    if (here) {
      link.href = view === name ? location.hash : link.href; // So the tab leads back to this state.
      document.title = `${link.textContent} · wordchains`;
    }
  }
  views[name].show(parameters);
}

try {
  const settings = await get("ui/settings");
  for (const view of Object.values(views)) view.setUp(settings);
  addEventListener("hashchange", route);
  route();
} catch (refusal) {
  tell(byId("page-message"), refusal.message, { error: true });
}
