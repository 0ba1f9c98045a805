format: 1
title: Tricks
rules: rules.yaml
options: {rounds: 2}
decks:
  main: {cards: cards.yaml}
