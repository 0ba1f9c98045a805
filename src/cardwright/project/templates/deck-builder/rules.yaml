# yaml-language-server: $schema=rules.schema.json
# The rules as bots play them. rulebook.md tells them to people: change the two together.
format: 1
players: {min: 2, max: 3}

piles:
  spares: {cards: decks.starting}
  sea: {cards: decks.market, shuffled: true, refill: ebb}
  quay: {visible: all} # the cards for sale, newest on top
  ebb: {visible: all} # the cards that the tide took from the quay
  scrapyard: {visible: all}
  stock: {per-player: true, refill: discard}
  table: {per-player: true, visible: all}
  discard: {per-player: true, visible: all}

counters:
  purse: {per-player: true}
  fame: {per-player: true}

# Each of these is a column of the spreadsheets, such as `effect.coins`.
effects:
  coins:
    text: "Gain **{{ coins(amount) }}**."
    do: [add: {purse: amount}]
  fame:
    text: "Score **{{ some_fame(amount) }}**."
    do: [add: {fame: amount}]
  draw:
    text: "Play **{{ more_cards(amount) }}** from your deck."
    do:
      - repeat: amount
        do:
          - {draw: 1, from: stock, to: table, as: drawn}
          - {if: drawn, then: [play: drawn]}
  fleet:
    text: "Score **{{ some_fame(amount) }}** for each Boat in your discards."
    do: [add: {fame: "amount * (discard | where('type', 'Boat') | length)"}]
  scrap:
    text: You may scrap one of your discards.
    do:
      - choose:
          scrap: {pick: discard, do: [{move: card, to: scrapyard}]}
          pass: {}

steps:
  - {draw: 5, from: sea, to: quay}
  # Each player gets a third of the copies of each starting card.
  - with: players
    do:
      - for: kind
        in: decks.starting
        do:
          - repeat: kind.copies // 3
            do: [{move: "spares | where('id', kind.id) | first", to: discard}]
  # The last round is finished, so that everyone has as many turns.
  - until: me.seat == 1 and players | map('fame') | max >= options.goal
    turns:
      - run: {draw: 4}
      - choose:
          buy: {pick: quay, where: card.cost <= purse, do: [{move: card, to: discard}]}
        # With nothing to afford, the tide takes the oldest card.
        else:
          - {if: quay, then: [{move: quay | last, to: ebb}]}
      - {draw: 1, from: sea, to: quay}
      - {move: table, to: discard}
      - set: {purse: 0}

winner: {most: fame}
