// Draws what layout.py has laid out, as the page's print/paper.js does for a browser.
// Black and grey only, so that it photocopies well.
#let sheet = json(bytes(sys.inputs.sheet))
#let in-mm(sizes) = sizes.pairs().map(((name, value)) => (name, value * 1mm)).to-dict()
#let size = in-mm(sheet.page)
#let grey = luma(80)

#set document(title: sheet.title, date: datetime(year: 2000, month: 1, day: 1))
#set text(font: "Libertinus Serif", size: size.text, hyphenate: false, ligatures: false)
// Each line of text is exactly `line` ems high, as layout.py expects.
#set text(top-edge: (sheet.page.line - 0.25) * 1em, bottom-edge: -0.25em)
#set par(leading: 0pt, spacing: size.gap)
#set page(
  width: size.width + 2 * size.margin,
  height: size.height + 2 * size.margin,
  margin: size.margin,
  footer: context align(center, text(9pt, grey, counter(page).display())),
)
#show heading: set text(size: 2 * size.text)
#show heading: set block(spacing: size.gap)

// A word that is wider than its room may break anywhere. Only a long one is worth measuring.
#let wrapped(words, room) = {
  let fitted(word) = context {
    if measure(word).width > room { word.clusters().join(sym.zws) } else { word }
  }
  if not words.contains(regex("\\S{12}")) { return words }
  words.split(" ").map(fitted).join(" ")
}

#let printed(letter, size) = text(size, weight: "bold", top-edge: 0.62em, bottom-edge: "baseline", letter)

// One curve draws a row's boxes. A grid would take several times the memory, on a long sheet.
#let boxes(row, rtl, band) = {
  let (width, height) = (band.sizes.box_width * 1mm, band.sizes.box_height * 1mm)
  let whole = width * row.letters.len()
  let walls = for at in range(1, row.letters.len()) {
    (curve.move((at * width, 0pt)), curve.line((at * width, height)))
  }
  block(width: whole, height: height, stroke: 0.8pt, fill: if row.given { luma(232) }, {
    place(curve(stroke: 0.8pt, ..walls))
    for (at, letter) in row.letters.enumerate() {
      let from-centre = (at + 0.5) * width - whole / 2
      let put = place.with(center + horizon, dx: if rtl { -from-centre } else { from-centre })
      if row.given {
        put(printed(letter, band.letter_sizes.at(letter) * 1mm))
      } else if at in row.marked {
        put(rect(width: width - 1.6mm, height: height - 1.6mm, stroke: 0.8pt))
      }
    }
  })
}

#let bank(words, type-size, room) = block(
  inset: (x: 2mm, y: size.gap),
  radius: 2mm,
  stroke: (paint: grey, thickness: 0.6pt, dash: "dashed"),
  {
    set text(type-size, spacing: 0.7em)
    if sheet.bank_label != "" { text(grey, spacing: 0.25em, sheet.bank_label) + " " }
    wrapped(words.join(" "), room - 4mm)
  },
)

#let block-of(part, band) = {
  let own = in-mm(band.sizes)
  let most = calc.max(band.sizes.least_boxes, ..part.rows.map(row => row.letters.len()))
  let clue-width = own.column - own.number - own.box_width * most - size.clue_gap
  set par(spacing: own.row_gap)
  if part.heading != "" {
    block(sticky: true, {
      strong(wrapped(part.heading, own.column))
      h(0.5em, weak: true)
      text(grey, part.label)
    })
  }
  for row in part.rows {
    let beside = ()
    if row.clue != "" { beside.push(wrapped(row.clue, clue-width)) }
    if row.step != "" { beside.push(emph(row.step)) }
    block(breakable: false, grid(
      columns: (own.number, own.box_width * most + size.clue_gap, 1fr),
      align: horizon,
      if row.number != "" { strong(row.number) },
      boxes(row, part.rtl, band),
      if beside != () { text(own.clue, beside.join(linebreak())) },
    ))
  }
  if part.bank != () { bank(part.bank, own.clue, own.column) }
}

#let opening(section, type-size) = {
  set block(spacing: 2 * size.gap)
  if section.heading != "" { block(text(sheet.page.subheading * 1em, strong(section.heading))) }
  if section.instructions != "" { block(section.instructions) }
  if section.bank != () { bank(section.bank, type-size, size.width) }
}

#let band-of(band) = block(above: band.above * 1mm, width: size.width, {
  if band.opening != none { opening(band.opening, band.sizes.clue * 1mm) }
  grid(
    columns: (band.sizes.column * 1mm,) * band.sizes.columns,
    column-gutter: size.gutter,
    ..band.blocks.map(part => block-of(part, band)),
  )
})

#let blank((label, picture)) = {
  if picture != "" {
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' fill='none' stroke='#000'>"
    box(image(bytes(svg + "<path d='" + picture + "'/></svg>"), height: 1.2em))
  }
  [#label #box(width: 1fr, line(length: 100%, stroke: 0.6pt))]
}

#page(
  margin: (top: size.margin + size.head, rest: size.margin),
  header: grid(columns: (2fr, 1fr), gutter: size.gutter, ..sheet.blanks.map(blank)),
  {
    if sheet.title != "" { heading(text(size.title, wrapped(sheet.title, size.width))) }
    block(wrapped(sheet.instructions, size.width))
    sheet.pages.map(bands => bands.map(band-of).join()).join(pagebreak(weak: true))
  },
)

#let changed(letter) = underline(offset: 2pt, evade: false, text(weight: "bold", letter))
#let word-of(row) = {
  let word = for (at, letter) in row.letters.enumerate() {
    if at in row.changed { changed(letter) } else { letter }
  }
  // In a box of its own, a word that runs from right to left cannot turn the chain around.
  if row.word.contains(regex("[\\p{Hebrew}\\p{Arabic}]")) { box(word) } else { word }
}

#heading(sheet.key_title)
#block(below: size.section_gap, wrapped(sheet.title, size.width))
#set par(leading: 0.3em)
#let answers(entries) = table(
  columns: (auto, 1fr, auto),
  stroke: (bottom: 0.4pt + luma(170), rest: none),
  inset: (x: 1.5mm, y: 2.5mm),
  ..for answer in entries {
    let words = answer.rows.map(word-of).join[ → ]
    if answer.note != "" { words += block(text(0.85em, grey, answer.note)) }
    if answer.script != () { words = strong(words) + block(answer.script.join(linebreak())) }
    // A note stays with its answer, unless that is so long that it may not fit on a page.
    let whole = table.cell(breakable: answer.rows.len() > 20, words)
    (strong(answer.number), whole, text(grey, answer.label))
  },
)
#sheet.key.map(answers).join(pagebreak(weak: true))
