format: 1
title: Race
rules: rules.yaml
board: {file: board.yaml}
labels:
  move-swap: Swap places with
  counter-pawn: Square
decks:
  luck: {cards: cards.yaml}
