// The end of a game: the result, a text to share, and the player's route beside the best ones.

import { button, element, ladder, tiles } from "./dom.js";
import { picture } from "./picture.js";
import { askAbout } from "./word.js";

export function review({ rungs, won, review: facts }, link) {
  const text = element("textarea", { id: "play-share", readonly: "", "aria-label": "Text to share" }, `${facts.share}\n${link}`);
  const copied = element("p", { class: "aside", role: "status" });
  async function copy() {
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
      copied.textContent = "Copied.";
    } catch {
      copied.textContent = "The text is selected, ready for you to copy.";
    }
  }
  const share = element(
    "section",
    { class: "card share" },
    element("h2", { id: "play-result", tabindex: "-1" }, `${won ? "Solved:" : "You"} ${facts.result}`),
    text,
    element("div", { class: "actions" }, button("Copy to share", copy, { class: "primary" })),
    copied,
  );

  const route = (title, rows) => element("div", {}, element("h2", {}, title), ladder(title, rows));
  const wasted = (move) => facts.wasted.includes(move) && element("span", { class: "meaning" }, "wasted");
  const routes = element(
    "section",
    { class: "card routes" },
    route("Your route", rungs.map((rung, move) => [tiles({ ...rung, matching: [] }), wasted(move)])),
    route("Best route", facts.best.map((rung) => tiles(rung))),
  );
  const words = (chain) => chain.map((rung) => rung.word);
  const all = picture(facts, words(facts.best), (word) => askAbout(word, facts.definitions[word]), words(rungs));
  return [share, element("div", { class: "columns" }, routes, all)];
}
