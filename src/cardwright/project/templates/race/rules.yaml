# yaml-language-server: $schema=rules.schema.json
# The rules as bots play them. rulebook.md tells them to people: change the two together.
format: 1
players: {min: 2, max: 4}

piles:
  stock: {cards: decks.main, shuffled: true, refill: discard}
  hand: {per-player: true, visible: owner}
  discard: {visible: all}

counters:
  rider: {per-player: true, pawn: true} # the number of a square in board.yaml

# Each of these is a column of the spreadsheet, such as `effect.ride`.
effects:
  ride:
    text: "Ride **{{ squares(amount) }}**."
    do: [add: {rider: amount}]
  chase:
    text: "If anyone is still ahead, ride **{{ amount }} more**."
    do:
      - if: players | map('rider') | max > rider
        then: [add: {rider: amount}]
  snack:
    text: Draw an extra card.
    do: [{draw: 1, from: stock, to: hand}]

steps:
  - with: players
    do:
      - {draw: options.hand, from: stock, to: hand}
      # Slipstreams favour those who move later, so those who move earlier start ahead.
      - set: {rider: players | length - me.seat}
  # The last round is finished, so that everyone has as many turns.
  - until: me.seat == 1 and track[players | map('rider') | max].kind == 'finish'
    turns:
      - choose:
          play:
            pick: hand
            do: [{move: card, to: discard}, play: card]
      # Only the square where the card's ride ends has an effect.
      - let: {ground: "track[rider].kind"}
      - {if: ground == 'tailwind', then: [add: {rider: options.push}]}
      - {if: ground == 'gravel', then: [add: {rider: -options.slip}]}
      - {draw: 1, from: stock, to: hand}

# The furthest rider wins. Between riders at the finish, the squares left in hand decide.
winner:
  most: rider + (hand | map('effect') | sum('ride') if track[rider].kind == 'finish' else 0)
