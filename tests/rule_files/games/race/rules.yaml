format: 1
players: {min: 2, max: 4}
piles:
  stock: {cards: decks.luck, shuffled: true, refill: discard}
  discard: {visible: all}
counters:
  pawn: {per-player: true, pawn: true}
effects:
  go: {text: "Go forward **{{ amount }}**.", do: [add: {pawn: amount}]}
  again: {text: Play again., do: [next: me]}
  swap:
    text: You may swap places with a player.
    do:
      - choose:
          swap: {pick: players, as: rival, where: rival != me, do: [set: {pawn: rival.pawn, rival.pawn: pawn}]}
          pass:
steps:
  - until: players | map('pawn') | max == track | length - 1
    turns:
      - {roll: 4, as: die}
      - add: {pawn: die}
      - if: track[pawn].kind == 'obstacle'
        then: [add: {pawn: "-track[pawn].level"}, end: turn]
      - if: track[pawn].kind == 'chance'
        then:
          - {draw: 1, from: stock, to: discard, as: card}
          - play: card
winner: {most: pawn}
