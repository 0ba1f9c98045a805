# The words of the printing steps, for the summary of `build`, the guide and the preview.
# To add a language, add its code to each entry; without it, English is used. The French is model-written.
# A list is a singular and a plural. `terminal` replaces the English where it can name a command or an option.
guide: {en: How to print, fr: Comment imprimer}
cards: {en: ["{n} card", "{n} cards"], fr: ["{n} carte", "{n} cartes"]}
sheets: {en: ["{n} sheet", "{n} sheets"], fr: ["{n} feuille", "{n} feuilles"]}
cards-on-sheets: {en: "{cards} on {sheets}", fr: "{cards} sur {sheets}"}
long: {en: long edge, fr: bord long}
short: {en: short edge, fr: bord court}

actual-size:
  en: Print on {paper} at 100% (actual size), never “fit to page”.
  fr: Imprimez sur papier {paper} à 100 % (taille réelle), jamais « ajusté à la page ».
one-sided:
  en: "{amount}, one-sided"
  fr: "{amount}, en recto seul"
two-sided:
  en: "{amount}, two-sided: flip on the {edge}"
  fr: "{amount}, en recto verso : retournement sur le {edge}"
fronts-first:
  en: "{amount}, one-sided: print these first"
  fr: "{amount}, en recto seul : à imprimer en premier"
backs-next:
  en: "then on the backs of those sheets, turned over on the {edge}: the page numbers must match"
  fr: "ensuite au dos de ces feuilles, retournées sur le {edge} : les numéros de page doivent correspondre"
odd-pages:
  en: "{amount}, turned by hand: print only the odd pages first"
  fr: "{amount}, à retourner à la main : imprimez d’abord les seules pages impaires"
even-pages:
  en: then the even pages on their backs, turned over on the {edge}
  fr: ensuite les pages paires à leur dos, feuilles retournées sur le {edge}
even-pages-but-last:
  en: set page {n} aside, then print the even pages on the backs of the others, turned over on the {edge}
  fr: mettez la page {n} de côté, puis imprimez les pages paires au dos des autres, retournées sur le {edge}
fold:
  en: "{amount}, one-sided: fold on the dashed line, glue, then cut"
  fr: "{amount}, en recto seul : pliez sur les pointillés, collez, puis découpez"
join:
  en: "{amount}, one-sided: trim one side of each seam at its marks, and glue it up to the arrows"
  fr: "{amount}, en recto seul : à chaque raccord, coupez une des deux feuilles aux repères, et collez-la contre les flèches"
poster:
  en: the same board on one page of {width} × {height} mm, for a print shop
  fr: le même plateau sur une seule page de {width} × {height} mm, pour un imprimeur
tuck-box:
  en: cut along the solid line, crease the dashed ones, then glue the seam and the bottom flap
  fr: découpez le trait plein, pliez sur les pointillés, puis collez la languette du côté et le rabat du fond
lid-box:
  en: cut along the solid line, fold the walls away from the print, then glue the four tabs inside
  fr: découpez le trait plein, pliez les parois côté blanc à l’intérieur, puis collez-y les quatre languettes
unchanged:
  en: "unchanged: no need to print it again"
  fr: "sans changement : inutile de le réimprimer"

cut:
  en: Cut the cards out along their marks.
  fr: Découpez les cartes en suivant leurs repères.
left-out:
  en: This edition leaves out {cards}.
  fr: Cette édition écarte {cards}.
untranslated:
  en:
    - 1 entry is untranslated, and printed in the game's own language.
    - "{n} entries are untranslated, and printed in the game's own language."
  fr:
    - 1 texte n’est pas traduit, et s’imprime dans la langue d’origine du jeu.
    - "{n} textes ne sont pas traduits, et s’impriment dans la langue d’origine du jeu."
no-ruler:
  en: "The cards leave no room for a label and a ruler on some sheets: measure a card instead."
  fr: "Sur certaines feuilles, les cartes ne laissent pas de place à la légende ni à la règle : mesurez une carte."
marks-at-edge:
  terminal: Some cut marks are near the paper's edge. If your printer drops them, use --marks crosses.
  en: Some cut marks are near the paper's edge. If your printer drops them, choose crosses as marks.
  fr: Des repères de coupe sont près du bord. Si votre imprimante les omet, choisissez les repères en croix.
offset:
  en: The backs are moved by {x},{y} mm.
  fr: Les dos sont décalés de {x} mm en X et de {y} mm en Y.
saved-offset:
  en: The backs are moved by {x},{y} mm, as you saved.
  fr: Les dos sont décalés de {x} mm en X et de {y} mm en Y, comme vous l’avez enregistré.
other-offset:
  en: "Your saved back offset is not applied: it is not for the {edge}."
  fr: "Le décalage enregistré n’est pas appliqué : il ne vaut pas pour le {edge}."
no-offset:
  terminal: If the backs land off their fronts, run `cardwright calibrate`.
  en: If the backs land off their fronts, calibrate the printer in cardwright.
  fr: Si les dos tombent à côté des faces, calibrez l’imprimante dans cardwright.

expansion:
  terminal: Only what differs from {base} is printed. For the whole game, use --only all.
  en: Only what differs from {base} is printed. For the whole game, choose the set “all”.
  fr: Seul ce qui diffère de {base} est imprimé. Pour tout le jeu, choisissez la série « all ».
out-of-base: {en: "Take out of the base game: {cards}.", fr: "À retirer du jeu de base : {cards}."}
to-print:
  terminal: "To print, since {since}: {cards}"
  en: "To print: {cards}"
  fr: "À imprimer : {cards}"
to-take-out: {en: "Take out of the box: {cards}", fr: "À retirer de la boîte : {cards}"}
no-changes:
  terminal: No changes to the cards since {since}
  en: No changes to the cards
  fr: Aucun changement dans les cartes
nothing-new:
  terminal: No new or changed cards since {since}
  en: No new or changed cards
  fr: Aucune carte nouvelle ou modifiée
no-cards: {en: "{why}: no cards to print.", fr: "{why} : aucune carte à imprimer."}
listed-card: {en: "{n} × {name}: {why}", fr: "{n} × {name} : {why}"}
print-new: {en: new, fr: nouvelle}
print-changed: {en: changed, fr: modifiée}
print-copies: {en: more copies, fr: exemplaires en plus}
take-out-removed: {en: removed, fr: supprimée}
take-out-changed: {en: the old version, fr: l’ancienne version}
take-out-copies: {en: fewer copies, fr: exemplaires en moins}
