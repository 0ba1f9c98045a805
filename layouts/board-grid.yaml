# yaml-language-server: $schema=../schemas/layout.schema.json
# A board of square cells. A cell shows its icon, or else its label; a large one shows both. Holes are dark.
format: 1
extends: board-theme

values:
  surround: "{{ 6 if board.coordinates else 1 }}"
  shows_letters: "{{ low_ink and board.cell < 18 }}"

parts:
  # One cell, as `cell`.
  cell:
    - {shape: "{{ swatch }}", fill: "{{ mix(cell.color or paper, paper, soften) }}", stroke: "{{ ink if low_ink else mix(ink, paper, 0.15) }}", stroke-width: "{{ 0.25 if low_ink else 0.35 }}"}
    - {shape: "{{ swatch }}", if: not low_ink and board.cell >= 18, box: [5%, 5%, 90%, 90%], stroke: "#ffffff55", stroke-width: 0.3}
    - icon: "{{ cell.icon }}"
      if: cell.icon
      box: ["{{ '31%' if cell.label and board.cell >= 36 else '28%' }}", "{{ '23%' if cell.label and board.cell >= 36 else '28%' }}", "{{ '38%' if cell.label and board.cell >= 36 else '44%' }}", "{{ '38%' if cell.label and board.cell >= 36 else '44%' }}"]
      color: "{{ 'white' if is_dark(mix(cell.color or paper, paper, soften)) else ink }}"
    - text: "{{ cell.label }}"
      if: cell.label and board.cell >= (36 if cell.icon else 18)
      style: label
      box: ["{{ '17%' if cell.icon else '11%' }}", "{{ '63%' if cell.icon else '29%' }}", "{{ '66%' if cell.icon else '78%' }}", "{{ '17%' if cell.icon else '42%' }}"]
      size: "{{ [board.cell * 0.32, 16] | min }}"
      color: "{{ 'white' if is_dark(mix(cell.color or paper, paper, soften)) else ink }}"
    - {text: "{{ cell.key }}", if: shows_letters and cell.label and not cell.icon, style: label, size: "{{ board.cell * 0.8 }}"}
  coordinates:
    - repeat: 2
      as: far
      group:
        - {text: "{{ item.name }}", repeat: board.columns, style: label, size: 10, box: ["{{ item.x - 4 }}", "{{ board.height + 1 if far else -6 }}", 8, 5]}
        - {text: "{{ item.name }}", repeat: board.rows, style: label, size: 10, box: ["{{ board.width + 0.5 if far else -7.5 }}", "{{ item.y - 2.5 }}", 7, 5]}
  play:
    - {shape: rect, if: board.kind == 'grid', fill: "{{ '#dddddd' if low_ink else mix(ink, paper, 0.3) }}", stroke: "{{ ink }}", stroke-width: "{{ 0.7 if low_ink else 1.8 }}"}
    - shape: "{{ swatch }}"
      repeat: board.cells
      as: cell
      box: ["{{ cell.x - cell.width / 2 }}", "{{ cell.y - cell.height / 2 }}", "{{ cell.width }}", "{{ cell.height }}"]
      stroke: "{{ ink }}"
      stroke-width: "{{ 0.9 if low_ink else 1.8 }}"
    - use: cell
      repeat: board.cells
      as: cell
      box: ["{{ cell.x - cell.width / 2 }}", "{{ cell.y - cell.height / 2 }}", "{{ cell.width }}", "{{ cell.height }}"]
    - {use: coordinates, if: board.coordinates}
