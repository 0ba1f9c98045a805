format: 1
title: Draft
rules: rules.yaml
decks:
  main: {cards: cards.csv}
