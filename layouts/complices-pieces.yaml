# yaml-language-server: $schema=../schemas/layout.schema.json
# Two stand-up pawns and a die for Complices.
format: 1
extends: complices-theme
size: [180, 136]

values:
  pawns:
    - {icon: moon, x: 8, tone: "{{ palettes[1] }}"}
    - {icon: sun, x: 42, tone: "{{ palettes[3] }}"}
  # The die's net is a cross of 20 mm faces. Opposite faces add up to seven.
  faces:
    - {x: 20, y: 0, pips: [4]}
    - {x: 0, y: 20, pips: [2, 4, 6]}
    - {x: 20, y: 20, pips: [2, 6]}
    - {x: 40, y: 20, pips: [0, 2, 6, 8]}
    - {x: 20, y: 40, pips: [0, 2, 3, 5, 6, 8]}
    - {x: 20, y: 60, pips: [0, 2, 4, 6, 8]}
  # A flap on one of each two edges that meet. The top face closes last, and has none.
  flaps: >-
    M0 20 l4 -5.5 h12 l4 5.5 M40 20 l4 -5.5 h12 l4 5.5 M0 40 l4 5.5 h12 l4 -5.5 M40 40 l4 5.5 h12 l4 -5.5
    M0 20 l-5.5 4 v12 l5.5 4 M60 20 l5.5 4 v12 l-5.5 4 M20 80 l4 5.5 h12 l4 -5.5
  line: "#555555"
  has_die: "{{ options.die | default(6) == 6 }}"

styles:
  cut: {stroke: "{{ line }}", stroke-width: 0.2, cap: round}
  fold: {stroke-width: 0.15, dash: [1, 1.2]}
  note: {size: 9.5, min-size: 7, leading: 1.25, color: "{{ ink }}"}

parts:
  glue:
    - {icon: droplet, box: [50% - 1.6, 50% - 1.6, 3.2, 3.2], color: "#777777", stroke-width: 0.25}

  pawn-face:
    - {shape: rect, box: [1.5, 1.5, 100% - 3, 100% - 3], radius: 1.2, stroke: "{{ pawn.tone.trim }}", stroke-width: 0.25}
    - {icon: "{{ pawn.icon }}", box: [50% - 5.5, 6, 11, 11], color: "{{ pawn.tone.over }}", fill: "{{ pawn.tone.over }}", stroke-width: 0.7}
    - {image: art/emblem.svg, box: [50% - 4.5, 21, 9, 6], color: "{{ pawn.tone.over }}"}

front:
  - {text: "{{ labels.pawns }}", style: display, box: [4, 2, 68, 8], size: 16, min-size: 10, align: left, color: "{{ palettes[2].type }}"}
  - {text: "{{ labels['pawns-help'] }}", style: note, box: [4, 11, 72, 18]}
  # A strip that folds into a tent: foot, face, face, foot.
  - repeat: pawns
    as: pawn
    box: ["{{ pawn.x }}", 33, 19, 96]
    group:
      - {shape: rect, box: [-1, -1, 21, 82], fill: "{{ pawn.tone.main }}"}
      - {use: pawn-face, box: [0, 16, 19, 32], rotate: 180}
      - {use: pawn-face, box: [0, 48, 19, 32]}
      - {use: glue, box: [0, 81, 19, 15]}
      - {path: M0 16 h19 M0 48 h19 M0 80 h19, style: fold, stroke: "{{ pawn.tone.over }}"}
      - {path: M0 81 V96 H19 V81, style: cut}
      - {path: M0 81 V0 H19 V81, style: cut, stroke: "{{ pawn.tone.over }}", stroke-width: 0.15}

  - {text: "{{ labels.die }}", if: has_die, style: display, box: [94, 2, 82, 8], size: 16, min-size: 10, align: left, color: "{{ palettes[2].type }}"}
  - {text: "{{ labels['die-help'] }}", if: has_die, style: note, box: [94, 11, 82, 18]}
  - box: [102, 33, 60, 80]
    if: has_die
    group:
      - repeat: faces
        as: face
        box: ["{{ face.x }}", "{{ face.y }}", 20, 20]
        group:
          - {shape: rect, fill: "{{ palettes[2].main }}"}
          - icon: heart
            repeat: face.pips
            box: ["{{ 2.6 + item % 3 * 5.2 }}", "{{ 2.6 + item // 3 * 5.2 }}", 4.4, 4.4]
            color: "{{ palettes[2].over }}"
            fill: "{{ palettes[2].over }}"
      - {path: "{{ flaps }} M20 20 V0 H40 V20 M20 40 V80 M40 40 V80", style: cut}
      - {path: M20 20 h20 v20 h-20 Z M20 60 h20, style: fold, stroke: "{{ palettes[2].over }}"}
      - {path: M20 20 H0 v20 h20 M40 20 h20 v20 H40 M20 80 h20, style: fold, stroke: "{{ line }}"}
      - use: glue
        repeat: "[[10, 17.25], [50, 17.25], [10, 42.75], [50, 42.75], [-2.75, 30], [62.75, 30], [30, 82.75]]"
        box: ["{{ item[0] - 2 }}", "{{ item[1] - 2 }}", 4, 4]
