# yaml-language-server: $schema=layout.schema.json
# Four pawns. Cut along the solid lines, and fold each one into a tent along the dashed line.
format: 1
size: [72, 44]

values:
  ink: "{{ 'black' if low_ink else 'white' }}"
  jerseys: ["#b5432e", "#35598f", "#3d7a5a", "#b9770e"]

front:
  - repeat: 4
    as: seat
    box: ["{{ 18 * seat }}", 0, 18, 44]
    group:
      - {shape: rect, fill: "{{ 'white' if low_ink else jerseys[seat] }}", stroke: black, stroke-width: 0.2}
      - {shape: line, box: [0, 50%, 100%, 0], stroke: "{{ ink }}", stroke-width: 0.25, dash: [1, 1]}
      - repeat: 2
        rotate: "{{ item * 180 }}"
        group:
          - {icon: bike, box: [3.5, 24, 11, 11], color: "{{ ink }}"}
          - {text: "{{ seat + 1 }}", box: [0, 35.5, 18, 7], size: 15, weight: 900, align: center, color: "{{ ink }}"}
