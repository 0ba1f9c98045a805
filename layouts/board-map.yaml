# yaml-language-server: $schema=../schemas/layout.schema.json
# A map: places, and links between them, on a plain ground or a picture.
format: 1
extends: board-theme

values:
  swatch: circle
  surround: 0
  ground: "{{ 'white' if low_ink else '#ece2c9' }}"
  road: "#6b5a43"

styles:
  tag: {weight: 600, size: 10.5, min-size: 4, leading: 1, align: center, valign: middle, wrap: none, color: "{{ ink }}", background: "{{ paper }}", padding: 1.6, radius: 50%}

parts:
  # One link, as `link`.
  link:
    - {path: "{{ link.path }}", if: board.picture, stroke: "{{ fade(paper, 0.8) }}", stroke-width: 3.2}
    - path: "{{ link.path }}"
      stroke: "{{ ink if low_ink else link.color or road }}"
      stroke-width: "{{ (0.8 + link.index % 4 * 0.5 if link.index is number else 0.3) if low_ink else 1.8 }}"
      dash: ["{{ 2.4 if link.dashed else solid }}", 1.4]
    - {path: "{{ link.arrow }}", if: link.arrow, fill: "{{ ink if low_ink else link.color or road }}"}
  # One place, as `place`: a disc, or a rectangle with its label inside.
  place:
    - if: place.round
      group:
        - {shape: circle, fill: "{{ mix(place.color or paper, paper, soften) }}", stroke: "{{ ink }}", stroke-width: "{{ 0.4 if low_ink else 0.8 }}"}
        - {shape: circle, if: not low_ink, box: [8%, 8%, 84%, 84%], stroke: "{{ '#ffffff88' if place.color else accent }}", stroke-width: 0.3}
        - {icon: "{{ place.icon }}", box: [24%, 24%, 52%, 52%], color: "{{ 'white' if is_dark(mix(place.color or paper, paper, soften)) else ink }}"}
        - {text: "{{ place.kind_label }}", if: low_ink and not place.icon and place.width >= 14, style: label, size: 7, min-size: 2, box: [12%, 25%, 76%, 50%]}
    - if: not place.round
      group:
        - {shape: rect, radius: 3, fill: "{{ mix(place.color or paper, paper, [soften, 0.72] | max) }}", stroke: "{{ ink if low_ink else place.color or accent }}", stroke-width: "{{ 0.3 if low_ink else 0.7 }}"}
        - box: [2.5, 2, 100% - 5, 100% - 4]
          valign: middle
          align: center
          gap: 1.5
          stack:
            - {icon: "{{ place.icon }}", height: "{{ [place.width / 3, place.height / 3, 18] | min }}", color: "{{ mix(place.color or ink, ink, 1 if low_ink else 0.4) }}"}
            - {text: "{{ place.label }}", style: label, font: "{{ title_font }}", size: 14}
            - {text: "{{ place.text }}", style: label, weight: 400, size: 9, leading: 1.15}
  play:
    - {shape: rect, radius: 3, fill: "{{ ground }}"}
    - {image: "{{ board.picture }}", if: board.picture, fit: cover, radius: 3, opacity: "{{ 0.25 if low_ink else 1 }}"}
    - {shape: rect, radius: 3, stroke: "{{ accent }}", stroke-width: 0.25}
    - {use: link, repeat: board.links, as: link}
    - use: place
      repeat: board.places
      as: place
      box: ["{{ place.x - place.width / 2 }}", "{{ place.y - place.height / 2 }}", "{{ place.width }}", "{{ place.height }}"]
    - {text: "{{ link.label }}", repeat: "board.links | where('label')", as: link, style: tag, size: 9, box: ["{{ link.x - 20 }}", "{{ link.y - 2.5 }}", 40, 5]}
    - {text: "{{ place.label }}", repeat: "board.places | where('label_box')", as: place, style: tag, box: ["{{ place.label_box[0] }}", "{{ place.label_box[1] }}", "{{ place.label_box[2] }}", "{{ place.label_box[3] }}"]}
