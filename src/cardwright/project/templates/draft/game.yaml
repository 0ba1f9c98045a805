# yaml-language-server: $schema=game.schema.json
# A drafting game to make your own. Its texts and its art are model-written.
format: 1
title: Window Box
language: en
layout: layout.yaml
rules: rules.yaml
rulebook: {file: rulebook.md, layout: rulebook-layout.yaml}

options:
  players: 3
  hand: 6

decks:
  main: {cards: cards.yaml}

counted:
  points: {one: "{{ n }} point", other: "{{ n }} points"}

# The words that `cardwright play` shows.
labels:
  move-keep: Keep
  pile-stock: Deck
  pile-hand: Hand
  pile-chosen: Face down
  pile-passing: Passed on
  pile-box: Window box
  counter-score: Points
