# yaml-language-server: $schema=game.schema.json
# A deck-building game to make your own. Its texts and its art are model-written.
format: 1
title: Saltwick
language: en
layout: layout.yaml
rules: rules.yaml
rulebook: {file: rulebook.md, layout: rulebook-layout.yaml}

options:
  players: 2
  goal: 30

decks:
  starting: {cards: starting.csv}
  market: {cards: market.csv}

counted:
  coins: {one: "{{ n }} coin", other: "{{ n }} coins"}
  some_fame: {other: "{{ n }} fame"}
  more_cards: {one: "{{ n }} more card", other: "{{ n }} more cards"}

# The words that `cardwright play` shows.
labels:
  move-buy: Buy
  move-scrap: Scrap
  pile-spares: Spare starting cards
  pile-ebb: Taken by the tide
  pile-sea: Out at sea
  pile-quay: Quay
  pile-stock: Deck
  pile-table: In play
  pile-discard: Discards
  pile-scrapyard: Scrapyard
  counter-purse: Coins
  counter-fame: Fame
