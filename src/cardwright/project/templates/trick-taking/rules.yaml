# yaml-language-server: $schema=rules.schema.json
# The rules as bots play them. rulebook.md tells them to people: change the two together.
format: 1
players: {min: 3, max: 4}

piles:
  stock: {cards: decks.main}
  hand: {per-player: true, visible: owner}
  table: {per-player: true, visible: all} # one each, so that a card in the trick has an owner
  past: {}

counters:
  trump: {start: none}
  led: {start: none}
  leader: {start: players | first}
  lowest: {}
  forecast: {start: none} # the suit of the lowest card in the trick so far
  worth: {}
  score: {per-player: true}

effects:
  rainbow:
    text: "**Rainbow.** This trick is worth **{{ amount }} more**."
    do: [add: {worth: amount}]
  thunder:
    text: "**Thunder.** This trick is worth **{{ amount }} less**."
    do: [add: {worth: -amount}]

steps:
  # There is one deal for each player, who leads its first trick.
  - for: opener
    in: players
    do:
      - {move: past, to: stock}
      - shuffle: stock
      - with: players
        do: [{draw: options.hand, from: stock, to: hand}]
      - set: {leader: opener, trump: none}
      - while: hand
        do:
          - set: {led: none, worth: 1}
          - first: leader
            until: table
            turns:
              - choose:
                  play:
                    pick: hand
                    # Follow suit if you can.
                    where: card.suit == led or not hand | where('suit', led)
                    do:
                      - {move: card, to: table}
                      - if: not led or card.rank <= lowest
                        then: [set: {lowest: card.rank, forecast: card.suit}]
                      - set: {led: led or card.suit}
                      - play: card
          # The highest trump takes the trick, or else the highest card of the suit led.
          - let: {trick: players | map('table')}
          - let: {best: "(trick | where('suit', trump) or trick | where('suit', led)) | sort('rank') | last"}
          - set: {leader: best.owner, trump: forecast}
          - add: {leader.score: worth}
          - {move: trick, to: past}

winner: {most: score}
