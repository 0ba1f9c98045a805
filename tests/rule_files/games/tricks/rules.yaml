format: 1
players: {min: 3, max: 4}
piles:
  stock: {cards: decks.main}
  hand: {per-player: true, visible: owner}
  shown: {per-player: true, visible: all}
  won: {per-player: true}
counters:
  trump: {}
  led: {}
  leader: {start: "players | first"}
  bid: {per-player: true}
  tricks: {per-player: true}
  score: {per-player: true}
steps:
  - repeat: options.rounds
    do:
      - {move: "players | map('won')", to: stock}
      - shuffle: stock
      - with: players
        do:
          - {draw: 5, from: stock, to: hand}
          - set: {tricks: 0}
          - choose:
              bid: {pick: range(4), as: n, do: [set: {bid: n}]}
      - set: {trump: (stock | first).suit}
      - while: hand
        do:
          - set: {led: none}
          - first: leader
            until: shown
            turns:
              - choose:
                  play:
                    pick: hand
                    where: card.suit == led or not hand | where('suit', led)
                    do:
                      - {move: card, to: shown}
                      - set: {led: led or card.suit}
          - let: {trick: "players | map('shown')"}
          - let: {best: "(trick | where('suit', trump) or trick | where('suit', led)) | sort('rank') | last"}
          - set: {leader: best.owner}
          - add: {best.owner.tricks: 1}
          - {move: trick, to: leader.won}
      - for: player
        in: players
        do:
          - add: {player.score: player.tricks + (3 if player.tricks == player.bid else 0)}
winner: {most: score}
