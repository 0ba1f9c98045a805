# yaml-language-server: $schema=game.schema.json
# A race game to make your own. Its texts and its art are model-written.
format: 1
title: Switchback
language: en
layout: layout.yaml
rules: rules.yaml
rulebook: {file: rulebook.md, layout: rulebook-layout.yaml}
board: {file: board.yaml, layout: board-layout.yaml}
pieces:
  riders: {layout: riders.yaml}

options:
  players: 3
  hand: 3
  push: 2 # how far a tailwind carries a rider
  slip: 3 # how far a rider slips back on gravel

decks:
  main: {cards: cards.csv}

counted:
  squares: {one: "{{ n }} square", other: "{{ n }} squares"}

# The words that `cardwright play` shows.
labels:
  move-play: Play
  pile-stock: Deck
  pile-hand: Hand
  pile-discard: Discards
  counter-rider: Square
