# yaml-language-server: $schema=../schemas/layout.schema.json
# The cards of Complices. Both sides keep a cream border, which forgives a wandering cut or a shifted back.
format: 1
extends: complices-theme
size: poker

values:
  tone: "{{ palettes[level] | default(palettes.obstacle) }}"
  name: "{{ labels['level-' ~ level] | default(none) }}"
  # The heading stays above the hearts, even where a layout that extends this one does not mirror.
  heading_align: "{{ 'end' if game.language in ['ar', 'fa', 'he', 'ur'] and not game.mirrored else 'left' }}"
  has_badge: "{{ duration is defined or lasts is defined }}"

styles:
  badge:
    weight: 700
    size: 9.5
    min-size: 7
    align: center
    valign: middle
    wrap: none
    padding: 3.2
    radius: 50%

parts:
  level-heading:
    - text: "{{ labels.level }} {{ level }}"
      style: capitals
      box: [3.6, 3.4, 20, 3]
      size: 7
      min-size: 5.5
      align: "{{ heading_align }}"
      color: "{{ tone.over }}"
    - icon: heart
      repeat: 3
      box: ["{{ 3.5 + item * 3.5 }}", 7.1, 2.9, 2.9]
      color: "{{ tone.over }}"
      fill: "{{ tone.over if item < level else 'none' }}"
      stroke-width: 0.2

  obstacle-heading:
    - text: "{{ labels.obstacle }}"
      style: capitals
      box: [3.6, 3.4, 20, 3]
      size: 7
      min-size: 5.5
      align: "{{ heading_align }}"
      color: "{{ tone.over }}"

  corner-hearts:
    - icon: heart
      repeat: 4
      box: ["{{ '3.2' if item is even else '100% - 6' }}", "{{ '3.2' if item < 2 else '100% - 6' }}", 2.8, 2.8]
      color: "{{ tone.trim }}"
      fill: "{{ tone.trim }}"

front:
  - {shape: rect, fill: "{{ cream }}"}
  - box: [3, 3, 100% - 6, 100% - 6]
    clip: true
    radius: 3
    group:
      - {shape: rect, fill: white}
      - box: [0, 0, 100%, 22]
        clip: true
        group:
          - {shape: rect, fill: "{{ tone.main }}"}
          - {use: rays, box: [0, 0, 100%, 42]}
      # The heading ends in a curve on CHANCE cards and in teeth on obstacles.
      - {path: M0 17.5 Q28.75 25.5 57.5 17.5 V23 H0 Z, if: level, fill: white}
      - path: M0 22.1 L2.875 19.4 L5.75 22.1 V23 H0 Z
        if: not level
        repeat: 10
        box: ["{{ item * 5.75 }}", 0, 5.75, 23]
        fill: white
      - path: "M0 {{ 17.5 - item * 1.1 }} q28.75 8 57.5 0"
        repeat: level if low_ink and level else 0
        stroke: black
        stroke-width: 0.25
      - path: M0 22.1 L2.875 19.4 L5.75 22.1
        if: low_ink and not level
        repeat: 10
        box: ["{{ item * 5.75 }}", 0, 5.75, 23]
        stroke: black
        stroke-width: 0.25
        cap: round
      - {use: level-heading, if: level}
      - {use: obstacle-heading, if: not level}
      - {image: art/crest.svg, if: special, box: [100% - 11.4, 2.6, 8.6, 9.9], color: "{{ tone.deep }}"}
  - {shape: rect, box: [3, 3, 100% - 6, 100% - 6], radius: 3, stroke: "{{ tone.deep if low_ink else tone.main }}", stroke-width: 0.35}

  - box: [50% - 9.5, 13.2, 19, 19]
    group:
      - {shape: ellipse, fill: white}
      - {shape: ellipse, box: [1, 1, 17, 17], fill: "{{ mix('white', tone.type, 0 if low_ink else 0.07) }}", stroke: "{{ gold }}", stroke-width: 0.3}
      - icon: "{{ icon | default('heart') }}"
        box: [4.5, 4.5, 10, 10]
        color: "{{ tone.type }}"
        stroke-width: 0.6

  - text: "{{ title }}"
    style: display
    box: [6.5, 33.2, 100% - 13, 9]
    size: 15.5
    min-size: 11
    wrap: balance
    color: "{{ tone.type }}"
  - {image: art/flourish.svg, box: [50% - 13, 42.4, 26, 2.6], color: "{{ gold }}"}
  - text: "{{ text }}"
    box: [7.5, 46.2, 100% - 15, "{{ 29 if has_badge else 31 }}"]
    size: 10
    min-size: 8
    leading: 1.27
    align: center
    valign: middle
    wrap: balance
    color: "{{ ink }}"

  - {shape: rect, if: low_ink and has_badge, box: [50% - 13, 76.6, 26, 6.2], radius: 3.1, stroke: black, stroke-width: 0.25}
  - text: ":timer: {{ duration | short }}"
    if: duration
    style: badge
    box: [8, 76.6, 100% - 16, 6.2]
    background: "{{ none if low_ink else tone.main }}"
    color: "{{ tone.over }}"
  - text: ":hourglass: {{ turns(lasts) }}"
    if: lasts and not duration
    style: badge
    box: [8, 76.6, 100% - 16, 6.2]
    background: "{{ none if low_ink else pale_gold }}"
    color: "{{ tone.deep }}"
  - {image: art/emblem.svg, if: not has_badge, box: [50% - 4.5, 77.4, 9, 6], color: "{{ mix('white', tone.type, 1 if low_ink else 0.55) }}"}

back:
  - {shape: rect, fill: "{{ cream }}"}
  - box: [3, 3, 100% - 6, 100% - 6]
    clip: true
    radius: 3
    group:
      - {shape: rect, fill: "{{ tone.main }}"}
      - use: rays
      - {shape: rect, box: [1.8, 1.8, 100% - 3.6, 100% - 3.6], radius: 1.8, stroke: "{{ tone.trim }}", stroke-width: 0.3}
      - use: corner-hearts
      - text: "{{ game.title }}"
        style: display
        box: [8, 5.4, 100% - 16, 9]
        size: 17
        min-size: 9
        wrap: none
        color: "{{ tone.over }}"
      - {shape: ellipse, box: [50% - 21, 50% - 21.5, 42, 42], fill: "{{ mix(tone.main, tone.deep, 0 if low_ink else 0.2 if level == 3 else 0.5) }}"}
      - {shape: ellipse, box: [50% - 21, 50% - 21.5, 42, 42], stroke: "{{ tone.trim }}", stroke-width: 0.3}
      - shape: ellipse
        box: [50% - 22.6, 50% - 23.1, 45.2, 45.2]
        stroke: "{{ tone.trim }}"
        stroke-width: 0.55
        dash: [0, 1.9724]
        cap: round
      - image: "art/hand-{{ level }}.svg"
        if: level
        box: [50% - 17.4, 16, 35.6, 49]
        mirror: false
        color: "{{ tone.deep }}"
      - {image: art/obstacle.svg, if: not level, box: [50% - 13.6, 20, 26.2, 36], mirror: false, color: "{{ tone.deep }}"}
      - text: "{{ name | default(labels.obstacle) }}"
        style: aside
        box: [7, 67.2, 100% - 14, 6]
        size: 13.5
        min-size: 8
        color: "{{ tone.over }}"
      - text: "{{ labels.chance }} · {{ labels.level }} {{ level }}"
        if: level
        style: capitals
        box: [8, 74.4, 100% - 16, 3]
        size: 6.5
        min-size: 5
        color: "{{ tone.over }}"
      - {image: art/flourish.svg, if: not level, box: [50% - 12, 74.6, 24, 2.4], color: "{{ tone.trim }}"}
