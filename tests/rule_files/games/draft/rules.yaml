format: 1
players: {min: 2, max: 5}
piles:
  stock: {cards: decks.main, shuffled: true}
  hand: {per-player: true, visible: owner}
  passing: {per-player: true}
  chosen: {per-player: true, visible: owner}
  basket: {per-player: true, visible: all}
steps:
  - with: players
    do: [{draw: 6, from: stock, to: hand}]
  - while: hand
    do:
      - until: chosen
        turns:
          - choose:
              keep: {pick: hand, do: [{move: card, to: chosen}]}
          - {move: hand, to: me.next.passing}
      - with: players
        do:
          - {move: chosen, to: basket}
          - {move: passing, to: hand}
winner:
  most: >-
    basket | sum('points') + 3 * ((basket | where('kind', 'green') | length) // 2)
    - 3 * (basket | where('rotten') | length)
