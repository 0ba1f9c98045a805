# yaml-language-server: $schema=../schemas/layout.schema.json
# What all the pieces of Complot share. With `low_ink`, they are engravings: black lines on bare paper.
format: 1
mirror: true

values:
  night: "{{ 'white' if low_ink else '#141a2e' }}"
  ivory: "{{ 'white' if low_ink else '#f8f2e4' }}"
  sand: "{{ 'white' if low_ink else '#ecdcb6' }}"
  gold: "{{ 'black' if low_ink else '#d8b15f' }}"
  bronze: "{{ 'black' if low_ink else '#7d5e1c' }}"
  ink: "{{ 'black' if low_ink else '#141a2e' }}"
  # Type on a dark ground.
  reversed: "{{ 'black' if low_ink else '#f8f2e4' }}"
  emblems: "{{ 'art/line' if low_ink else 'art' }}"
  # Grounds go from dark to light in even steps, so that greyscale tells the characters apart too.
  liveries:
    assassin: {ground: "#24242e", deep: "#0c0c12"}
    duke: {ground: "#572685", deep: "#2a0f47"}
    captain: {ground: "#1f62ad", deep: "#0d2d57"}
    contessa: {ground: "#d83c4b", deep: "#6e1024"}
    ambassador: {ground: "#5cab6b", deep: "#124530"}
    inquisitor: {ground: "#f4a93a", deep: "#6b2a0c"}
  court: {ground: "#1b2340", deep: "#0b0f1e"}

styles:
  name:
    font: Vollkorn
    weight: 800
    case: upper
    tracking: 0.06
    features: [lnum]
    align: center
    valign: middle
    leading: 1
    wrap: none
    color: "{{ reversed }}"
  aside:
    font: Vollkorn
    italic: true
    features: [lnum]
    align: center
    valign: middle
    leading: 1.05
    wrap: balance
    color: "{{ gold }}"
  body:
    size: 9.6
    min-size: 6.5
    leading: 1.14
    align: center
    valign: middle
    wrap: balance
    color: "{{ ink }}"

# Parts take their colours from `livery`, and their picture from `art`.
parts:
  # Gold rules with a stepped ornament in each corner.
  frame:
    - {shape: line, repeat: 2, box: [10, "{{ '100% - 0.17' if item else 0.17 }}", 100% - 20, 0], stroke: "{{ gold }}", stroke-width: 0.27}
    - {shape: line, repeat: 2, box: ["{{ '100% - 0.17' if item else 0.17 }}", 10, 0, 100% - 20], stroke: "{{ gold }}", stroke-width: 0.27}
    - image: art/corner.svg
      repeat: 4
      box: ["{{ '100% - 10' if item in [1, 2] else 0 }}", "{{ '100% - 10' if item > 1 else 0 }}", 10, 10]
      rotate: "{{ item * 90 }}"
      mirror: flip
      color: "{{ gold }}"

  # Rays from the middle of its box.
  rays:
    - path: M70 70 L140 68.4 L140 71.6 Z
      if: not low_ink
      repeat: 48
      box: [50% - 70, 50% - 70, 140, 140]
      rotate: "{{ item * 7.5 }}"
      fill: "{{ mix(livery.ground, 'white', 0.11) }}"
    - path: M91 70 H140
      if: low_ink
      repeat: 48
      box: [50% - 70, 50% - 70, 140, 140]
      rotate: "{{ item * 7.5 }}"
      stroke: "#909090"
      stroke-width: 0.1

  emblem:
    - {image: "{{ emblems }}/{{ art }}.svg", color: "{{ 'black' if low_ink else mix(livery.deep, 'black', 0.4) }}"}

  medallion:
    - {shape: ellipse, if: not low_ink, fill: {colors: ["{{ mix(livery.ground, livery.deep, 0.35) }}", "{{ livery.deep }}"], radial: true}}
    - {shape: ellipse, fill: "{{ 'white' if low_ink else 'none' }}", stroke: "{{ gold }}", stroke-width: 0.45}
    - {shape: ellipse, box: [3%, 3%, 94%, 94%], stroke: "{{ gold }}", stroke-width: 0.12}
    - {use: emblem, box: [1%, 1%, 98%, 98%]}

  # The emblem of the character `who`, small, on its colour.
  badge:
    - repeat: "[liveries[who] | default(court)]"
      as: livery
      group:
        - {shape: rect, if: not low_ink, radius: 0.8, fill: "{{ mix(livery.ground, livery.deep, 0.4) }}"}
        - {use: emblem, repeat: "[who]", as: art, box: [3%, 3%, 94%, 94%]}

  mask:
    - {image: "{{ emblems }}/mask.svg", color: "{{ 'black' if low_ink else '#05070f' }}"}
