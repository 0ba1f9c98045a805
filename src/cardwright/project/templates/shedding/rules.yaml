# yaml-language-server: $schema=rules.schema.json
# The rules as bots play them. rulebook.md tells them to people: change the two together.
format: 1
players: {min: 2, max: 5}

piles:
  stock: {cards: decks.main, shuffled: true, refill: discard}
  lift: {visible: all} # only the top card of the pile on the table
  discard: {} # the cards under it
  hand: {per-player: true, visible: owner}

counters:
  going: {start: up}

# Each of these is a column of the spreadsheet, such as `effect.luggage`.
effects:
  turn:
    text: The lift **turns round**.
    do: [set: {going: "'down' if going == 'up' else 'up'"}]
  luggage:
    text: "The next player **draws {{ some_cards(amount) }}**."
    do: [{draw: amount, from: stock, to: me.next.hand}]
  again:
    text: The lift turns round, and you **play again**.
    do: [run: turn, next: me]

steps:
  - with: players
    do: [{draw: options.hand, from: stock, to: hand}]
  - {draw: 1, from: stock, to: lift}
  - turns:
      - let: {here: (lift | first).floor}
      - choose:
          play:
            pick: hand
            where: card.floor >= here if going == 'up' else card.floor <= here
            do:
              - {move: lift, to: discard}
              - {move: card, to: lift}
              - {if: not hand, then: [end: game]}
              - play: card
        # A player with no card to play takes the stairs.
        else:
          - {draw: 1, from: stock, to: hand}
          - run: turn

winner: {least: hand | length}
