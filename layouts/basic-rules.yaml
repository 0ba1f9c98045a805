# yaml-language-server: $schema=../schemas/layout.schema.json
# Rules for any game, in two columns, on as many pages as they need.
format: 1
mirror: true

values:
  ink: "{{ 'black' if low_ink else '#1d2129' }}"
  accent: "{{ 'black' if low_ink else '#2f4a63' }}"

flow: {box: [18, 40, 100% - 36, 100% - 62], columns: 2, gap: 9}

styles:
  paragraph: {size: 10.5, leading: 1.3, space-before: 2, color: "{{ ink }}"}
  heading: {font: Vollkorn, weight: 700, size: 14, space-before: 5, color: "{{ accent }}"}
  subheading: {weight: 700, space-before: 3.5, color: "{{ accent }}"}
  item: {space-before: 1, indent: 5.5, marker-color: "{{ accent }}"}
  quote: {space-before: 3, padding: 3, radius: 2, background: "{{ 'white' if low_ink else '#eaf0f5' }}", stroke: "{{ 'black' if low_ink else 'none' }}"}
  caption: {size: 9, wrap: balance}
  picture: {space-before: 3.5}
  table: {size: 10, space-before: 3, stroke: "{{ accent }}", stroke-width: 0.15}
  table-head: {weight: 700, color: "{{ accent }}"}

front:
  - {text: "{{ game.title }}", box: [18, 15, 100% - 36, 16], font: Vollkorn, weight: 700, size: 28, min-size: 10, valign: middle, color: "{{ accent }}"}
  - {shape: line, box: [18, 33, 100% - 36, 0], stroke: "{{ accent }}", stroke-width: 0.4}
  - {text: "{{ page }} / {{ pages }}", if: pages > 1, box: [18, 100% - 17, 100% - 36, 5], size: 9, align: center}
