# yaml-language-server: $schema=schemas/cards.schema.json
cards:
  - id: lantern
    title: Lantern
    type: Tool
    cost: 1
    icon: lamp
    color: "#8a6100"
    copies: 3
    back: Night
    text: Look at the **top two** cards of the deck, and keep one.

  - id: rope
    title: Rope
    type: Tool
    cost: 2
    icon: anchor
    color: "#8a6100"
    copies: 2
    back: Night
    text: Take back a card from the discard pile. It costs {{ cost }} less to play.

  - id: owl
    title: Owl
    type: Ally
    each: {cost: [1, 2, 3]}  # one card for each value
    icon: bird
    color: "#22606e"
    back: Night
    text: "At dusk, gain {{ cost + 1 }} :coins:."

  - id: storm
    title: Storm
    type: Event
    icon: cloud-lightning
    color: "#4a3b78"
    duration: 1 min
    back: Night
    text: For {{ duration }}, *nobody* may speak. Whoever does discards a card.
