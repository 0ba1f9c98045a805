# yaml-language-server: $schema=layout.schema.json
# How the cards look: a rider on a road that is as steep as the card's ride is long.
format: 1
extends: basic
mirror: true

values:
  slope: "{{ [effect.ride | default(0) * 4, 24] | min }}"

styles:
  title: {font: Source Sans 3, weight: 900, italic: true, case: upper, tracking: 0.03, size: 16}
  body: {size: 11.5}

parts:
  # It takes its colours from `rock`, which the element that uses it names.
  peaks:
    - {shape: rect, fill: {colors: ["{{ mix(rock, 'white', 0.55) }}", "#fdebc8"], stops: [0, 45%]}}
    - {shape: circle, box: [26, 10, 14, 14], fill: "#fffaea"}
    - {path: M0 36L13 22l10 10L44 13 63.5 33V88.9H0Z, fill: "{{ mix(rock, 'white', 0.5) }}"}
    - {path: M44 13l8 8.2-4.5-1.2-2 3.5-3-3.5-7 .7ZM13 22l4.5 4.5-3-.5-2 2-1.5-2-2 .3Z, fill: white}
    - {path: M0 44L9 36l13 8 16-9 12 7 13.5-8V88.9H0Z, fill: "{{ mix(rock, 'white', 0.68) }}"}
  rider:
    - {shape: circle, repeat: 2, box: ["{{ 16 * item }}", 13, 11, 11], stroke: "#1d2129", stroke-width: 0.8}
    - {path: M5.5 18.5L10 10.5H19L12.5 18.5ZM9.5 9l3 9.5M21.5 18.5L18.5 8.5h2.5q2 1.5 0 3, stroke: "{{ deep }}", stroke-width: 0.7, cap: round}
    - {path: M9.5 7.5l5 4.5-2 6h1.5, stroke: "#1d2129", stroke-width: 1.6, cap: round}
    - {path: M9.8 7Q12 3.5 16.5 3.8, stroke: "#f2b01e", stroke-width: 3.2, cap: round}
    - {path: M16.5 4l1 3.5 3.5 1, stroke: "#f2b01e", stroke-width: 1.2, cap: round}
    - {shape: circle, box: [18.2, 0, 3.8, 3.8], fill: "#1d2129"}

front:
  - {use: peaks, if: not low_ink, repeat: "[tint]", as: rock}
  - clip: true
    group:
      - box: [-40, 2, 100% + 80, 96]
        rotate: "{{ -slope }}"
        group:
          - {shape: rect, box: [0, 50%, 100%, 70], fill: "{{ ground }}", stroke: "{{ deep }}", stroke-width: 0.8}
          - {use: rider, box: [50% - 12, 50% - 24.8, 27, 24]}
  - {shape: circle, box: [4, 4, 13, 13], fill: "{{ paper }}", stroke: "{{ deep }}", stroke-width: 0.6}
  - {text: "{{ effect.ride }}", style: figure, box: [4, 4, 13, 13], size: 25, weight: 900, color: "{{ deep }}"}
  - {icon: "{{ icon }}", box: [100% - 11.5, 4.5, 7, 7], color: "{{ deep }}"}
  - {text: "{{ title }}", style: title, box: [12, 58, 100% - 17, 8], align: right, color: "{{ over }}"}
  - {shape: rect, box: [4.5, 67, 100% - 9, 17.4], radius: 2, fill: "{{ paper }}"}
  - {use: words, box: [6, 67.5, 100% - 12, 16.4]}

back:
  - {use: peaks, repeat: "['#24465c']", as: rock}
  - {path: M0 56L44 38 63.5 48V88.9H0Z, fill: "#24465c"}
  - {path: M8 69H50a3.5 3.5 0 0 0 0-7H22a3 3 0 0 1 0-6H46a3 3 0 0 0 0-6H36a2.5 2.5 0 0 1 0-5h8, stroke: "#fdebc8", stroke-width: 1.4, cap: round}
  - {text: "{{ game.title }}", style: title, box: [5, 72, 100% - 10, 11], size: 23, color: "#f2b01e"}
