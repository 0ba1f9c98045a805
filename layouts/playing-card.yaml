# yaml-language-server: $schema=../schemas/layout.schema.json
# A playing card: `rank` and `suit` in the corners, and in the middle pips, a court card, a picture or a text.
format: 1
extends: basic
fields: [rank, suit]

values:
  spellings:
    - {suit: spades, words: [spades, spade, s, ♠, ♤, pique, piques, pik, picas]}
    - {suit: hearts, words: [hearts, heart, h, ♥, ♡, cœur, coeur, cœurs, coeurs, herz, corazones]}
    - {suit: diamonds, words: [diamonds, diamond, d, ♦, ♢, carreau, carreaux, karo, diamantes]}
    - {suit: clubs, words: [clubs, club, c, ♣, ♧, trèfle, trefle, trèfles, kreuz, tréboles]}
  # One of the four usual suits, or nothing for a suit of the game's own.
  usual: "{{ (spellings | where('words', suit | lower))[0].suit | default(none) }}"
  outlines:
    spades: M50 0C58 18 94 38 94 62C94 84 64 88 54 70C55 84 59 93 68 100H32C41 93 45 84 46 70C36 88 6 84 6 62C6 38 42 18 50 0Z
    hearts: M50 100C42 80 4 56 4 28C4 -2 42 -6 50 24C58 -6 96 -2 96 28C96 56 58 80 50 100Z
    diamonds: M50 0Q67 28 89 50Q67 72 50 100Q33 72 11 50Q33 28 50 0Z
    clubs: M41 46C20 30 27 1 50 1C73 1 80 30 59 46C76 30 98 40 98 60C98 84 64 88 54 66C54 82 59 93 68 100H32C41 93 46 82 46 66C36 88 2 84 2 60C2 40 24 30 41 46Z
  suit_icon: "{{ icon or (suit if not usual and is_icon(suit) else none) }}"
  tint: "{{ color or ('#bb2233' if usual in ['hearts', 'diamonds'] else '#1b2130' if usual else color_for('suit', suit)) }}"
  mark: "{{ 'black' if low_ink else tint if is_dark(tint) else deep }}"
  gold: "{{ 'black' if low_ink else '#c39a3f' }}"

  initials: {ace: A, jack: J, queen: Q, king: K, joker: ★}
  index: "{{ initials[rank | lower] | default(rank) }}"
  courts: {J: swords, Q: flower, K: crown, V: swords, D: flower, R: crown, B: swords, ★: sparkles}
  # Where each pip lies in the field, from 0 to 1 across and down.
  patterns:
    2: [[0.5, 0], [0.5, 1]]
    3: [[0.5, 0], [0.5, 0.5], [0.5, 1]]
    4: [[0, 0], [1, 0], [0, 1], [1, 1]]
    5: [[0, 0], [1, 0], [0.5, 0.5], [0, 1], [1, 1]]
    6: [[0, 0], [1, 0], [0, 0.5], [1, 0.5], [0, 1], [1, 1]]
    7: [[0, 0], [1, 0], [0.5, 0.25], [0, 0.5], [1, 0.5], [0, 1], [1, 1]]
    8: [[0, 0], [1, 0], [0.5, 0.25], [0, 0.5], [1, 0.5], [0.5, 0.75], [0, 1], [1, 1]]
    9: [[0, 0], [1, 0], [0, 0.333], [1, 0.333], [0.5, 0.5], [0, 0.667], [1, 0.667], [0, 1], [1, 1]]
    10: [[0, 0], [1, 0], [0.5, 0.167], [0, 0.333], [1, 0.333], [0, 0.667], [1, 0.667], [0.5, 0.833], [0, 1], [1, 1]]
  middle: "{{ 'panel' if bulk or image or (title and index is not defined) else 'pips' if patterns[index] else 'ace' if index in ['A', 1] or index is not defined else 'court' }}"

styles:
  index: {font: "{{ title_font }}", weight: 600, axes: {opsz: 20}, size: 21, min-size: 5, leading: 1, align: center, valign: middle, wrap: none, color: "{{ mark }}"}
  body: {size: "{{ [11, 12, 11, 10, 9.5, 9][bulk] }}"}
  foot: {color: "{{ mark }}", size: 8}

parts:
  pip:
    - {icon: "{{ suit_icon }}", optional: true, color: "{{ mark }}"}
    - if: suit and not is_icon(suit_icon)
      path: "{{ outlines[usual] | default('M50 0Q58 42 100 50Q58 58 50 100Q42 58 0 50Q42 42 50 0Z') }}"
      view: [100, 100]
      # In black alone, the red suits are hollow.
      fill: "{{ 'none' if low_ink and usual in ['hearts', 'diamonds'] else mark }}"
      stroke: "{{ 'black' if low_ink else 'none' }}"
      stroke-width: 0.35
      cap: round

  corner:
    - {text: "{{ index }}", style: index, box: [3, 4, 8.4, 8]}
    - {use: pip, box: [4.7, 12.4, 5, 5]}
    - if: suit and not usual and not is_icon(suit)
      text: "{{ suit }}"
      style: foot
      box: [-13.8, 37, 42, 6]
      rotate: 90
      align: left

  court-half:
    - {use: pip, box: [2.6, 2.6, 7, 7]}
    - {icon: "{{ courts[index | upper] | default(none) }}", box: [50% - 7.5, 9.5, 15, 15], color: "{{ gold }}", stroke-width: 0.75}

  court:
    - clip: true
      radius: 1.5
      group:
        - {shape: rect, fill: "{{ paper }}"}
        - {shape: ellipse, if: not low_ink, repeat: 18, box: [50% - 9, 50% - 38, 18, 76], rotate: "{{ item * 10 }}", stroke: "{{ mix(paper, gold, 0.28) }}", stroke-width: 0.14}
    - {shape: rect, radius: 1.5, stroke: "{{ mark }}", stroke-width: 0.35}
    - {shape: rect, box: [0.9, 0.9, 100% - 1.8, 100% - 1.8], radius: 0.8, stroke: "{{ gold }}", stroke-width: 0.2}
    - {use: court-half, repeat: 2, rotate: "{{ item * 180 }}"}
    - {shape: circle, box: [50% - 10, 50% - 10, 20, 20], fill: "{{ 'white' if low_ink else mark }}", stroke: "{{ gold }}", stroke-width: 0.6}
    - {text: "{{ index }}", style: index, box: [50% - 7.5, 50% - 7, 15, 14], size: 34, color: "{{ 'black' if low_ink else paper }}"}

  panel:
    - {shape: rect, radius: 1.5, fill: "{{ paper }}", stroke: "{{ mark }}", stroke-width: 0.3}
    - box: [1.8, 1.8, 100% - 3.6, 100% - 3.6]
      valign: middle
      gap: 1.6
      stack:
        - {image: "{{ image }}", height: fill, fit: cover, focus-x: "{{ image_x }}", focus-y: "{{ image_y }}", zoom: "{{ image_zoom }}", radius: 0.6, opacity: "{{ 0.3 if low_ink else 1 }}"}
        - {use: pip, if: suit and not image and bulk < 4, height: 10}
        - {text: "{{ title }}", style: title, color: "{{ mark }}"}
        - {use: figure-row, repeat: figure_rows, as: figure_row, height: 8.5}
        - {text: "{{ figure_line }}", style: body}
        - {text: "**{{ item.name }}:** {{ item.value }}", repeat: worded_fields, style: body}
        - {text: "{{ text }}", style: body}
        - {text: "{{ flavor }}", style: flavor}
        - {text: "{{ flavour }}", style: flavor}

front:
  - {use: corner, repeat: 2, rotate: "{{ item * 180 }}"}
  - if: middle == 'pips'
    box: [31%, 20%, 38%, 60%]
    group:
      - use: pip
        repeat: patterns[index]
        box: ["{{ item[0] * 100 }}% - 6", "{{ item[1] * 100 }}% - 6", 12, 12]
        rotate: "{{ 180 if item[1] > 0.5 else 0 }}"
  - if: middle == 'ace'
    group:
      - {shape: ellipse, repeat: 12, box: [50% - 16, 50% - 21, 32, 42], rotate: "{{ item * 15 }}", stroke: "{{ gold }}", stroke-width: 0.14}
      - {use: pip, box: [50% - 10.5, 50% - 11, 21, 21]}
  - {use: court, if: middle == 'court', box: [12, 9, 100% - 24, 100% - 18]}
  - {use: panel, if: middle == 'panel', box: [12, 9, 100% - 24, 100% - 18]}
  - {text: "{{ title }}", if: middle != 'panel', style: title, box: [12, 3.4, 100% - 24, 5.2], size: 10, min-size: 5, color: "{{ mark }}"}
  - {text: "{{ type }}", style: foot, box: [12, 100% - 8.6, 100% - 24, 4.6]}
  - {text: "{{ cost }}", style: figure, box: [100% - 11.4, 4, 8.4, 8], color: "{{ mark }}"}
  - {use: extra}
