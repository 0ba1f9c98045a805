# yaml-language-server: $schema=../schemas/layout.schema.json
# A board for any track: each square shows its number and its kind.
format: 1
mirror: true

track: {width: 220, step: 27, row-gap: 36}
size: [272, "{{ track.height + 78 }}"]

values:
  ink: "{{ 'black' if low_ink else '#1d2129' }}"
  tints: ["#2f4a63", "#3f7f7a", "#b8863b", "#9c4a5a"]

styles:
  # The track is the same in every language, so that rules which say "left" stay true.
  play: {mirror: false}
  label: {weight: 600, min-size: 4, leading: 1, align: center, valign: middle, wrap: none, color: "{{ ink }}"}

front:
  - {text: "{{ game.title }}", style: label, font: Vollkorn, weight: 700, box: [20, 10, 100% - 40, 18], size: 36}
  - box: [26, 52, "{{ track.width }}", "{{ track.height }}"]
    style: play
    group:
      - repeat: track.zones | length
        as: n
        path: "{{ track.zones[n].path }}"
        stroke: "{{ ink if low_ink else tints[((track.zones[n].level or n + 1) - 1) % 4] }}"
        stroke-width: "{{ 0.4 + ((track.zones[n].level or n + 1) - 1) % 4 * 1.2 if low_ink else 29 }}"
      - repeat: track.squares
        as: square
        box: ["{{ square.x - 12 }}", "{{ square.y - 12 }}", 24, 24]
        group:
          - {shape: ellipse, fill: white, stroke: "{{ ink if low_ink else 'none' }}", stroke-width: 0.3}
          - {text: "{{ square.number }}", style: label, box: [4, 4, 16, 8], size: 16}
          - {text: "{{ square.kind }}", style: label, box: [2, 13, 20, 4], size: 8}
      - repeat: 2
        box: ["{{ (track.finish.x if item else track.start.x) - 15 }}", "{{ (track.finish.y if item else track.start.y) - 15 }}", 30, 30]
        group:
          - {shape: ellipse, fill: "{{ 'white' if low_ink else ink }}", stroke: "{{ ink }}", stroke-width: 0.6}
          - {icon: "{{ 'flag' if item else 'play' }}", box: [8, 8, 14, 14], mirror: flip, color: "{{ ink if low_ink else 'white' }}"}
