# yaml-language-server: $schema=../schemas/layout.schema.json
# The rules of Complices, on the two sides of one sheet.
format: 1
extends: complices-theme

values:
  tone: "{{ palettes[1] }}"

flow:
  box: [16, 50, 100% - 32, 100% - 72]
  columns: 2
  gap: 10
  pages: 2

styles:
  paragraph: {size: 11.4, min-size: 8, leading: 1.33, space-before: 2.2, color: "{{ ink }}"}
  heading:
    font: [Fraunces, Vollkorn]
    weight: 600
    axes: {opsz: 48, SOFT: 100}
    size: 15
    min-size: 11
    space-before: 5.5
    color: "{{ palettes[2].type }}"
  item: {space-before: 1.1, indent: 5, marker-color: "{{ palettes[2].type }}"}
  quote:
    space-before: 3.5
    padding: 3.4
    radius: 2.5
    background: "{{ 'white' if low_ink else '#fde8ee' }}"
    stroke: "{{ 'black' if low_ink else 'none' }}"
  picture: {height: 40, gap: 2.5, space-before: 3.5}
  caption: {size: 9, min-size: 6.5, leading: 1.15, wrap: balance}
  table: {size: 10, min-size: 7.5, leading: 1.2, padding: 1.1, space-before: 2.5, stroke: "{{ gold }}", stroke-width: 0.15}
  table-head: {weight: 700, color: "{{ palettes.obstacle.type }}"}

front:
  - box: [10, 10, 100% - 20, 34]
    clip: true
    radius: 4
    group:
      - {shape: rect, fill: "{{ tone.main }}"}
      - {shape: rect, box: [2, 2, 100% - 4, 100% - 4], radius: 2.4, stroke: "{{ tone.trim }}", stroke-width: 0.3}
      - {image: art/sprig.svg, box: [7, 6, 44, 22], mirror: flip, flip: horizontal, color: "{{ tone.trim }}"}
      - {image: art/sprig.svg, box: [100% - 51, 6, 44, 22], mirror: flip, color: "{{ tone.trim }}"}
      - {text: "{{ labels.rules }}", style: capitals, box: [50% - 40, 5, 80, 4], size: 8.5, min-size: 6, color: "{{ tone.trim }}"}
      - {text: "{{ game.title }}", style: display, box: [50% - 41, 9, 82, 14], size: 36, min-size: 18, wrap: none, color: "{{ tone.over }}"}
      - {text: "{{ labels.tagline }}", style: aside, box: [50% - 46, 24, 92, 6], size: 11.5, min-size: 8, color: "{{ blush }}"}
  - {image: art/flourish.svg, box: [50% - 16, 100% - 19, 32, 3.2], color: "{{ gold }}"}
  - {text: "{{ labels.audience }} · {{ page }} / {{ pages }}", style: capitals, box: [20, 100% - 14.5, 100% - 40, 4], size: 7, min-size: 6, color: "{{ tone.type }}"}
