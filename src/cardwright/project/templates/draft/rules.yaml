# yaml-language-server: $schema=rules.schema.json
# The rules as bots play them. rulebook.md tells them to people: change the two together.
format: 1
players: {min: 2, max: 4}

piles:
  stock: {cards: decks.main, shuffled: true}
  hand: {per-player: true, visible: owner}
  chosen: {per-player: true, visible: owner} # a pick is secret until everyone has made one
  passing: {per-player: true}
  box: {per-player: true, visible: all}

counters:
  score: {per-player: true}

# How each card scores at the end. `card` is the card that is being scored.
effects:
  points:
    text: "**{{ points(amount) }}**, rain or shine."
    do: [add: {score: amount}]
  pair:
    text: "**{{ points(amount) }}** if you have another {{ title }}."
    do: [{if: "box | where('id', card.id) | length > 1", then: [add: {score: amount}]}]
  most:
    text: "**{{ points(amount) }}** if the player on your right has no more of these than you."
    do:
      - if: box | where('id', card.id) | length >= me.previous.box | where('id', card.id) | length
        then: [add: {score: amount}]
  crowd:
    text: "**{{ points(amount) }}** for each {{ title }} that you have."
    do: [add: {score: "amount * (box | where('id', card.id) | length)"}]
  visitors:
    text: "**{{ points(amount) }}** for each Visitor that you have."
    do: [add: {score: "amount * (box | where('type', 'Visitor') | length)"}]
  variety:
    text: "**{{ points(amount) }}** for each different Flower that you have."
    do: [add: {score: "amount * (box | where('type', 'Flower') | map('id') | unique | length)"}]
  neighbour:
    text: "**{{ points(amount) }}** for each Poppy of the player on your left."
    do: [add: {score: "amount * (me.next.box | where('id', 'poppy') | length)"}]
  full:
    text: "**{{ points(amount) }}** if you have at least nine Flowers."
    do: [{if: "box | where('type', 'Flower') | length >= 9", then: [add: {score: amount}]}]

steps:
  - for: season
    in: [spring, summer]
    do:
      - with: players
        do: [{draw: options.hand, from: stock, to: hand}]
      - while: hand
        do:
          - until: chosen
            turns:
              - choose:
                  keep: {pick: hand, do: [{move: card, to: chosen}]}
              # Hands go left in spring, and right in summer.
              - {move: hand, to: "(me.next if season == 'spring' else me.previous).passing"}
          - with: players
            do: [{move: chosen, to: box}, {move: passing, to: hand}]
  - with: players
    do: [{for: card, in: box, do: [play: card]}]

winner: {most: score}
