# yaml-language-server: $schema=layout.schema.json
# How the board looks. The road follows board.yaml, and the board grows with it.
format: 1
extends: basic-board
mirror: true

values:
  tints: ["#3d7a5a", "#35598f", "#6b4a8c"]
  marks:
    tailwind: {icon: wind, color: "#bfe8cf", says: "+{{ options.push }}"}
    gravel: {icon: triangle-alert, color: "#f8c9a8", says: "−{{ options.slip }}"}

front:
  - if: not low_ink
    group:
      - {shape: rect, fill: {colors: ["#9cc3dc", "#fdebc8"], stops: [0, 25%]}}
      - {shape: circle, box: [168, 8, 28, 28], fill: "#fffaea"}
      - {path: M0 62L36 38l34 16 46-18 40 12L214 8l58 46V120H0Z, fill: "#a9b4cf"}
      - {path: M214 8l24 19-13-3-6 9-8-9-12 5 3-7-12.1 2.1Z, fill: white}
      - {path: "M0 100l50-12 70 14 80-12 72 10V{{ track.height + 78 }}H0Z", fill: "#b7cfd3"}
      - {path: "M0 {{ track.height + 10 }}q70-22 140-4t132-6V{{ track.height + 78 }}H0Z", fill: "#c6dfae"}
      - {path: M4 2l2.5 4H5l2.5 4h-7L3 6H1.5Z, repeat: 22, box: ["{{ 6 + item * 12 }}", "100% - {{ 11 + item * 7 % 3 }}", 8, 11], fill: "#6fa377", opacity: 0.7}
  - {text: "{{ game.title }}", box: [14, 9, 145, 22], weight: 900, italic: true, case: upper, size: 50, min-size: 12, valign: middle, leading: 1, color: "{{ ink if low_ink else '#24465c' }}"}
  - box: [26, 52, "{{ track.width }}", "{{ track.height }}"]
    group:
      - {path: "{{ track.path }}", stroke: "{{ ink if low_ink else 'white' }}", stroke-width: "{{ 0.5 if low_ink else 29 }}", cap: round}
      - {path: "{{ zone.path }}", if: not low_ink, repeat: track.zones, as: zone, stroke: "{{ tints[(zone.level - 1) % 3] }}", stroke-width: 27}
      - repeat: track.squares
        as: square
        box: ["{{ square.x - 11 }}", "{{ square.y - 11 }}", 22, 22]
        group:
          - {shape: circle, fill: "{{ marks[square.kind].color if marks[square.kind] else '#fffcf5' }}", stroke: "{{ ink }}", stroke-width: 0.2}
          - {text: "{{ square.number }}", if: "not marks[square.kind]", style: label, size: 17}
          - if: marks[square.kind]
            group:
              - {icon: "{{ marks[square.kind].icon }}", box: [7, 3, 8, 8], color: "{{ ink }}"}
              - {text: "{{ marks[square.kind].says }}", style: label, box: [3, 11.5, 16, 8], size: 17, weight: 800}
      - repeat: "[track.start, track.finish]"
        box: ["{{ item.x - 16 }}", "{{ item.y - 16 }}", 32, 32]
        group:
          - {shape: circle, fill: "{{ 'white' if low_ink else '#f2b01e' }}", stroke: "{{ ink if low_ink else 'white' }}", stroke-width: 1}
          - {icon: "{{ 'bike' if item == track.start else 'flag' }}", box: [8, 8, 16, 16], mirror: flip, color: "{{ ink }}"}
