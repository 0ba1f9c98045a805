# yaml-language-server: $schema=../schemas/layout.schema.json
# Full art: the picture fills the card, and darkens toward the foot to carry the words.
format: 1
extends: basic

values:
  over: "{{ 'black' if low_ink else 'white' }}"
  ink: "{{ over }}"
  night: "{{ 'white' if low_ink else mix(tint, '#07080d', 0.8) }}"
  gold: "{{ 'black' if low_ink else '#ecd498' }}"
  # How much of the card's height the words may take, in per cent.
  reach: "{{ [17, 30, 36, 44, 56, 73][bulk] }}"

styles:
  body: {size: "{{ [11, 11, 10, 9.5, 9, 9][bulk] }}"}
  flavor: {size: 8.5, color: "{{ gold }}"}
  foot: {color: "{{ gold }}", tracking: 0.12}

parts:
  divider:
    - {shape: line, repeat: 2, box: ["50% + {{ 2 if item else -16 }}", 50%, 14, 0], stroke: "{{ gold }}", stroke-width: 0.15}
    - {shape: diamond, box: [50% - 0.8, 50% - 0.8, 1.6, 1.6], fill: "{{ gold }}"}

front:
  - if: not image
    clip: true
    group:
      - {shape: rect, if: not low_ink, fill: {colors: ["{{ mix(tint, 'white', 0.2) }}", "{{ deep }}"], radial: true, center: [50%, 30%]}}
      - {use: emblem, if: has_icon and bulk < 5, box: [50% - 14, "{{ (96 - reach) / 2 }}% - {{ 14 if bulk < 4 else 10 }}", 28, "{{ 28 if bulk < 4 else 20 }}"]}
      - {use: rays, if: not (low_ink or (has_icon and bulk < 5)), box: [0, 0, 100%, 60%]}
  - {image: "{{ image }}", fit: cover, focus-x: "{{ image_x }}", focus-y: "{{ image_y }}", zoom: "{{ image_zoom }}", opacity: "{{ 0.3 if low_ink else 1 }}"}
  - shape: rect
    if: image or not low_ink
    box: [0, "{{ 100 - reach }}% - 22", 100%, "{{ reach }}% + 22"]
    fill:
      colors: [transparent, "{{ fade(night, 0.3) }}", "{{ fade(night, 0.78) }}", "{{ fade(night, 0.95) }}"]
      stops: [0, "{{ 9 / (22 + reach * 0.89) }}", "{{ 20 / (22 + reach * 0.89) }}", 1]
  - {shape: rect, box: [3, 3, 100% - 6, 100% - 6], radius: 2, stroke: "{{ gold }}", stroke-width: 0.25}

  - box: [6, "{{ 100 - reach }}% - {{ 3.6 + foot }}", 100% - 12, "{{ reach }}%"]
    valign: bottom
    gap: 1.1
    stack:
      - {text: "{{ title }}", style: title, size: 17, min-size: 8, color: "{{ over }}"}
      - {use: divider, if: title and bulk, height: 1.6}
      - {use: figure-row, repeat: figure_rows, as: figure_row, height: 8.5}
      - {text: "{{ figure_line }}", style: body}
      - {text: "**{{ item.name }}:** {{ item.value }}", repeat: worded_fields, style: body}
      - {text: "{{ text }}", style: body}
      - {text: "{{ flavor }}", style: flavor}
      - {text: "{{ flavour }}", style: flavor}

  - {use: cost, if: cost_width, box: [4.8, 4.8, "{{ cost_width }}", 8.4]}
  - if: icon and (image or not has_icon or bulk == 5)
    box: [100% - 13.2, 4.8, 8.4, 8.4]
    group:
      - {shape: circle, if: has_icon, fill: "{{ night }}", stroke: "{{ gold }}", stroke-width: 0.25}
      - {icon: "{{ icon }}", optional: true, box: [1.8, 1.8, 4.8, 4.8], color: "{{ gold }}"}
  - {use: foot, box: [5.6, 100% - 9.4, 100% - 11.2, 5.6]}
  - {use: extra}
