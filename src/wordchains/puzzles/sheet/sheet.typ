// Draws what layout.py has laid out, as the page's print/paper.js does for a browser.
// Black and grey only, so that it photocopies well.
#let sheet = json(bytes(sys.inputs.sheet))
#let size = sheet.sizes.pairs().map(((name, value)) => (name, value * 1mm)).to-dict()
#let grey = luma(80)

#set document(title: sheet.title, date: datetime(year: 2000, month: 1, day: 1))
#set text(font: "Libertinus Serif", size: size.text, hyphenate: false, ligatures: false)
// Each line of text is exactly `line` ems high, as layout.py expects.
#set text(top-edge: (sheet.sizes.line - 0.25) * 1em, bottom-edge: -0.25em)
#set par(leading: 0pt, spacing: size.rung_gap)
#set page(
  width: size.width + 2 * size.margin,
  height: size.height + 2 * size.margin,
  margin: size.margin,
  footer: context align(center, text(9pt, grey, counter(page).display())),
)
#show heading: set text(size: 2 * size.text)
#show heading: set block(spacing: size.rung_gap)

// A word that is wider than its room may break anywhere.
#let wrapped(words, room) = context {
  let fitted(word) = if measure(word).width > room { word.clusters().join(sym.zws) } else { word }
  words.split(" ").map(fitted).join(" ")
}

#let boxes(rung, rtl) = {
  let cells = for (at, letter) in rung.letters.enumerate() {
    let shown = if rung.given {
      set text(top-edge: 0.62em, bottom-edge: "baseline")
      text(sheet.letter_sizes.at(letter) * 1mm, weight: "bold", letter)
    } else if at in rung.marked {
      rect(width: 100% - 1.6mm, height: 100% - 1.6mm, stroke: 0.8pt)
    }
    (shown,)
  }
  grid(
    columns: (size.box_width,) * cells.len(),
    rows: size.box_height,
    align: center + horizon,
    stroke: 0.8pt,
    fill: if rung.given { luma(232) },
    ..if rtl { cells.rev() } else { cells },
  )
}

#let bank(words, room) = block(
  inset: (x: 2mm, y: size.rung_gap),
  radius: 2mm,
  stroke: (paint: grey, thickness: 0.6pt, dash: "dashed"),
  {
    set text(size.clue, spacing: 0.7em)
    if sheet.bank_label != "" { text(grey, spacing: 0.25em, sheet.bank_label) + " " }
    wrapped(words.join(" "), room - 4mm)
  },
)

#let ladder(puzzle, room) = {
  let boxes-width = size.box_width * calc.max(..puzzle.rungs.map(rung => rung.letters.len()))
  let clue-width = room - boxes-width - size.clue_gap
  block(sticky: true, {
    strong(wrapped(str(puzzle.number) + ". " + puzzle.theme, room))
    h(0.5em, weak: true)
    text(grey, puzzle.label)
  })
  for rung in puzzle.rungs {
    block(breakable: false, grid(
      columns: (boxes-width, 1fr),
      column-gutter: size.clue_gap,
      align: horizon,
      boxes(rung, puzzle.rtl),
      if rung.clue != "" { text(size.clue, wrapped(rung.clue, clue-width)) },
    ))
  }
  if puzzle.bank != () { bank(puzzle.bank, room) }
}

// Puzzles that stand side by side stay on one page, unless no page could hold them.
#let row(puzzles) = context {
  let columns = sheet.sizes.columns
  let room = (size.width - size.gutter * (columns - 1)) / columns
  let ladders = grid(
    columns: (room,) * columns,
    column-gutter: size.gutter,
    ..puzzles.map(puzzle => ladder(puzzle, room)),
  )
  let too-tall = measure(ladders).height > size.height - size.head
  block(above: size.ladder_gap, breakable: too-tall, ladders)
}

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
    if sheet.title != "" { heading(wrapped(sheet.title, size.width)) }
    block(wrapped(sheet.instructions, size.width))
    sheet.ladders.chunks(sheet.sizes.columns).map(row).join()
  },
)

// In a box of its own, a word that runs from right to left cannot turn the chain around.
#let answer(rung) = box(for (at, letter) in rung.letters.enumerate() {
  if at in rung.changed { underline(offset: 2pt, evade: false, strong(letter)) } else { letter }
})

#heading(sheet.key_title)
#block(below: size.ladder_gap, wrapped(sheet.title, size.width))
#set par(leading: 0.3em)
#table(
  columns: (auto, 1fr, auto),
  stroke: (bottom: 0.4pt + luma(170), rest: none),
  inset: (x: 1.5mm, y: 2.5mm),
  ..for puzzle in sheet.ladders {
    let chain = puzzle.rungs.map(answer).join[ → ]
    if puzzle.note != "" { chain += block(text(0.85em, grey, puzzle.note)) }
    (strong[#puzzle.number.], chain, text(grey, puzzle.moves))
  },
)
