# The words of the printing steps, for the summary of `build`, the guide and the preview.
# To add a language, add its code to each entry; without it, English is used.
# The translations are model-written.
# A list is a singular and a plural. `terminal` replaces the English where it can name a command or an option.
guide: {en: How to print, fr: Comment imprimer, de: So wird gedruckt, es: Cómo imprimir}
cards:
  en: ["{n} card", "{n} cards"]
  fr: ["{n} carte", "{n} cartes"]
  de: ["{n} Karte", "{n} Karten"]
  es: ["{n} carta", "{n} cartas"]
sheets:
  en: ["{n} sheet", "{n} sheets"]
  fr: ["{n} feuille", "{n} feuilles"]
  de: ["{n} Blatt", "{n} Blatt"]
  es: ["{n} hoja", "{n} hojas"]
cards-on-sheets:
  en: "{cards} on {sheets}"
  fr: "{cards} sur {sheets}"
  de: "{cards} auf {sheets}"
  es: "{cards} en {sheets}"
long: {en: long edge, fr: bord long, de: lange Kante, es: borde largo}
short: {en: short edge, fr: bord court, de: kurze Kante, es: borde corto}

actual-size:
  en: Print on {paper} at 100% (actual size), never “fit to page”.
  fr: Imprimez sur papier {paper} à 100 % (taille réelle), jamais « ajusté à la page ».
  de: Drucke auf {paper} mit 100 % (tatsächliche Größe), nie mit „An Seite anpassen“.
  es: Imprime en papel {paper} al 100 % (tamaño real), nunca con «ajustar a la página».
one-sided:
  en: "{amount}, one-sided"
  fr: "{amount}, en recto seul"
  de: "{amount}, einseitig"
  es: "{amount}, a una cara"
two-sided:
  en: "{amount}, two-sided: flip on the {edge}"
  fr: "{amount}, en recto verso : retournement sur le {edge}"
  de: "{amount}, beidseitig: über die {edge} wenden"
  es: "{amount}, a doble cara: volteo por el {edge}"
fronts-first:
  en: "{amount}, one-sided: print these first"
  fr: "{amount}, en recto seul : à imprimer en premier"
  de: "{amount}, einseitig: diese zuerst drucken"
  es: "{amount}, a una cara: imprímelas primero"
backs-next:
  en: "then on the backs of those sheets, turned over on the {edge}: the page numbers must match"
  fr: "ensuite au dos de ces feuilles, retournées sur le {edge} : les numéros de page doivent correspondre"
  de: "dann auf die Rückseiten dieser Blätter, über die {edge} gewendet: Die Seitenzahlen müssen übereinstimmen"
  es: "después, al dorso de esas hojas, volteadas por el {edge}: los números de página deben coincidir"
odd-pages:
  en: "{amount}, turned by hand: print only the odd pages first"
  fr: "{amount}, à retourner à la main : imprimez d’abord les seules pages impaires"
  de: "{amount}, von Hand gewendet: zuerst nur die ungeraden Seiten drucken"
  es: "{amount}, con volteo a mano: imprime primero solo las páginas impares"
even-pages:
  en: then the even pages on their backs, turned over on the {edge}
  fr: ensuite les pages paires à leur dos, feuilles retournées sur le {edge}
  de: dann die geraden Seiten auf die Rückseiten, über die {edge} gewendet
  es: después, las páginas pares al dorso, con las hojas volteadas por el {edge}
even-pages-but-last:
  en: set page {n} aside, then print the even pages on the backs of the others, turned over on the {edge}
  fr: mettez la page {n} de côté, puis imprimez les pages paires au dos des autres, retournées sur le {edge}
  de: Seite {n} beiseitelegen, dann die geraden Seiten auf die Rückseiten der übrigen drucken, über die {edge} gewendet
  es: aparta la página {n} e imprime las pares al dorso de las demás, volteadas por el {edge}
fold:
  en: "{amount}, one-sided: fold on the dashed line, glue, then cut"
  fr: "{amount}, en recto seul : pliez sur les pointillés, collez, puis découpez"
  de: "{amount}, einseitig: an der gestrichelten Linie falten, kleben, dann schneiden"
  es: "{amount}, a una cara: dobla por la línea discontinua, pega y recorta"
join:
  en: "{amount}, one-sided: trim one side of each seam at its marks, and glue it up to the arrows"
  fr: "{amount}, en recto seul : à chaque raccord, coupez une des deux feuilles aux repères, et collez-la contre les flèches"
  de: "{amount}, einseitig: an jeder Naht ein Blatt an den Marken abschneiden und bis an die Pfeile kleben"
  es: "{amount}, a una cara: en cada unión, corta una hoja por sus marcas y pégala junto a las flechas"
poster:
  en: the same board on one page of {width} × {height} mm, for a print shop
  fr: le même plateau sur une seule page de {width} × {height} mm, pour un imprimeur
  de: derselbe Spielplan auf einer Seite von {width} × {height} mm, für eine Druckerei
  es: el mismo tablero en una sola página de {width} × {height} mm, para una imprenta
tuck-box:
  en: cut along the solid line, crease the dashed ones, then glue the seam and the bottom flap
  fr: découpez le trait plein, pliez sur les pointillés, puis collez la languette du côté et le rabat du fond
  de: an der durchgezogenen Linie schneiden, an den gestrichelten falzen, dann Seiten- und Bodenlasche kleben
  es: corta por la línea continua, dobla por las discontinuas y pega la pestaña lateral y la solapa del fondo
lid-box:
  en: cut along the solid line, fold the walls away from the print, then glue the four tabs inside
  fr: découpez le trait plein, pliez les parois côté blanc à l’intérieur, puis collez-y les quatre languettes
  de: an der durchgezogenen Linie schneiden, die Wände mit dem Druck nach außen falten, dann die vier Laschen innen ankleben
  es: corta por la línea continua, dobla las paredes con lo impreso hacia fuera y pega por dentro las cuatro pestañas
unchanged:
  en: "unchanged: no need to print it again"
  fr: "sans changement : inutile de le réimprimer"
  de: "unverändert: muss nicht neu gedruckt werden"
  es: "sin cambios: no hace falta volver a imprimirlo"

cut:
  en: Cut the cards out along their marks.
  fr: Découpez les cartes en suivant leurs repères.
  de: Schneide die Karten an ihren Marken aus.
  es: Recorta las cartas siguiendo sus marcas.
left-out:
  en: This edition leaves out {cards}.
  fr: Cette édition écarte {cards}.
  de: Diese Ausgabe lässt {cards} weg.
  es: Esta edición deja fuera {cards}.
untranslated:
  en:
    - 1 entry is untranslated, and printed in the game's own language.
    - "{n} entries are untranslated, and printed in the game's own language."
  fr:
    - 1 texte n’est pas traduit, et s’imprime dans la langue d’origine du jeu.
    - "{n} textes ne sont pas traduits, et s’impriment dans la langue d’origine du jeu."
  de: ["1 Text ist nicht übersetzt und erscheint in der Originalsprache.", "{n} Texte sind nicht übersetzt und erscheinen in der Originalsprache."]
  es: ["1 texto está sin traducir y sale en el idioma original.", "{n} textos están sin traducir y salen en el idioma original."]
no-ruler:
  en: "The cards leave no room for a label and a ruler on some sheets: measure a card instead."
  fr: "Sur certaines feuilles, les cartes ne laissent pas de place à la légende ni à la règle : mesurez une carte."
  de: "Auf manchen Blättern ist kein Platz für Beschriftung und Lineal: Miss stattdessen eine Karte."
  es: "En algunas hojas no caben el rótulo ni la regla: mide una carta en su lugar."
marks-at-edge:
  terminal: Some cut marks are near the paper's edge. If your printer drops them, use --marks crosses.
  en: Some cut marks are near the paper's edge. If your printer drops them, choose crosses as marks.
  fr: Des repères de coupe sont près du bord. Si votre imprimante les omet, choisissez les repères en croix.
  de: Einige Schnittmarken liegen nah am Papierrand. Lässt dein Drucker sie weg, wähle Kreuze als Marken.
  es: Algunas marcas de corte están cerca del borde. Si tu impresora las omite, elige marcas en cruz.
offset:
  en: The backs are moved by {x},{y} mm.
  fr: Les dos sont décalés de {x} mm en X et de {y} mm en Y.
  de: Die Rückseiten sind um {x} mm in X und {y} mm in Y verschoben.
  es: Los dorsos están desplazados {x} mm en X y {y} mm en Y.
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
  de: Liegen die Rückseiten neben den Vorderseiten, kalibriere den Drucker in cardwright.
  es: Si los dorsos no coinciden con los anversos, calibra la impresora en cardwright.

expansion:
  terminal: Only what differs from {base} is printed. For the whole game, use --only all.
  en: Only what differs from {base} is printed. For the whole game, choose the set “all”.
  fr: Seul ce qui diffère de {base} est imprimé. Pour tout le jeu, choisissez la série « all ».
  de: Gedruckt wird nur, was von {base} abweicht. Für das ganze Spiel wähle das Set „all“.
  es: Solo se imprime lo que difiere de {base}. Para el juego completo, elige el conjunto «all».
out-of-base:
  en: "Take out of the base game: {cards}."
  fr: "À retirer du jeu de base : {cards}."
  de: "Aus dem Grundspiel nehmen: {cards}."
  es: "Saca del juego base: {cards}."
to-print:
  terminal: "To print, since {since}: {cards}"
  en: "To print: {cards}"
  fr: "À imprimer : {cards}"
  de: "Zu drucken: {cards}"
  es: "Para imprimir: {cards}"
to-take-out:
  en: "Take out of the box: {cards}"
  fr: "À retirer de la boîte : {cards}"
  de: "Aus der Schachtel nehmen: {cards}"
  es: "Saca de la caja: {cards}"
no-changes:
  terminal: No changes to the cards since {since}
  en: No changes to the cards
  fr: Aucun changement dans les cartes
  de: Keine Änderungen an den Karten
  es: Sin cambios en las cartas
nothing-new:
  terminal: No new or changed cards since {since}
  en: No new or changed cards
  fr: Aucune carte nouvelle ou modifiée
  de: Keine neuen oder geänderten Karten
  es: Ninguna carta nueva ni modificada
no-cards:
  en: "{why}: no cards to print."
  fr: "{why} : aucune carte à imprimer."
  de: "{why}: keine Karten zu drucken."
  es: "{why}: no hay cartas que imprimir."
listed-card: {en: "{n} × {name}: {why}", fr: "{n} × {name} : {why}"}
print-new: {en: new, fr: nouvelle, de: neu, es: nueva}
print-changed: {en: changed, fr: modifiée, de: geändert, es: modificada}
print-copies: {en: more copies, fr: exemplaires en plus, de: mehr Exemplare, es: más copias}
take-out-removed: {en: removed, fr: supprimée, de: entfernt, es: eliminada}
take-out-changed: {en: the old version, fr: l’ancienne version, de: die alte Fassung, es: la versión anterior}
take-out-copies: {en: fewer copies, fr: exemplaires en moins, de: weniger Exemplare, es: menos copias}
