# yaml-language-server: $schema=../schemas/layout.schema.json
# A tuck box that fits the game's cards. To dress it, extend it and replace its colours and `box-` parts.
format: 1
mirror: true

values:
  card_thickness: 0.32 # in mm: card of 300 g/m². Sleeves add about 0.2.
  box_color: "{{ 'white' if low_ink else '#2f4a63' }}"
  box_line: "{{ 'black' if low_ink else '#c9d8e6' }}"
  box_type: "{{ 'black' if low_ink else 'white' }}"

  # Inside: wide, tall and deep.
  wide: "{{ main_stack.width + 1.5 }}"
  tall: "{{ main_stack.height + 1.5 }}"
  deep: "{{ [main_stack.layers * card_thickness + 2, 8] | max }}"
  # The flaps: the one that tucks in, those under the lid, the two that are glued below, and the seam.
  tuck: "{{ [15, tall / 3] | min }}"
  dust: "{{ [deep * 0.8, wide * 0.3] | min }}"
  foot: "{{ [deep, [deep * 0.62, 20] | max] | min }}"
  seam: "{{ [10, deep - 1] | min }}"
  notch: "{{ [8, wide / 6] | min }}"
  # Where the folds lie, from the left and from the top.
  x1: "{{ deep }}"
  x2: "{{ x1 + wide }}"
  x3: "{{ x2 + deep }}"
  x4: "{{ x3 + wide }}"
  y1: "{{ tuck + deep }}"
  y2: "{{ y1 + tall }}"
  net: >-
    M0 {{ y1 }} l2 {{ -dust }} H{{ x1 - 3 }} L{{ x1 }} {{ y1 }}
    H{{ x1 + wide / 2 - notch }} a{{ notch }} {{ notch }} 0 0 0 {{ notch * 2 }} 0 H{{ x2 }}
    l3 {{ -dust }} H{{ x3 - 2.5 }} L{{ x3 }} {{ y1 }}
    V{{ tuck }} h0.5 v-2 q0 {{ 2 - tuck }} {{ tuck - 2 }} {{ 2 - tuck }}
    H{{ x4 - tuck + 1.5 }} q{{ tuck - 2 }} 0 {{ tuck - 2 }} {{ tuck - 2 }} v2 h0.5 V{{ y1 }}
    l{{ seam }} 4 V{{ y2 - 4 }} L{{ x4 }} {{ y2 }}
    l-1 {{ foot }} H{{ x3 + 1 }} L{{ x3 }} {{ y2 }} l-2.5 {{ dust }} H{{ x2 + 2.5 }} L{{ x2 }} {{ y2 }}
    v{{ foot }} H{{ x1 }} V{{ y2 }} l-2.5 {{ dust }} H2.5 L0 {{ y2 }} Z
  folds: >-
    M{{ x1 }} {{ y1 }} v{{ tall }} M{{ x2 }} {{ y1 }} v{{ tall }} M{{ x3 }} {{ y1 }} v{{ tall }}
    M{{ x4 }} {{ y1 }} v{{ tall }} M0 {{ y1 }} H{{ x1 }} M{{ x2 }} {{ y1 }} H{{ x4 }}
    M{{ x3 }} {{ tuck }} H{{ x4 }} M0 {{ y2 }} H{{ x4 }}

# The colour runs 1 mm past the cut.
size: ["{{ x4 + seam + 2 }}", "{{ y2 + ([foot, dust] | max) + 2 }}"]

styles:
  box-title:
    font: Vollkorn
    weight: 700
    size: 24
    min-size: 4
    leading: 1.05
    align: center
    valign: middle
    wrap: balance
    color: "{{ box_type }}"

parts:
  box-front:
    - {shape: rect, box: [8%, 14%, 84%, 80%], radius: 2, stroke: "{{ box_line }}", stroke-width: 0.3}
    - {text: "{{ game.title }}", style: box-title, box: [13%, 20%, 74%, 68%]}
  box-back:
    - {text: "{{ game.title }}", style: box-title, box: [12%, 20%, 76%, 45%], size: 16}
    - {text: ":layers: {{ main_stack.cards }}", style: box-title, box: [12%, 70%, 76%, 14%], size: 11, font: Source Sans 3}
  # Drawn lying down, as long as the box is tall.
  box-side:
    - {text: "{{ game.title }}", style: box-title, box: [8%, 10%, 84%, 80%], size: 18}
  box-top:
    - {text: "{{ game.title }}", style: box-title, box: [8%, 10%, 84%, 80%], size: 14}

  glue:
    - {icon: droplet, box: [50% - 2, 50% - 2, 4, 4], color: "#777777", stroke-width: 0.3}

front:
  - box: [1, 1, 100% - 2, 100% - 2]
    group:
      - {path: "{{ net }}", fill: "{{ box_color }}", stroke: "{{ box_color }}", stroke-width: 2, cap: round}
      - {use: box-front, clip: true, box: ["{{ x1 }}", "{{ y1 }}", "{{ wide }}", "{{ tall }}"]}
      - {use: box-back, clip: true, box: ["{{ x3 }}", "{{ y1 }}", "{{ wide }}", "{{ tall }}"]}
      - use: box-side
        repeat: "[0, x2]"
        clip: true
        box: ["{{ item + (deep - tall) / 2 }}", "{{ y1 + (tall - deep) / 2 }}", "{{ tall }}", "{{ deep }}"]
        rotate: 90
      - {use: box-top, clip: true, box: ["{{ x3 }}", "{{ tuck }}", "{{ wide }}", "{{ deep }}"], rotate: 180}
      - {path: "M{{ x1 + wide / 2 - notch + 1 }} {{ y1 - 1 }} v1 a{{ notch - 1 }} {{ notch - 1 }} 0 0 0 {{ notch * 2 - 2 }} 0 v-1 Z", fill: white}

      # Glue holds best on bare paper.
      - {path: "M{{ x4 + 1 }} {{ y1 + 0.5 }} l{{ seam - 1 }} 3.5 V{{ y2 - 4 }} l{{ 1 - seam }} 3.5 Z", fill: white}
      - {use: glue, box: ["{{ x4 + 0.5 }}", "{{ y1 }}", "{{ seam }}", "{{ tall }}"]}
      - box: ["{{ x3 + 1.2 }}", "{{ y2 + deep - foot + 1 }}", "{{ wide - 2.4 }}", "{{ 2 * foot - deep - 1 }}"]
        group: [{shape: rect, fill: white}, {use: glue}]

      - {path: "{{ folds }}", stroke: "{{ box_line }}", stroke-width: 0.15, dash: [1.2, 1.6]}
      - {path: "{{ net }}", stroke: "{{ box_line }}", stroke-width: 0.15, cap: round}

      # The key needs no words, so it needs no translation.
      - if: tuck + deep - dust > 14
        box: [2, 2, 40, 12]
        group:
          - {icon: scissors, box: [0, 0, 4.5, 4.5], color: "#555555"}
          - {shape: line, box: [6.5, 2.25, 16, 0], stroke: "#555555", stroke-width: 0.2}
          - {icon: fold-vertical, box: [0, 6.5, 4.5, 4.5], color: "#555555"}
          - {shape: line, box: [6.5, 8.75, 16, 0], stroke: "#555555", stroke-width: 0.2, dash: [1.2, 1.6]}
