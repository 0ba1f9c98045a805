# yaml-language-server: $schema=game.schema.json
# A trick-taking game to make your own. Its texts and its art are model-written.
format: 1
title: Weathervane
language: en
layout: layout.yaml
rules: rules.yaml
rulebook: {file: rulebook.md, layout: rulebook-layout.yaml}

options:
  players: 3
  hand: 8

decks:
  main: {cards: cards.yaml}

# The words that `cardwright play` shows.
labels:
  move-play: Play
  pile-stock: Deck
  pile-hand: Hand
  pile-table: In this trick
  pile-past: Past tricks
  counter-trump: Trump
  counter-led: Suit led
  counter-leader: Leader
  counter-lowest: Lowest rank
  counter-forecast: Next trump
  counter-worth: Trick's worth
  counter-score: Points
