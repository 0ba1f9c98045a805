# yaml-language-server: $schema=cards.schema.json
# `each` makes a card for every suit and rank that it lists. A suit's symbol is its file in icons/.
cards:
  - id: card
    title: "{{ suit }} {{ rank }}"
    each: {suit: [Sun, Rain, Snow, Wind], rank: [1, 2, 3, 5, 6, 8]}

  - id: rainbow
    title: "{{ suit }} {{ rank }}"
    each: {suit: [Sun, Rain, Snow, Wind]}
    rank: 4
    effect: {rainbow: 2}
    text: "{{ effect }}"

  - id: thunder
    title: "{{ suit }} {{ rank }}"
    each: {suit: [Sun, Rain, Snow, Wind]}
    rank: 7
    effect: {thunder: 2}
    text: "{{ effect }}"
