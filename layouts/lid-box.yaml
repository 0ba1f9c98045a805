# yaml-language-server: $schema=../schemas/layout.schema.json
# A box with a lid: two trays, which print as two files. To dress it, extend it and replace its colours and `box-` parts.
format: 1
mirror: true

values:
  card_thickness: 0.32 # in mm: card of 300 g/m². Sleeves add about 0.2.
  box_thickness: 0.4 # of the card that the box is made of
  box_color: "{{ 'white' if low_ink else '#2f4a63' }}"
  box_line: "{{ 'black' if low_ink else '#c9d8e6' }}"
  box_type: "{{ 'black' if low_ink else 'white' }}"
  base_color: "{{ 'white' if low_ink else mix(box_color, 'black', 0.25) }}"
  tray_color: "{{ box_color if is_lid else base_color }}"

  # From fold to fold. On each side, half a wall and a glued tab lie inside the fold: three thicknesses in all.
  # The cards have 2 mm to spare in the base. The lid goes round the base's walls too, with 0.6 mm to spare.
  spare: "{{ 2 + 3 * box_thickness + (4 * box_thickness + 0.6 if is_lid else 0) }}"
  wide: "{{ stack.width + spare }}"
  tall: "{{ stack.height + spare }}"
  base_deep: "{{ [stack.layers * card_thickness + 2, 14] | max }}"
  deep: "{{ [base_deep - 1, 35] | min if is_lid else base_deep }}"
  tab: "{{ [deep - 1, 18, wide / 2 - 1] | min }}"
  notch: "{{ [deep * 0.3, 6, tall / 8] | min if is_lid else 0 }}"
  # Where the floor's folds lie, from the left and from the top.
  x1: "{{ deep }}"
  x2: "{{ deep + wide }}"
  y1: "{{ deep }}"
  y2: "{{ deep + tall }}"
  net: >-
    M{{ x1 }} 0 H{{ x2 }} V{{ y1 }} l2.5 {{ -tab }} H{{ x2 + deep - 2.5 }} l2.5 {{ tab }}
    v{{ tall / 2 - notch * 1.6 }} a{{ notch }} {{ notch * 1.6 }} 0 0 0 0 {{ notch * 3.2 }} V{{ y2 }}
    l-2.5 {{ tab }} H{{ x2 + 2.5 }} L{{ x2 }} {{ y2 }} v{{ deep }} H{{ x1 }} V{{ y2 }} l-2.5 {{ tab }} H2.5 L0 {{ y2 }}
    v{{ notch * 1.6 - tall / 2 }} a{{ notch }} {{ notch * 1.6 }} 0 0 0 0 {{ notch * -3.2 }} V{{ y1 }}
    l2.5 {{ -tab }} H{{ x1 - 2.5 }} L{{ x1 }} {{ y1 }} Z
  folds: M0 {{ y1 }} H{{ x2 + deep }} M0 {{ y2 }} H{{ x2 + deep }} M{{ x1 }} {{ y1 }} V{{ y2 }} M{{ x2 }} {{ y1 }} V{{ y2 }}

# The colour runs 1 mm past the cut.
size: ["{{ x2 + deep + 2 }}", "{{ y2 + deep + 2 }}"]

styles:
  box-title:
    font: Vollkorn
    weight: 700
    size: 26
    min-size: 4
    leading: 1.05
    align: center
    valign: middle
    wrap: balance
    color: "{{ box_type }}"

parts:
  # The top of the lid.
  box-front:
    - {shape: rect, box: [4, 4, 100% - 8, 100% - 8], radius: 2, stroke: "{{ box_line }}", stroke-width: 0.5}
    - {shape: rect, box: [5.4, 5.4, 100% - 10.8, 100% - 10.8], radius: 1, stroke: "{{ box_line }}", stroke-width: 0.15}
    - {text: "{{ game.title }}", style: box-title, box: [15%, 26%, 70%, 48%]}
    - repeat: "[20, 80]"
      box: [30%, "{{ item }}% - 1.5", 40%, 3]
      group:
        - {shape: line, box: [0, 50%, 50% - 3, 0], stroke: "{{ box_line }}", stroke-width: 0.2}
        - {shape: diamond, box: [50% - 1.5, 0, 3, 3], fill: "{{ box_line }}"}
        - {shape: line, box: [50% + 3, 50%, 50% - 3, 0], stroke: "{{ box_line }}", stroke-width: 0.2}
  # The underside of the base.
  box-back:
    - {text: "{{ game.title }}", style: box-title, box: [12%, 20%, 76%, 45%], size: 16}
    - {text: ":layers: {{ stack.cards }}", style: box-title, box: [12%, 70%, 76%, 14%], size: 11, font: Source Sans 3}
  # The long and the short walls of both trays, as they are seen on the shelf.
  box-side:
    - {text: "{{ game.title }}", style: box-title, box: [8%, 1.5, 84%, "100% - {{ 3 + notch }}"], size: 16}
  box-top:
    - {text: "{{ game.title }}", style: box-title, box: [8%, 1.5, 84%, "100% - {{ 3 + notch }}"], size: 14}

front:
  - box: [1, 1, 100% - 2, 100% - 2]
    group:
      - {path: "{{ net }}", fill: "{{ tray_color }}", stroke: "{{ tray_color }}", stroke-width: 2, cap: round}
      - {use: box-front, if: is_lid, clip: true, box: ["{{ x1 }}", "{{ y1 }}", "{{ wide }}", "{{ tall }}"]}
      - {use: box-back, if: not is_lid, clip: true, box: ["{{ x1 }}", "{{ y1 }}", "{{ wide }}", "{{ tall }}"]}
      # The lid's walls hang from its top, and the base's rise from its floor, so their words face opposite ways.
      - use: box-side
        repeat: 2
        clip: true
        box: ["{{ item * x2 + (deep - tall) / 2 }}", "{{ y1 + (tall - deep) / 2 }}", "{{ tall }}", "{{ deep }}"]
        rotate: "{{ 90 + 180 * item + (0 if is_lid else 180) }}"
      - use: box-top
        repeat: 2
        clip: true
        box: ["{{ x1 }}", "{{ item * y2 }}", "{{ wide }}", "{{ deep }}"]
        rotate: "{{ 180 + 180 * item + (0 if is_lid else 180) }}"

      # Glue holds best on bare paper.
      - repeat: "[[0, y1 - tab - 1], [x2, y1 - tab - 1], [0, y2 + 1], [x2, y2 + 1]]"
        box: ["{{ item[0] + 3.2 }}", "{{ item[1] + (2 if item[1] < y1 else 0) }}", "{{ deep - 6.4 }}", "{{ tab - 2 }}"]
        group:
          - {shape: rect, radius: 1, fill: white}
          - {icon: droplet, box: [50% - 2, 50% - 2, 4, 4], color: "#777777", stroke-width: 0.3}

      - {path: "{{ folds }}", stroke: "{{ box_line }}", stroke-width: 0.15, dash: [1.2, 1.6]}
      - {path: "{{ net }}", stroke: "{{ box_line }}", stroke-width: 0.15, cap: round}
