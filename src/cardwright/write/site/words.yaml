# The site's own words. The translations are model-written.
rules: {en: Rules, fr: Règles, de: Regeln, es: Reglas}
cards: {en: Cards, fr: Cartes, de: Karten, es: Cartas}
play: {en: Play, fr: Jouer, de: Spielen, es: Jugar}
parts: {en: Pieces, fr: Matériel, de: Material, es: Piezas}
print: {en: Print, fr: Imprimer, de: Drucken, es: Imprimir}
language: {en: Language, fr: Langue, de: Sprache, es: Idioma}
board: {en: Board, fr: Plateau, de: Spielplan, es: Tablero}
box: {en: Box, fr: Boîte, de: Schachtel, es: Caja}
pieces: {en: Pieces, fr: Pièces à découper, de: Spielteile, es: Piezas recortables}
search: {en: Search the cards, fr: Chercher une carte, de: Karten durchsuchen, es: Buscar cartas}
all-decks: {en: All decks, fr: Tous les paquets, de: Alle Stapel, es: Todos los mazos}
as-pictures: {en: Pictures only, fr: Images seules, de: Nur Bilder, es: Solo imágenes}
found: {en: "Cards: {n}", fr: "Cartes\_: {n}", de: "Karten: {n}", es: "Cartas: {n}"}
none-found: {en: No card matches., fr: Aucune carte ne correspond., de: Keine Karte passt., es: Ninguna carta coincide.}
turn-over: {en: Turn over, fr: Retourner, de: Umdrehen, es: Dar la vuelta}
tap-to-draw:
  en: Tap a pile to draw a card.
  fr: Touchez une pioche pour tirer une carte.
  de: Tippe auf einen Stapel, um eine Karte zu ziehen.
  es: Toca un montón para robar una carta.
one-pile: {en: One pile, fr: Une seule pioche, de: Ein Stapel, es: Un solo montón}
piles-by: {en: "Piles by: {n}", fr: "Pioches par\_: {n}", de: "Stapel nach: {n}", es: "Montones por: {n}"}
left: {en: "{n} left", fr: "Reste\_: {n}", de: "Noch {n}", es: "Por robar: {n}"}
shuffle: {en: Shuffle, fr: Mélanger, de: Mischen, es: Barajar}
shuffled: {en: "Shuffled back in: {n}", fr: "Remises dans la pioche\_: {n}", de: "Wieder eingemischt: {n}", es: "De vuelta al montón: {n}"}
leave-out: {en: Leave out tags, fr: Écarter des thèmes, de: Themen weglassen, es: Excluir temas}
drawn: {en: Drawn cards, fr: Cartes tirées, de: Gezogene Karten, es: Cartas robadas}
kept: {en: Kept cards, fr: Cartes gardées, de: Behaltene Karten, es: Cartas guardadas}
keep: {en: Keep, fr: Garder, de: Behalten, es: Guardar}
discard: {en: Discard, fr: Défausser, de: Ablegen, es: Descartar}
put-back: {en: Put back, fr: Remettre, de: Zurücklegen, es: Devolver}
close: {en: Close, fr: Fermer, de: Schließen, es: Cerrar}
undo: {en: Undo, fr: Annuler, de: Rückgängig, es: Deshacer}
new-game: {en: New game, fr: Nouvelle partie, de: Neues Spiel, es: Nueva partida}
start: {en: Start, fr: Démarrer, de: Start, es: Empezar}
pause: {en: Pause, fr: Pause, de: Pause, es: Pausa}
reset: {en: Reset, fr: Réinitialiser, de: Zurücksetzen, es: Reiniciar}
time-up: {en: Time is up, fr: Temps écoulé, de: Die Zeit ist um, es: Se acabó el tiempo}
actual-size:
  en: Print at 100% (actual size), never “fit to page”. Use thick paper for the cards, and cut along the marks.
  fr: "Imprimez à 100\_% (taille réelle), jamais «\_ajuster à la page\_». Prenez du papier épais pour les cartes, et coupez en suivant les repères."
  de: "Drucke mit 100\_% (tatsächliche Größe), nie mit „An Seite anpassen“. Nimm für die Karten festes Papier und schneide an den Marken."
  es: "Imprime al 100\_% (tamaño real), nunca con «ajustar a la página». Usa papel grueso para las cartas y corta por las marcas."
paper: {en: "{n} paper", fr: "Papier {n}", de: "Papier {n}", es: "Papel {n}"}
sheet: {en: 1 sheet, fr: 1 feuille, de: 1 Blatt, es: 1 hoja}
sheets: {en: "{n} sheets", fr: "{n} feuilles", de: "{n} Blatt", es: "{n} hojas"}
one-sided: {en: one-sided, fr: recto seul, de: einseitig, es: a una cara}
long-edge:
  en: "two-sided: flip on the long edge"
  fr: recto verso, retourné sur le bord long
  de: beidseitig, an der langen Kante wenden
  es: a doble cara, girando por el borde largo
short-edge:
  en: "two-sided: flip on the short edge"
  fr: recto verso, retourné sur le bord court
  de: beidseitig, an der kurzen Kante wenden
  es: a doble cara, girando por el borde corto
tiled:
  en: Trim one side of each seam at its marks, and glue it up to the arrows.
  fr: Coupez un côté de chaque raccord aux repères, puis collez-le jusqu’aux flèches.
  de: Schneide jede Naht auf einer Seite an den Marken ab und klebe sie bis zu den Pfeilen auf.
  es: Recorta un lado de cada unión por las marcas y pégalo hasta las flechas.
poster:
  en: "On one page of {n} mm, for a print shop"
  fr: "En une page de {n} mm, pour un imprimeur"
  de: "Auf einer Seite von {n} mm, für den Copyshop"
  es: "En una página de {n} mm, para una imprenta"
