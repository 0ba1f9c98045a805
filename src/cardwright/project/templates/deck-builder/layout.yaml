# yaml-language-server: $schema=layout.schema.json
# How the cards look: a harbour under a sky of the card's colour, with the card's `icon` in the sun.
format: 1
extends: illustrated
mirror: true

values:
  tints: {Catch: "#17707a", Boat: "#1f4f86", Folk: "#a8443c", Building: "#5d4585"}
  tint: "{{ color or tints[type] | default('#17566e') }}"

styles:
  body: {size: 11.5, align: center}

parts:
  # It takes its colours from `sea`, which the element that uses it names.
  harbour:
    - {shape: rect, fill: {colors: ["{{ mix(sea, 'white', 0.3) }}", "#f9dcae"], stops: [0, 75%]}}
    - {shape: circle, repeat: [23, 19], box: ["50% - {{ item }}", "{{ 24 - item }}", "{{ 2 * item }}", "{{ 2 * item }}"], fill: "#fff6dd40"}
    - {shape: circle, box: [50% - 15, 9, 30, 30], fill: "#fff8e4"}
    - {path: "M48 9q1.6-1.8 3 .3q1.4-2.1 3-.3M53 14q1.2-1.4 2.3.2q1.1-1.6 2.3-.2", stroke: white, stroke-width: 0.35, cap: round}
    - {path: "M0 44V34l3-3 3 3v2h1v-4l2.5-2.5L12 32v5l2.5-2 2.5 2v7ZM47 44l4-5h2.5l1-11h-.7v-1h.9v-2l1.5-1.5 1.5 1.5v2h.9v1h-.7l1 11h4.6v5Z", fill: "{{ mix(sea, '#f9dcae', 0.3) }}"}
    - {path: "M2.4 35h1.2v1.6H2.4ZM8.9 33h1.2v1.6H8.9ZM55.4 25.2h1.6v1.6h-1.6Z", fill: "#fff3c4"}
    - path: "M{{ -4 * (item % 2) }} {{ 39.5 + 3 * item }} q4 3 8 0q4 3 8 0q4 3 8 0q4 3 8 0q4 3 8 0q4 3 8 0q4 3 8 0q4 3 8 0q4 3 8 0V90H-4Z"
      repeat: 3
      fill: "{{ mix(sea, 'white', 0.4 - 0.2 * item) }}"
      stroke: "#ffffff90"
      stroke-width: 0.25

front:
  - {use: harbour, if: not low_ink, repeat: "[tint]", as: sea, mirror: false, clip: true}
  - {icon: "{{ icon }}", box: [50% - 9.5, 14.5, 19, 19], color: "{{ deep }}", stroke-width: 1}
  - {shape: rect, box: [6.5, 53, 100% - 13, 27], radius: 2, fill: "{{ paper }}", stroke: "{{ gold }}", stroke-width: 0.3}
  - {use: words, box: [8.5, 59, 100% - 17, 19.5]}
  - {use: banner, box: [8.5, 49, 100% - 17, 9.2]}
  - {use: cost, if: cost_width, box: [4, 4, 10, 10]}
  - {use: foot, box: [5, 80, 100% - 10, 5.6]}

back:
  - {use: harbour, repeat: "['#14425a']", as: sea, mirror: false, clip: true}
  - {icon: ship-wheel, box: [50% - 10, 14, 20, 20], color: "#14425a", stroke-width: 1}
  - {text: "{{ game.title }}", style: title, box: [5, 57, 100% - 10, 18], size: 30, color: "#fff3d6"}
