// How the article looks, and how its prose reaches the notebook's facts.

#let facts = json("facts.json")
#let captions = yaml("captions.yaml")

#let unsupported(body) = context if target() == "html" {
  html.elem("mark", attrs: (class: "unsupported"), body)
} else { highlight(fill: rgb("#ffd9c7"), body) }

// A number from the notebook.
#let n(key) = facts.at(key, default: unsupported[(not measured)])

// A statement, which is marked unless each of the notebook's checks of it passes.
#let checked(..keys, body) = if keys.pos().all(key => facts.at(key, default: false)) { body } else {
  unsupported[#strike(body) (not borne out under these settings)]
}

#let originals = (jones: "Jones & Forrest's", koljonen: "Koljonen's")

#let picture(name, floating: true) = {
  let (paper, stem) = name.split("/")
  let file = name.replace("/", "-")
  let origin = if paper in originals [ After #originals.at(paper) Figure #stem.trim("figure").]
  let body = context if target() == "html" {
    image(file + ".png", alt: captions.at(name).caption)
  } else {
    // Figures are drawn 7 inches wide at most, which is a little more than the page.
    let natural = measure(image(file + ".pdf")).width
    image(file + ".pdf", width: calc.min(100% * (natural / 7in), 100%))
  }
  [#figure(body, kind: image, placement: if floating { top }, caption: [#captions.at(name).caption#origin])#label(file)]
}

#let tabulated(key, caption, columns: auto, long: false) = {
  let body = if key in facts {
    let (header, ..rows) = facts.at(key)
    set text(size: if long { 7pt } else { 8.5pt })
    set par(justify: false)
    table(
      columns: if columns == auto { header.len() } else { columns },
      align: left,
      inset: (x: 4pt, y: if long { 2.2pt } else { 3pt }),
      stroke: (x, y) => (bottom: if y == 0 { 0.6pt } else { 0.3pt + luma(215) }),
      table.header(..header.map(strong)),
      ..rows.flatten().map(cell => table.cell(breakable: false, cell)),
    )
  } else { n(key) }
  show figure: set block(breakable: long)
  [#figure(body, kind: table, placement: if not long { top }, caption: caption)#label(key.replace(".", "-"))]
}

#let new-page() = context if target() != "html" { pagebreak() }

#let css = "
  body { font: 17px/1.55 Georgia, serif; max-width: 52rem; margin: 3rem auto; padding: 0 1rem; color: #1c1c1c }
  h1, h2, h3, h4, table, figcaption { font-family: system-ui, sans-serif }
  h1 { font-size: 1.8rem; line-height: 1.25 }
  h2 { margin-top: 2.5rem }
  figure { margin: 2rem 0; overflow-x: auto }
  img { display: block; zoom: 0.6; max-width: 100%; margin: 0 auto }
  figcaption { margin: 0.6rem 0; font-size: 0.85rem; color: #444 }
  table { border-collapse: collapse; font-size: 0.78rem; margin: 0 auto }
  th, td { padding: 0.25rem 0.55rem; text-align: left; vertical-align: top; border-bottom: 1px solid #e2e2e2 }
  th { border-bottom: 1px solid #444 }
  .equation { display: flex; align-items: center; gap: 1rem; padding: 0.6rem 0; overflow: auto hidden }
  .equation math { flex: 1 }
  mark { background: #ffd9c7 }
"

#let article(name, body) = context {
  set document(title: name, author: "The fdclab authors", date: none)
  set text(size: 10pt, lang: "en", region: "gb")
  set heading(numbering: "1.1")
  set math.equation(numbering: "(1)")
  show figure.where(kind: table): set figure.caption(position: top)
  let stamp = if facts.at("method.label") != "" { par(unsupported(facts.at("method.label"))) }
  if target() == "html" {
    // HTML export leaves out the numbers of equations.
    show math.equation.where(block: true): it => html.elem("div", attrs: (class: "equation"), {
      it
      html.elem("span", counter(math.equation).display("(1)"))
    })
    html.elem("style", css)
    html.elem("h1", name)
    par[The fdclab authors]
    stamp
    body
  } else {
    set page(paper: "a4", margin: (x: 2.2cm, y: 2.2cm), numbering: "1")
    set par(justify: true)
    show heading: set block(above: 1.4em, below: 0.8em)
    show figure.caption: it => align(left, text(size: 8.5pt, it))
    block(below: 1em, par(justify: false, text(size: 17pt, weight: "bold", name)))
    par[The fdclab authors]
    stamp
    body
  }
}
