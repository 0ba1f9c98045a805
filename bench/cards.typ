// The fronts of a deck, nine poker cards to an A4 page. `--input deck=FILE` names the cards.
//
// It asks less of Typst than the `basic` layout asks of cardwright: one font, no ornament, no balanced
// lines, no cut marks, and titles that never shrink. A text that fits is measured only once.
#let card-size = (width: 63.5mm, height: 88.9mm)
#let text-box = (width: 51.5mm, height: 62mm)
#let sizes = (10pt, 9pt, 8pt, 7pt, 6pt)

#set page(paper: "a4", margin: 0mm)
#set text(font: "Source Sans 3", size: sizes.first())

// Every other stretch between two signs takes the style.
#let between(sign, style, plain, source) = {
  for (at, stretch) in source.split(sign).enumerate() {
    if calc.even(at) { plain(stretch) } else { style(stretch) }
  }
}
#let marked-up(source) = between("**", strong, between.with("*", emph, words => words), source)

#let shrunk(words) = context {
  for size in sizes {
    let attempt = block(width: text-box.width, text(size: size, words))
    if size == sizes.last() or measure(attempt).height <= text-box.height { return attempt }
  }
}

#let front(card) = block(..card-size, {
  let at(x, y, body) = place(dx: x, dy: y, body)
  if "image" in card {
    at(0mm, 0mm, image("/" + card.image, ..card-size, fit: "cover"))
  } else {
    at(3mm, 3mm, rect(width: 57.5mm, height: 82.9mm, radius: 2.8mm, fill: rgb(card.color)))
    at(4.3mm, 14.4mm, rect(width: 54.9mm, height: 65.3mm, radius: 1.7mm, fill: white))
  }
  at(50.5mm, 4.5mm, circle(radius: 4.2mm, fill: white))
  at(6mm, 7.3mm, text(size: 11pt, weight: 700, fill: white, card.title))
  at(52.8mm, 7.3mm, text(size: 11pt, weight: 700, str(card.cost)))
  at(6mm, 16mm, shrunk(marked-up(card.text)))
  at(6mm, 81.5mm, text(size: 9pt, fill: white, card.type))
})

#for sheet in yaml(sys.inputs.deck).cards.chunks(9) {
  page(place(dx: 9.75mm, dy: 15.15mm, grid(columns: 3 * (card-size.width,), ..sheet.map(front))))
}
