# yaml-language-server: $schema=../schemas/layout.schema.json
# The board of Complices. It grows in height with the number of squares.
format: 1
extends: complices-theme

track: {width: 428, step: 34, row-gap: 55, wave: 4}
size: [500, "{{ track.height + 195 }}"]

values:
  legend:
    - {kind: neutral, level: 2, column: 0}
    - {kind: chance, level: 2, column: 1}
    - {kind: obstacle, level: 2, column: 2}

parts:
  # A 30 mm disc, which leaves room round a 20 mm pawn. `square` says which.
  square:
    - if: square.kind != 'obstacle'
      shape: ellipse
      fill: "{{ cream if square.kind == 'chance' else mix((palettes[square.level] | default(palettes[1])).main, cream, 0.2) }}"
    - {shape: ellipse, if: square.kind == 'obstacle', fill: "{{ cream }}"}
    - {shape: ellipse, if: low_ink and square.kind != 'neutral', box: [1%, 1%, 98%, 98%], stroke: black, stroke-width: "{{ 0.9 if square.kind == 'obstacle' else 0.35 }}"}
    - if: square.kind == 'neutral'
      group:
        - {shape: ellipse, box: [1%, 1%, 98%, 98%], stroke: "{{ (palettes[square.level] | default(palettes[1])).trim }}", stroke-width: 0.35}
    - if: square.kind == 'chance'
      group:
        - {shape: ellipse, box: [5%, 5%, 90%, 90%], stroke: "{{ gold }}", stroke-width: 0.35}
        - icon: heart
          box: [25%, 20%, 50%, 50%]
          color: "{{ (palettes[square.level] | default(palettes[1])).type }}"
          fill: "{{ (palettes[square.level] | default(palettes[1])).main }}"
          stroke-width: 0.5
    - if: square.kind == 'obstacle'
      group:
        - {shape: ellipse, box: [4%, 4%, 92%, 92%], fill: "{{ palettes.obstacle.main }}"}
        - {image: art/obstacle.svg, box: [22%, 8%, 54%, 64%], mirror: false, color: "{{ palettes.obstacle.deep }}"}

  number:
    - text: "{{ square.number }}"
      if: square.kind == 'neutral'
      style: display
      size: 22
      min-size: 12
      color: "{{ (palettes[square.level] | default(palettes[1])).over }}"
    - text: "{{ square.number }}"
      if: square.kind != 'neutral'
      style: display
      box: [25%, 72%, 50%, 18%]
      size: 11
      min-size: 7
      color: "{{ palettes.obstacle.over if square.kind == 'obstacle' else (palettes[square.level] | default(palettes[1])).type }}"

  end:
    - {shape: ellipse, fill: "{{ cream }}"}
    - {shape: ellipse, box: [1.2, 1.2, 100% - 2.4, 100% - 2.4], fill: "{{ (palettes[end.level] | default(palettes[1])).main }}", stroke: "{{ 'black' if low_ink else 'none' }}", stroke-width: 0.7}
    - {shape: ellipse, box: [3.2, 3.2, 100% - 6.4, 100% - 6.4], stroke: "{{ (palettes[end.level] | default(palettes[1])).trim }}", stroke-width: 0.4}

  # Each slot is 3 mm larger all round than a poker card.
  slot:
    - {shape: rect, radius: 5, fill: "{{ mix(cream, slot.main, 0.09) }}", stroke: "{{ slot.type }}", stroke-width: 0.6}
    - {shape: rect, box: [3, 3, 63.5, 88.9], radius: 3, stroke: "{{ slot.type }}", stroke-width: 0.5, dash: [0, 1.8], cap: round}

front:
  - {shape: rect, fill: "{{ cream }}"}
  - {shape: rect, box: [5, 5, 100% - 10, 100% - 10], radius: 7, stroke: "{{ palettes[1].type }}", stroke-width: "{{ 0.4 if low_ink else 1 }}"}
  - {shape: rect, box: [7.2, 7.2, 100% - 14.4, 100% - 14.4], radius: 5, stroke: "{{ gold }}", stroke-width: 0.4}

  - box: [50% - 150, 13, 300, 62]
    group:
      - {image: art/emblem.svg, box: [50% - 14, 0, 28, 18.7], color: "{{ palettes[2].type }}"}
      - {text: "{{ game.title }}", style: display, box: [70, 19, 160, 30], size: 78, min-size: 30, wrap: none, color: "{{ palettes[1].type }}"}
      - {text: "{{ labels.tagline }}", style: aside, box: [60, 51, 180, 9], size: 19, min-size: 12, color: "{{ palettes[2].type }}"}
      - {image: art/sprig.svg, box: [8, 16, 66, 33], mirror: flip, flip: horizontal, color: "{{ gold }}"}
      - {image: art/sprig.svg, box: [100% - 74, 16, 66, 33], mirror: flip, color: "{{ gold }}"}

  - box: [18, 20, 69.5, 94.9]
    group:
      - {use: slot, repeat: "[palettes[2]]", as: slot}
      - {icon: heart, box: [50% - 13, 21, 26, 26], color: "{{ palettes[2].type }}", fill: "{{ palettes[2].main }}", stroke-width: 0.6}
      - {text: "{{ labels['chance-slot'] }}", style: display, box: [6, 56, 100% - 12, 12], size: 20, min-size: 11, wrap: balance, color: "{{ palettes[2].type }}"}
  - box: [100% - 87.5, 20, 69.5, 94.9]
    group:
      - {use: slot, repeat: "[palettes.obstacle]", as: slot}
      - {image: art/obstacle.svg, box: [50% - 14, 12, 28, 38], color: "{{ palettes.obstacle.type }}"}
      - {text: "{{ labels['obstacle-slot'] }}", style: display, box: [6, 56, 100% - 12, 12], size: 20, min-size: 11, wrap: balance, color: "{{ palettes.obstacle.type }}"}

  # The legend: the kinds of square, then the levels.
  - box: [50% - 148, 80, 296, 44]
    group:
      - {shape: line, box: [0, 0, 100%, 0], stroke: "{{ gold }}", stroke-width: 0.3}
      - repeat: legend
        as: square
        box: ["{{ square.column * 100 }}", 4, 98, 17]
        group:
          - {shape: ellipse, box: [0, 0, 17, 17], fill: "{{ (palettes[square.level] | default(palettes[1])).main }}"}
          - {use: square, box: [1, 1, 15, 15]}
          - {text: "{{ labels[square.kind ~ '-square'] }}", style: display, box: [20, 1.5, 76, 6.5], size: 16, min-size: 10, align: left, wrap: none, color: "{{ ink }}"}
          - {text: "{{ labels[square.kind ~ '-help'] }}", box: [20, 8.4, 74, 10], size: 11.5, min-size: 8, leading: 1.15, color: "{{ ink }}"}
      - repeat: "[1, 2, 3]"
        as: level
        box: ["{{ (level - 1) * 100 }}", 24.5, 92, 17]
        group:
          - {shape: ellipse, box: [0, 0, 17, 17], fill: "{{ palettes[level].main }}"}
          - {shape: ellipse, repeat: level if low_ink else 0, box: ["{{ -item * 0.7 }}", "{{ -item * 0.7 }}", "{{ 17 + item * 1.4 }}", "{{ 17 + item * 1.4 }}"], stroke: black, stroke-width: 0.25}
          - {image: "art/hand-{{ level }}.svg", box: [0, 1.6, 17.3, 13.8], color: "{{ palettes[level].deep }}"}
          - {text: "{{ labels.level }} {{ level }}", style: capitals, box: [20, 2.6, 72, 4], size: 9, min-size: 7, align: left, color: "{{ ink }}"}
          - {text: "{{ labels['level-' ~ level] }}", style: aside, box: [20, 7.2, 72, 7.5], size: 17, min-size: 10, align: left, color: "{{ palettes[level].type }}"}

  - box: [36, 155, "{{ track.width }}", "{{ track.height }}"]
    group:
      - {path: "{{ track.path }}", stroke: "{{ gold }}", stroke-width: 41.4, cap: round}
      - {path: "{{ track.path }}", stroke: "{{ cream }}", stroke-width: 40.6, cap: round}
      - {path: "{{ zone.path }}", repeat: track.zones, as: zone, stroke: "{{ (palettes[zone.level] | default(palettes[1])).main }}", stroke-width: 38}
      - repeat: track.zones if low_ink else []
        as: zone
        group:
          - repeat: range(1, [zone.level or 1, 3] | min)
            group:
              - {path: "{{ zone.path }}", stroke: black, stroke-width: "{{ 41.4 - item * 2.8 }}"}
              - {path: "{{ zone.path }}", stroke: white, stroke-width: "{{ 40.7 - item * 2.8 }}"}
      - path: M1 0 L3 2 L1 4
        repeat: track.links
        as: link
        box: ["{{ link.x - 2 }}", "{{ link.y - 2 }}", 4, 4]
        rotate: "{{ link.angle }}"
        stroke: "{{ (palettes[link.level] | default(palettes[1])).trim }}"
        stroke-width: 0.7
        cap: round
      - repeat: track.squares
        as: square
        box: ["{{ square.x - 15 }}", "{{ square.y - 15 }}", 30, 30]
        group: [{use: square}, {use: number}]
      - repeat: "[track.start]"
        as: end
        box: ["{{ end.x - 24 }}", "{{ end.y - 22 }}", 44, 44]
        group:
          - use: end
          - {icon: footprints, box: [50% - 6, 9, 12, 12], color: "{{ (palettes[end.level] | default(palettes[1])).trim }}", stroke-width: 0.7}
          - {text: "{{ labels.start }}", style: display, box: [6, 21.5, 32, 10], size: 22, min-size: 12, wrap: none, color: "{{ (palettes[end.level] | default(palettes[1])).over }}"}
      - repeat: "[track.finish]"
        as: end
        box: ["{{ end.x - (24 if end.angle | abs > 90 else 20) }}", "{{ end.y - 22 }}", 44, 44]
        group:
          - use: end
          - {image: art/emblem.svg, box: [50% - 10, 8.5, 20, 13.3], color: "{{ (palettes[end.level] | default(palettes[1])).over }}"}
          - {text: "{{ labels.finish }}", style: display, box: [6, 21.5, 32, 10], size: 22, min-size: 12, wrap: none, color: "{{ (palettes[end.level] | default(palettes[1])).over }}"}
