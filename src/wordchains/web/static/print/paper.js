// The sheet itself, drawn from the app's layout as sheet/sheet.typ draws it for the PDF.
// On screen it is a preview, and it is all that the browser prints. paper.css has its look.

import { classes, html } from "../core/html.js";

/** `isReady` says that the layout is of the sheet as it now stands, and so may be printed. */
export const Preview = ({ layout, isReady }) => html`
  <div class=${classes({ preview: true, ready: isReady })} role="img" aria-label="A preview of the sheet" tabindex="0">
    <${Paper} layout=${layout} />
  </div>`;

function Paper({ layout }) {
  const { paper, page, title, instructions, blanks, pages, key } = layout;
  // Each page is drawn with its own line for a name, since WebKit repeats nothing by itself. If one
  // runs over, other browsers repeat the head of its table.
  const leaf = (bands, at) => html`
    <div class="leaf">
      <table>
        <thead><tr><td><div class="blanks">${blanks.map(Blank)}</div></td></tr></thead>
        <tbody><tr><td>
          ${at === 0 && html`<p class="title own" dir="auto">${title}</p><p dir="auto">${instructions}</p>`}
          ${bands.map((band) => html`<${Band} band=${band} bankLabel=${layout.bank_label} />`)}
        </td></tr></tbody>
      </table>
    </div>`;
  const keyLeaf = (answers, at) => html`
    <div class="leaf">
      ${at === 0 && html`<p class="title">${layout.key_title}</p><p dir="auto">${title}</p>`}
      <div class="answers">${answers.map(Answer)}</div>
    </div>`;
  return html`<div class="paper ${paper}" style=${variables(page)}>${pages.map(leaf)}${key.map(keyLeaf)}</div>`;
}

const variables = (sizes) => Object.fromEntries(Object.entries(sizes).map(([name, size]) => [`--${name}`, String(size)]));

const Blank = ({ label, picture }) => html`
  <div>${label}${picture && html`<svg viewBox="0 0 16 16"><path d=${picture} /></svg>`}</div>`;

const Bank = ({ words, label }) => words.length > 0 && html`
  <p class="bank">${label && html`<span>${label}</span>${" "}`}${words.join(" ")}</p>`;

function Band({ band, bankLabel }) {
  const { blocks, sizes, above, opening } = band;
  return html`
    <div class="band" style=${variables({ ...sizes, above })}>
      ${opening && html`
        <div class="opening">
          ${opening.heading && html`<p class="subheading">${opening.heading}</p>`}
          ${opening.instructions && html`<p>${opening.instructions}</p>`}
          <${Bank} words=${opening.bank} label=${bankLabel} />
        </div>`}
      <div class="blocks">${blocks.map((block) => html`<${Block} block=${block} band=${band} bankLabel=${bankLabel} />`)}</div>
    </div>`;
}

function Block({ block: { heading, label, rtl, rows, bank }, band, bankLabel }) {
  const box = ({ given, marked }) => (letter, at) => html`
    <span class=${classes({ marked: marked.includes(at) })} style=${variables({ letter: band.letter_sizes[letter] })}>
      ${given && letter}
    </span>`;
  const row = (one) => html`
    <div class="rung">
      <b>${one.number}</b>
      <div class=${classes({ boxes: true, given: one.given, rtl })}>${one.letters.map(box(one))}</div>
      <p dir="auto">${one.clue}<i>${one.step}</i></p>
    </div>`;
  return html`
    <div style=${variables({ boxes: Math.max(band.sizes.least_boxes, ...rows.map(({ letters }) => letters.length)) })}>
      ${heading && html`<p class="label"><b>${heading}</b><span>${label}</span></p>`}
      ${rows.map(row)}
      <${Bank} words=${bank} label=${bankLabel} />
    </div>`;
}

function Answer({ number, rows, note, label, script }) {
  const word = ({ letters, changed }, step) => html`
    ${step > 0 && " → "}<bdi>${letters.map((letter, at) => (changed.includes(at) ? html`<u>${letter}</u>` : letter))}</bdi>`;
  const words = script.length ? html`<b>${rows.map(word)}</b>${script.map((line) => html`<br />${line}`)}` : rows.map(word);
  return html`<div class="answer"><div><b>${number}</b><p>${words}<small>${note}</small></p><span>${label}</span></div></div>`;
}
