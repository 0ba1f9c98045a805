# yaml-language-server: $schema=../schemas/layout.schema.json
# What the boards of every kind share: the paper, the frame, the title and the legend.
# The part `play` draws the board itself, in a box of board.width by board.height.
format: 1
mirror: true

size: ["{{ sheet_width }}", "{{ legend_top + legend_rows * legend_step + (12 if board.legend else 4) }}"]

values:
  paper: "{{ 'white' if low_ink else '#f8f2e4' }}"
  ink: "{{ 'black' if low_ink else '#2b2722' }}"
  accent: "{{ 'black' if low_ink else '#a8864f' }}"
  title_font: Vollkorn
  # How much of the paper's colour is mixed into each colour of the board.
  soften: "{{ 0.88 if low_ink else 0.3 }}"
  # Room round the board, for what reaches past its box.
  surround: 2
  # A dash that is longer than any line.
  solid: 9000
  swatch: rect
  shows_letters: false
  title_above: true
  sheet_width: "{{ [board.width + 2 * surround + 26, 120] | max }}"
  play_top: "{{ (31 if title_above else 13) + surround }}"
  legend_top: "{{ play_top + board.height + surround + 8 }}"
  legend_step: "{{ 16 if board.legend | where('text') else 12 }}"
  legend_most: "{{ (sheet_width - 26) // (64 if board.legend | where('text') else 42) }}"
  legend_rows: "{{ ((board.legend | length) + legend_most - 1) // legend_most }}"
  legend_columns: "{{ ((board.legend | length) + legend_rows - 1) // legend_rows if board.legend else 1 }}"
  legend_width: "{{ [(sheet_width - 26) / legend_columns, 76 if board.legend | where('text') else 46] | min }}"

styles:
  # The board itself is the same in every language, so that rules which say "left" stay true.
  play: {mirror: false}
  label: {weight: 600, min-size: 4, leading: 1, align: center, valign: middle, wrap: balance, color: "{{ ink }}"}
  title: {font: "{{ title_font }}", weight: 700, size: 32, min-size: 9, leading: 1, align: center, valign: middle, wrap: balance, color: "{{ ink }}"}
  legend: {size: 10.5, min-size: 5, leading: 1.05, color: "{{ ink }}"}

parts:
  play: []
  over: []
  frame:
    - {shape: rect, fill: "{{ paper }}"}
    - {shape: rect, box: [5, 5, 100% - 10, 100% - 10], radius: 3, stroke: "{{ accent }}", stroke-width: "{{ 0.25 if low_ink else 0.7 }}"}
    - {shape: rect, if: not low_ink, box: [6.5, 6.5, 100% - 13, 100% - 13], radius: 1.8, stroke: "{{ accent }}", stroke-width: 0.2}
  title:
    - {text: "{{ board.title }}", if: title_above, style: title, box: [14, 10, 100% - 28, 15]}
    - if: title_above
      box: [50% - 22, 25, 44, 2.4]
      group:
        - {shape: line, box: [0, 50%, 19, 0], stroke: "{{ accent }}", stroke-width: 0.3}
        - {shape: diamond, box: [50% - 1.2, 0, 2.4, 2.4], fill: "{{ accent }}"}
        - {shape: line, box: [100% - 19, 50%, 19, 0], stroke: "{{ accent }}", stroke-width: 0.3}
  # One entry of the legend, as `entry`.
  entry:
    - if: not entry.link
      box: [0, 50% - 5, 10, 10]
      group:
        - shape: "{{ swatch }}"
          box: ["{{ 0.67 if swatch == 'hexagon' else 0.5 }}", "{{ 0 if swatch == 'hexagon' else 0.5 }}", "{{ 8.66 if swatch == 'hexagon' else 9 }}", "{{ 10 if swatch == 'hexagon' else 9 }}"]
          fill: "{{ mix(entry.color or paper, paper, soften) }}"
          stroke: "{{ ink }}"
          stroke-width: 0.3
        - {icon: "{{ entry.icon }}", box: [2.3, 2.3, 5.4, 5.4], color: "{{ 'white' if is_dark(mix(entry.color or paper, paper, soften)) else ink }}"}
        - {text: "{{ entry.key }}", if: shows_letters and not entry.icon, style: label, size: 10}
    - shape: line
      if: entry.link
      box: [0, 50%, 10, 0]
      stroke: "{{ ink if low_ink else entry.color or ink }}"
      stroke-width: "{{ 0.8 + entry.index % 4 * 0.5 if low_ink else 1.8 }}"
      dash: ["{{ 2.4 if entry.dashed else solid }}", 1.4]
    - box: [12, 0.5, 100% - 14, 100% - 1]
      valign: middle
      stack:
        - {text: "{{ entry.label }}", style: legend, weight: 700}
        - {text: "{{ entry.text }}", style: legend, size: 8.5}

front:
  - use: frame
  - use: title
  - box: ["{{ (sheet_width - board.width) / 2 }}", "{{ play_top }}", "{{ board.width }}", "{{ board.height }}"]
    style: play
    group: [use: play, use: over]
  - use: entry
    repeat: board.legend
    as: entry
    box:
      - "{{ (sheet_width - legend_columns * legend_width) / 2 + entry.index % legend_columns * legend_width }}"
      - "{{ legend_top + entry.index // legend_columns * legend_step }}"
      - "{{ legend_width }}"
      - "{{ legend_step }}"
