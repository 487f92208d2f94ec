#set document(title: "Fitness distance correlation: a replication", date: none)
#set page(paper: "a4", margin: (x: 2cm, y: 2.2cm), numbering: "1")
#set text(size: 10.5pt, lang: "en", region: "gb")
#set par(justify: true)
#show heading: set block(above: 1.5em, below: 0.8em)
#show heading.where(level: 1): set text(size: 17pt)
#show heading.where(level: 1): set par(justify: false)

#let picture(path) = block(sticky: true, width: 100%, above: 1.4em, align(center, image(path)))
#let caption(above: false, body) = block(sticky: above, above: if above { 1.6em } else { 0.6em }, below: if above { 0.6em } else { 1.6em }, text(size: 9pt, body))

// A column of long text shares the spare width, and every other is as wide as it needs.
#let tabulated(aligns, header, ..cells) = context {
  set text(size: 7.5pt)
  set par(justify: false)
  let count = aligns.len()
  let columns = range(count).map(column => {
    let widths = cells.pos().chunks(count).map(row => measure(text(size: 7.5pt, row.at(column))).width)
    let widest = calc.max(0pt, ..widths)
    if widest > 5.5cm { calc.sqrt(widths.sum() / 1cm) * 1fr } else if count > 6 and cells.pos().len() > 20 * count and widest > 2cm { 2cm } else { auto }
  })
  block(below: 1.6em, breakable: cells.pos().len() > 20 * count, table(
    columns: columns,
    align: aligns,
    inset: (x: 4pt, y: 2.5pt),
    stroke: (x, y) => (bottom: if y == 0 { 0.6pt } else { 0.3pt + luma(215) }),
    table.header(..header),
    ..cells.pos().map(cell => table.cell(breakable: false, cell)),
  ))
}
