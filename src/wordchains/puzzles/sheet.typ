// The worksheet and its key. Black and light grey only, so that it photocopies well.
#let sheet = json(bytes(sys.inputs.sheet))
#let grey = luma(90)

#set document(title: sheet.title, date: datetime(year: 2000, month: 1, day: 1))
#set text(font: "Libertinus Serif", size: 11pt, hyphenate: false, ligatures: false)
#set page(
  paper: sheet.paper,
  margin: (x: 16mm, top: 22mm, bottom: 18mm),
  footer: context align(center, text(9pt, grey, counter(page).display())),
)
#show heading: set text(size: 22pt)

#let side-by-side = sheet.boxes <= if sheet.clued { 5 } else { 9 }
#let side = if side-by-side { 9mm } else { calc.min(10mm, 120mm / sheet.boxes) }

// Three rows of six-move ladders just fit a page with lower boxes.
#let tight = side-by-side and sheet.puzzles.any(puzzle => puzzle.rungs.len() > 6)

#let boxes(rung, given) = grid(
  columns: (side,) * rung.len(),
  rows: if tight { 7.6mm } else { side },
  align: center + horizon,
  stroke: 0.8pt,
  fill: if given { luma(232) },
  ..rung.map(letter => if given { text(size: side * 0.6, weight: "bold", letter) } else { [] }),
)

#let moves(puzzle) = {
  let count = puzzle.rungs.len() - 1
  [#count #if count == 1 [move] else [moves]]
}

#let ladder(number, puzzle) = block(width: 100%, breakable: puzzle.rungs.len() > 15, {
  let last = puzzle.rungs.len() - 1
  let clues = ("", ..puzzle.clues, "")
  block(below: 2.5mm, sticky: true)[
    #text(14pt, weight: "bold")[#number.] #h(1mm) #text(grey)[#moves(puzzle), #puzzle.difficulty]
  ]
  set par(leading: 0.35em)
  grid(
    columns: (side * calc.max(..puzzle.rungs.map(array.len)), 1fr),
    column-gutter: 2.5mm,
    row-gutter: if tight { 1mm } else { 1.6mm },
    align: horizon,
    ..for (at, rung) in puzzle.rungs.enumerate() {
      (
        grid.cell(breakable: false, boxes(if puzzle.rtl { rung.rev() } else { rung }, at in (0, last))),
        text(if side-by-side { 9.5pt } else { 11pt }, clues.at(at)),
      )
    },
  )
})

#let blank(label) = [#label #box(width: 1fr, line(length: 100%, stroke: 0.6pt))]

#set page(header: grid(columns: (2fr, 1fr), gutter: 8mm, blank[Name], blank[Date]))
= #sheet.title
Get from the top word to the bottom word. Each move #sheet.rule, and must make a real word.
#if sheet.clued [Use the clues to help you.]
#v(3mm)

#grid(
  columns: (1fr,) * if side-by-side { 2 } else { 1 },
  column-gutter: 7mm,
  row-gutter: if tight { 6mm } else { 8mm },
  ..sheet.puzzles.enumerate(start: 1).map(((number, puzzle)) => ladder(number, puzzle)),
)

#set page(header: none)
= Answer key
#sheet.title
#v(3mm)

// The letter that each move brings in is underlined.
#let marked(rung, changed) = for (at, letter) in rung.enumerate() {
  if at in changed { underline(offset: 2pt, evade: false, strong(letter)) } else { letter }
}

#table(
  columns: (auto, 1fr, auto),
  stroke: (_, y) => (bottom: 0.4pt + luma(170)),
  inset: (x: 1.5mm, y: 3mm),
  ..for (number, puzzle) in sheet.puzzles.enumerate(start: 1) {
    (
      strong[#number.],
      puzzle.rungs.zip(puzzle.changed).map(pair => marked(..pair)).join[ → ],
      text(grey)[#moves(puzzle)#if puzzle.others [ \*]],
    )
  },
)
#if sheet.puzzles.any(puzzle => puzzle.others) {
  text(9.5pt, grey)[\* Other chains are just as short, though they may not fit the clues.]
}
