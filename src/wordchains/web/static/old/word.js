// The dialog about one word.

import { byId } from "./dom.js";

/** Resolves to "via", "avoid" or "". Only the `offered` choices are shown. */
export function askAbout(word, meaning, offered = []) {
  const dialog = byId("word-dialog");
  byId("word-name").textContent = word;
  byId("word-meaning").textContent = meaning ?? "There is no definition for this word.";
  for (const choice of dialog.querySelectorAll("button")) {
    choice.hidden = Boolean(choice.value) && !offered.includes(choice.value);
  }
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}
