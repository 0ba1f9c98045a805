# yaml-language-server: $schema=layout.schema.json
# How the cards look: the doors of a lift, under a dial whose needle points at the card's `floor`.
format: 1
extends: basic
mirror: true

values:
  tints: ["#14504a", "#1c3f66", "#4a2c5e", "#7a2338", "#8a4318"]
  tint: "{{ tints[(floor - 1) // 2 % 5] }}"
  brass: "{{ 'black' if low_ink else '#ecc878' }}"
  top_floor: "{{ decks.main | length }}"

styles:
  title: {font: Source Sans 3, weight: 700, case: upper, tracking: 0.14, size: 12, color: "{{ brass }}"}
  number: {font: Fraunces, weight: 700, size: 23, leading: 1, wrap: none, align: center, valign: middle, color: "{{ over }}"}
  body: {size: 11}
  flavor: {size: 11}

parts:
  frame:
    - {path: M7 3.5H56.5V7H60V81.9H56.5V85.4H7V81.9H3.5V7H7Z, stroke: "{{ brass }}", stroke-width: 0.35}
  dial:
    - {path: M-1.5 17A17.5 17.5 0 0 1 33.5 17V18.5H-1.5Z, fill: "{{ paper }}", stroke: "{{ brass }}", stroke-width: 0.7}
    - repeat: top_floor
      box: [0, 1, 32, 32]
      rotate: "{{ 156 * item / (top_floor - 1) - 78 }}"
      group: [{text: "{{ item + 1 }}", style: number, box: [13, 0, 6, 4], size: 7.5, color: "{{ deep }}"}]
    - {path: M16 4.6l1.1 11.4h-2.2Z, box: [0, 1, 32, 32], rotate: "{{ 156 * (floor - 1) / (top_floor - 1) - 78 }}", fill: "{{ deep }}"}
    - {shape: circle, box: [14, 15, 4, 4], fill: "{{ brass }}", stroke: "{{ deep }}", stroke-width: 0.25}

front:
  - {shape: rect, fill: "{{ ground }}"}
  - {use: rays, if: not low_ink, clip: true}
  - {use: frame}
  - {text: "{{ floor }}", style: number, repeat: "[5, 47]", box: ["{{ item }}", 7, 11.5, 9]}
  - {use: dial, box: [50% - 16, 13, 32, 19], mirror: false}
  - box: [50% - 17.5, 34, 35, 25]
    group:
      - {shape: rect, fill: "{{ mix(ground, 'black', 0 if low_ink else 0.35) }}", stroke: "{{ brass }}", stroke-width: 0.4}
      - {path: "M0 {{ 5 * item + 4 }}l3-3 3 3M29 {{ 5 * item + 4 }}l3-3 3 3", repeat: 5, stroke: "{{ brass }}", stroke-width: 0.25}
      - {shape: rect, box: [6, 0, 23, 25], stroke: "{{ brass }}", stroke-width: 0.25}
      - {icon: "{{ icon }}", box: [9.5, 4.5, 16, 16], color: "{{ brass }}", stroke-width: 0.7}
  - {text: "{{ title }}", style: title, box: [7, 60, 100% - 14, 8]}
  - {shape: rect, box: [8.5, 68.5, 100% - 17, 13.4], fill: "{{ paper }}"}
  - {use: words, box: [10, 69, 100% - 20, 12.4]}

back:
  - {shape: rect, fill: "#132a30"}
  - {shape: diamond, repeat: 7, box: ["50% - {{ 13 + 2 * item }}", "50% - {{ 20 + 3 * item }}", "{{ 26 + 4 * item }}", "{{ 40 + 6 * item }}"], stroke: "#ecc878", stroke-width: 0.2}
  - {use: frame}
  - {path: M31.75 30l4 6h-8ZM31.75 58.9l4-6h-8Z, fill: "#ecc878"}
  - {shape: rect, box: [8, 50% - 5.5, 100% - 16, 11], fill: "#132a30", stroke: "#ecc878", stroke-width: 0.35}
  - {text: "{{ game.title }}", style: title, box: [10, 50% - 5, 100% - 20, 10], size: 18}
