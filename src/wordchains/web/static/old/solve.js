// The Solve view.

import { current, go, latest, RULES } from "./address.js";
import { button, byId, counted, element, ladder, onSubmit, tell, tiles, whisper } from "./dom.js";
import { picture } from "./picture.js";
import { get } from "./server.js";
import { askAbout } from "./word.js";

const LIST_NAMES = { served: "Your list", common: "Common", standard: "Standard", large: "Large", full: "Full" };
const [form, message, result] = ["solve-form", "solve-message", "solve-result"].map(byId);
const takeTurn = latest();
let defaults;

export function setUp({ lists, solving_list, rules }) {
  defaults = { words: solving_list, ...rules };
  form.elements.words.append(...lists.map((name) => element("option", { value: name }, LIST_NAMES[name])));
  onSubmit(form, ({ start, goal, words }) => {
    const before = current().parameters;
    const samePair = before.get("start") === start.trim() && before.get("goal") === goal.trim();
    const parameters = samePair ? before : new URLSearchParams({ start: start.trim(), goal: goal.trim() });
    parameters.set("words", words);
    for (const rule of RULES) {
      if (form.elements[rule].checked === defaults[rule]) parameters.delete(rule);
      else parameters.set(rule, form.elements[rule].checked);
    }
    go("solve", parameters);
  });
}

/** Ask again, with some parameters replaced. An array stands for a repeated one. */
function revise(changes) {
  const { parameters } = current();
  for (const [name, values] of Object.entries(changes)) {
    parameters.delete(name);
    for (const value of [values].flat()) parameters.append(name, value);
  }
  go("solve", parameters);
  form.querySelector("button").focus({ preventScroll: true }); // What had the focus is about to go.
}

export async function show(parameters) {
  const isLatest = takeTurn();
  for (const name of ["start", "goal", "words"]) {
    form.elements[name].value = parameters.get(name) ?? defaults[name] ?? "";
  }
  for (const rule of RULES) form.elements[rule].checked = (parameters.get(rule) ?? String(defaults[rule])) === "true";
  showConditions(parameters);
  result.ariaBusy = String(parameters.has("start"));
  if (!parameters.has("start")) return welcome();
  const answer = await get("ui/solve", parameters).catch((refusal) => ({ refusal }));
  if (!isLatest()) return;
  result.ariaBusy = "false";
  if (answer.refusal) showRefusal(answer.refusal, parameters);
  else showAnswer(answer, parameters);
}

function welcome() {
  const examples = defaults.words === "served" ? [] : [["lead", "gold"], ["black", "white"], ["sleep", "dream"]];
  const actions = examples.map(([start, goal]) => button(`${start} → ${goal}`, () => revise({ start, goal })));
  tell(message, "Type two words" + (actions.length ? ", or try one of these." : "."), { actions });
  result.replaceChildren();
}

function showConditions(parameters) {
  const chips = Object.entries({ via: "Through", avoid: "Avoiding" }).flatMap(([name, label]) =>
    parameters.getAll(name).map((word, _, words) =>
      button(`${label} ${word} ×`, () => revise({ [name]: words.filter((other) => other !== word) }), {
        "aria-label": `${label} ${word}: remove`,
      }),
    ),
  );
  byId("solve-conditions").replaceChildren(...chips);
}

function showRefusal({ code, message: text, word, role, suggestions = [], larger, advice }, parameters) {
  const mended = (meant) => parameters.getAll(role).map((typed) => (role === "via" && typed.toLowerCase() !== word ? typed : meant));
  const actions = suggestions.map((meant) => button(meant, () => revise({ [role]: mended(meant) })));
  if (code === "unknown_word" && role !== "via") actions.push(button("Use it anyway", () => revise({ any_ends: true })));
  if (code === "length_mismatch") actions.push(button("Allow adding and dropping letters", () => revise({ add_drop: true })));
  if (larger) actions.push(button(`Use the ${larger} list`, () => revise({ words: larger })));
  tell(message, [text, advice].filter(Boolean).join(" "), { error: true, actions });
  result.replaceChildren();
}

function showAnswer(answer, parameters) {
  const { rungs, definitions } = answer;
  const best = rungs.map((rung) => rung.word);
  const moves = best.length - 1;

  async function choose(word, layer) {
    const [via, avoid] = [parameters.getAll("via"), parameters.getAll("avoid")];
    const fixed = layer === 0 || layer === moves || via.includes(word);
    const choice = await askAbout(word, definitions[word], fixed ? [] : ["via", "avoid"]);
    const earlier = via.filter((other) => best.indexOf(other) < layer).length;
    if (choice === "via") revise({ via: [...via.slice(0, earlier), word, ...via.slice(earlier)] });
    if (choice === "avoid") revise({ avoid: [...avoid, word] });
  }

  const rows = rungs.map((rung, at) => [
    tiles(rung, { onclick: () => choose(rung.word, at) }),
    element("span", { class: "meaning" }, definitions[rung.word]),
  ]);
  const list = form.elements.words.value === "served" ? "your list" : `the ${form.elements.words.value} list`;
  const chain = element(
    "section",
    { class: "card" },
    element("h2", {}, counted(moves, "move")),
    element("p", { class: "aside" }, `The shortest chain in ${list}.`),
    ladder("The best chain", rows),
  );
  whisper(message, `${counted(moves, "move")}: ${best.join(", ")}`);
  result.replaceChildren(chain, picture(answer, best, choose));
}
