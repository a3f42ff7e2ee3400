// The Print view. The draft, with its edited clues, is kept across reloads.

import { latest } from "./address.js";
import { button, byId, element, ladder, onSubmit, tell, tiles } from "./dom.js";
import { lettersOf } from "./keyboard.js";
import { get, post } from "./server.js";
import { savedSheet, saveSheet } from "./storage.js";

const SPARES = 3; // Puzzles fetched for a reroll, in case the first is on the sheet already.
const [form, sheetForm, message, holder] = ["print-form", "print-sheet", "print-message", "print-puzzles"].map(byId);
const takeTurn = latest();
let draft; // { order, pack, title, paper, clues }

let maxClue;

export function setUp({ max_clue }) {
  maxClue = max_clue;
  onSubmit(form, make);
  onSubmit(sheetForm, download);
  sheetForm.addEventListener("input", save);
}

export function show() {
  if (draft) return;
  try {
    draft = savedSheet();
    for (const [name, value] of Object.entries(draft.order)) form.elements.namedItem(name).value = value;
    const { title, paper, clues } = sheetForm.elements;
    [title.value, paper.value, clues.checked] = [draft.title, draft.paper, draft.clues];
    draw();
  } catch {
    draft = null; // There was none, or it was damaged.
    form.requestSubmit();
  }
}

function save() {
  const { title, paper, clues } = sheetForm.elements;
  if (draft) saveSheet(Object.assign(draft, { title: title.value, paper: paper.value, clues: clues.checked }));
}

async function attempt(region, work) {
  holder.ariaBusy = "true";
  tell(region, "");
  await work().catch((refusal) => tell(region, refusal.message, { error: true }));
  holder.ariaBusy = "false";
}

function make(order) {
  const isLatest = takeTurn();
  return attempt(message, async () => {
    const pack = await get("api/v1/make", order);
    if (!isLatest()) return;
    draft = { order, pack };
    save();
    draw();
  });
}

function reroll(at) {
  const { order, pack } = draft;
  const pairOf = ({ start, goal }) => String([start, goal].sort());
  const some = (number) => get("api/v1/make", { ...order, number });
  return attempt(message, async () => {
    const { puzzles } = await some(pack.puzzles.length + SPARES).catch((refusal) => {
      if (!refusal.available) throw refusal;
      return some(refusal.available);
    });
    const fresh = puzzles.find((puzzle) => !pack.puzzles.map(pairOf).includes(pairOf(puzzle)));
    if (!fresh) throw new Error("There is no other such puzzle.");
    pack.puzzles[at] = fresh;
    save();
    draw();
    holder.children[at]?.querySelector("button").focus();
  });
}

function draw() {
  holder.replaceChildren(...draft.pack.puzzles.map(card));
}

function card(puzzle, at) {
  const rows = puzzle.chain.map((word, rung) => {
    const letters = tiles({ word, letters: lettersOf(word) });
    if (rung === 0 || rung === puzzle.par) return letters;
    function oninput(event) {
      puzzle.clues[rung - 1] = event.target.value;
      save();
    }
    const attributes = { rows: 2, maxlength: maxClue, "aria-label": `Clue for ${word}`, oninput };
    return [letters, element("textarea", attributes, puzzle.clues[rung - 1])];
  });
  const heading = element("h2", {}, `${at + 1}. ${puzzle.start} to ${puzzle.goal}`);
  const again = button("Reroll", () => reroll(at), { "aria-label": `Reroll puzzle ${at + 1}` });
  return element("section", { class: "card" }, element("header", {}, heading, again), ladder("Solution", rows));
}

function download() {
  return attempt(byId("print-sheet-message"), async () => {
    if (!draft) throw new Error("Make some puzzles first.");
    const { pack, title, paper, clues } = draft;
    const address = URL.createObjectURL(await (await post("ui/sheet", { pack, title, paper, clues })).blob());
    element("a", { href: address, download: "word-chains.pdf" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  });
}
