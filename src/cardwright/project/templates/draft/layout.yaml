# yaml-language-server: $schema=layout.schema.json
# How the cards look: the card's `image` in an arched window, over a box that holds its text.
format: 1
extends: basic
mirror: true

values:
  title_font: Fraunces
  window: M10 58V36A21.75 21.75 0 0 1 53.5 36V58Z

styles:
  title: {size: 17, axes: {opsz: 30, SOFT: 100}}
  body: {size: 11}

front:
  - {shape: rect, fill: "{{ 'white' if low_ink else '#fbf4e4' }}"}
  - {text: "{{ title }}", style: title, box: [6, 4, 100% - 12, 9], color: "{{ deep }}"}
  - {path: "{{ window }}", fill: "{{ mix(tint, 'white', 1 if low_ink else 0.78) }}", stroke: "{{ deep }}", stroke-width: 0.6}
  - {path: M8 58V36A23.75 23.75 0 0 1 55.5 36V58, stroke: "{{ deep }}", stroke-width: 0.4, dash: [0.01, 1.3], cap: round, box: [0, 0.4, 100%, 100%]}
  - {image: "{{ image }}", box: [50% - 19, 20, 38, 38], fit: contain, opacity: "{{ 0.4 if low_ink else 1 }}"}
  - {path: M6 61H57.5L55.5 84.5H8Z, fill: "{{ ground }}", stroke: "{{ deep }}", stroke-width: 0.25}
  - {shape: rect, box: [4, 57.5, 100% - 8, 6], radius: 1.2, fill: "{{ 'white' if low_ink else deep }}", stroke: "{{ deep }}", stroke-width: 0.25}
  - {use: foot, box: [6, 57.6, 100% - 12, 5.6]}
  - {shape: rect, box: [9.5, 65.5, 100% - 19, 17], radius: 1.2, fill: "{{ paper }}"}
  - {use: words, box: [11, 66, 100% - 22, 16]}

back:
  - {shape: rect, fill: "#2f5a3c"}
  - {image: "art/{{ ['daisy', 'tulip', 'sunflower', 'poppy'][(item + item // 4) % 4] }}.svg", repeat: 16, box: ["{{ 5 + item % 4 * 13.5 }}", "{{ [5, 20, 55, 70][item // 4] }}", 13, 13]}
  - {shape: rect, box: [5, 50% - 7.5, 100% - 10, 15], radius: 2, fill: "#fbf4e4"}
  - {text: "{{ game.title }}", style: title, box: [7, 50% - 7, 100% - 14, 14], size: 22, color: "#2f5a3c"}
