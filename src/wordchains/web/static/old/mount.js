// Shows a view that is not yet written with core/ and parts/. This folder goes with the last of them.

import { useLayoutEffect } from "../core/html.js";

async function add(name) {
  const markup = await (await fetch(new URL(`${name}.html`, import.meta.url))).text();
  // eslint-disable-next-line no-restricted-properties -- Our own file, with no text of a person's.
  document.querySelector("main").insertAdjacentHTML("beforeend", markup);
}

let dialog;

export function oldView(name) {
  let loading;
  async function load(settings) {
    await Promise.all([add(name), (dialog ??= add("word"))]);
    const view = await import(`./${name}.js`);
    view.setUp(settings);
    return view;
  }
  return function Old({ parameters, settings }) {
    useLayoutEffect(() => {
      loading ??= load(settings);
      loading.then((view) => {
        document.getElementById(name).hidden = false;
        view.show(parameters);
      });
      return () => loading.then(() => (document.getElementById(name).hidden = true));
    }, [parameters]);
    return null;
  };
}
