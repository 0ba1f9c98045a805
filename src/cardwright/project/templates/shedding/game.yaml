# yaml-language-server: $schema=game.schema.json
# A shedding game to make your own. Its texts and its art are model-written.
format: 1
title: Going Up
language: en
layout: layout.yaml
rules: rules.yaml
rulebook: {file: rulebook.md, layout: rulebook-layout.yaml}

options:
  players: 3
  hand: 7

decks:
  main: {cards: cards.csv}

counted:
  some_cards: {one: "{{ n }} card", other: "{{ n }} cards"}

# The words that `cardwright play` shows.
labels:
  move-play: Play
  pile-stock: Deck
  pile-hand: Hand
  pile-lift: Lift
  pile-discard: Floors passed
  counter-going: Going
