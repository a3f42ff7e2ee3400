// Words that were entered and are not yet judged. A published page takes some seconds to judge its
// first. They are kept for as long as the tab, so that a reload or another view loses none.

import { html } from "../core/html.js";
import { tilesOnKeys } from "./keys.js";

const placeOf = (key) => `wordchains waiting ${key}`;

export function keptWaiting(key) {
  try {
    return JSON.parse(sessionStorage.getItem(placeOf(key))).filter((word) => typeof word === "string");
  } catch {
    return [];
  }
}

export function keepWaiting(key, words) {
  try {
    if (words.length) sessionStorage.setItem(placeOf(key), JSON.stringify(words));
    else sessionStorage.removeItem(placeOf(key));
  } catch {
    // Storage is forbidden here, or full. They last as long as the board.
  }
}

export function Waiting({ word, view }) {
  const tiles = tilesOnKeys(word, view);
  return html`
    <div class="waiting tiles" role="img" aria-label="${word}, waiting to be checked" dir="auto" style=${{ "--letters": tiles?.length }}>
      ${tiles?.map((letter) => html`<span class="tile">${letter}</span>`) ?? word}
    </div>`;
}
