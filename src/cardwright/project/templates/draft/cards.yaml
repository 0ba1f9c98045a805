# yaml-language-server: $schema=cards.schema.json
cards:
  - title: Daisy
    type: Flower
    copies: 10
    effect: {points: 3}
    text: "{{ effect }}"
    image: art/daisy.svg
    color: "#3b7a8c"

  - title: Tulip
    type: Flower
    copies: 6
    effect: {pair: 4}
    text: "{{ effect }}"
    image: art/tulip.svg
    color: "#b03a6b"

  - title: Poppy
    type: Flower
    copies: 10
    effect: {crowd: 1}
    text: "{{ effect }}"
    image: art/poppy.svg
    color: "#b8392b"

  - title: Sunflower
    type: Flower
    copies: 6
    effect: {most: 4}
    text: "{{ effect }}"
    image: art/sunflower.svg
    color: "#96650a"

  - title: Lavender
    type: Flower
    copies: 7
    effect: {visitors: 1}
    text: "{{ effect }}"
    image: art/lavender.svg
    color: "#65509e"

  - title: Bee
    type: Visitor
    copies: 5
    effect: {variety: 1}
    text: "{{ effect }}"
    image: art/bee.svg
    color: "#3d6b45"

  - title: Butterfly
    type: Visitor
    copies: 5
    effect: {neighbour: 2}
    text: "{{ effect }}"
    image: art/butterfly.svg
    color: "#2f5f9e"

  - title: Ladybird
    type: Visitor
    copies: 5
    effect: {full: 8}
    text: "{{ effect }}"
    image: art/ladybird.svg
    color: "#56701f"
