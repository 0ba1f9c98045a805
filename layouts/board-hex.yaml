# yaml-language-server: $schema=../schemas/layout.schema.json
# A board of hexagons. Its rows are staggered, so each cell shows its own coordinates.
format: 1
extends: board-grid

values:
  swatch: hexagon
  surround: 1

parts:
  coordinates:
    - text: "{{ cell.name }}"
      repeat: board.cells
      as: cell
      style: label
      weight: 400
      min-size: 2
      size: "{{ [board.cell * 0.27, 9] | min }}"
      box: ["{{ cell.x - board.cell / 4 }}", "{{ cell.y - board.cell * 0.43 }}", "{{ board.cell / 2 }}", "{{ board.cell * 0.15 }}"]
      color: "{{ 'white' if is_dark(mix(cell.color or paper, paper, soften)) else ink }}"
