# yaml-language-server: $schema=../schemas/layout.schema.json
# A layout for any deck. Its white border forgives a wandering cut, and the other starters build on its parts.
format: 1
mirror: true
size: poker
fields: [flavor, flavour, attack, defense, back_color, back_image, image_x, image_y, image_zoom, figure_rows, figure_line, worded_fields, listed_letters]

values:
  title_font: [Fraunces, Vollkorn]
  text_font: Source Sans 3
  tint: "{{ color or color_for('type', type) }}"
  back_tint: "{{ back_color or (back if is_color(back) else color_for('back', '' if back_image or is_picture(back) or back | length > 48 else back)) }}"
  picture_bleed: auto

  # The frame, what is printed on it, and what is printed on the paper inside it.
  ground: "{{ 'white' if low_ink else tint }}"
  over: "{{ 'black' if low_ink else 'white' if is_dark(tint) else '#1d2129' }}"
  deep: "{{ 'black' if low_ink else mix(tint, 'black', 0.3 if is_dark(tint) else 0.62) }}"
  paper: "{{ 'white' if low_ink else '#fffcf5' }}"
  ink: "{{ 'black' if low_ink else '#1d2129' }}"

  # A line break counts for the half line that it leaves empty.
  # Keywords' reminders print far longer than they are typed. Any other text is sized alike in every language.
  sized_text: "{{ text | printed if text and ('keyword_list' in text or '?]' in text) else text }}"
  letters: "{{ sized_text | length + flavor | length + flavour | length + 22 * (sized_text | split('\\n') | length - 1 if text else 0) + (listed_letters or 0) }}"
  # From 0, no text at all, to 5, a full card.
  bulk: "{{ (letters > 0) + (letters > 70) + (letters > 150) + (letters > 270) + (letters > 450) }}"
  # So much text needs closer lines and narrower margins.
  packed: "{{ letters > 1000 }}"
  has_text: "{{ not not text }}"
  has_flavor: "{{ not not (flavor or flavour) }}"
  has_icon: "{{ icon and is_icon(icon) }}"
  has_stats: "{{ attack | length + defense | length > 0 }}"
  cost_width: "{{ cost | length and (8.4 if cost | length < 4 else [6 + 1.2 * cost | length, 20] | min) }}"
  # A picture with nothing else to print is the whole card.
  picture_alone: "{{ image and not (title or bulk or type or cost_width or icon or color or duration or has_stats) }}"
  # Without a text or a picture, the title takes their place.
  poster: "{{ not (bulk or image or has_icon) }}"
  # A short text that stands alone, as in a party game, is set like a title.
  saying: "{{ bulk < 3 and not (title or image or listed_letters) }}"
  large_icon: "{{ has_icon and not image and bulk < 4 }}"
  small_icon: "{{ has_icon and not large_icon }}"
  head: "{{ 11.4 if (title and not poster) or cost_width or small_icon else 1.3 }}"
  foot: "{{ 6.2 if type or duration is defined or has_stats else 1.3 }}"
  art: "{{ [0, 42, 38, 32, 25, 15][bulk] if image else [0, 29, 26, 20][bulk] if large_icon else 0 }}"
  ornate: "{{ bulk < 4 and not art }}"
  figure_row_height: "{{ 8.5 if figure_rows | length > (1 if has_text or has_flavor else 2) else 10 if has_text or art or bulk > 1 else 13 }}"

styles:
  title:
    font: "{{ title_font }}"
    weight: 650
    axes: {opsz: 30, SOFT: 40}
    size: 13.5
    min-size: 6
    leading: 1.05
    align: center
    valign: middle
    wrap: balance
  body:
    font: "{{ text_font }}"
    size: "{{ [12, 13, 11.5, 10.5, 10, 10][bulk] }}"
    min-size: 6
    leading: "{{ 1.08 if packed else 1.2 }}"
    align: "{{ 'center' if bulk < 4 else 'start' }}"
    valign: "{{ 'top' if bulk == 5 else 'middle' }}"
    wrap: "{{ 'balance' if bulk < 4 else 'fill' }}"
    color: "{{ ink }}"
  flavor:
    font: Vollkorn
    italic: true
    features: [lnum]
    size: "{{ 9 if has_text or listed_letters else 12 }}"
    min-size: 5.5
    leading: 1.12
    align: center
    wrap: balance
    color: "{{ deep }}"
  foot:
    font: "{{ text_font }}"
    weight: 600
    features: [smcp]
    tracking: 0.06
    size: 9
    min-size: 5
    leading: 0.95
    align: center
    valign: middle
    color: "{{ over }}"
  figure:
    font: "{{ text_font }}"
    weight: 700
    size: 13
    min-size: 4.5
    leading: 0.95
    align: center
    valign: middle

parts:
  # Drawn over the front. A layout that extends this one can fill it.
  extra: []

  rays:
    - path: M90 90 L180 86.1 V93.9 Z
      repeat: 36
      box: [50% - 90, 50% - 90, 180, 180]
      rotate: "{{ item * 10 }}"
      fill: "{{ fade(over, 0.06) }}"

  emblem:
    - {use: rays, if: not low_ink}
    - {shape: circle, fill: "{{ mix(ground, over, 0 if low_ink else 0.1) }}", stroke: "{{ mix(ground, over, 0.45) }}", stroke-width: 0.2}
    - {shape: circle, box: [5%, 5%, 90%, 90%], fill: "{{ paper }}"}
    - {icon: "{{ icon }}", if: has_icon, box: [22%, 22%, 56%, 56%], color: "{{ deep }}", stroke-width: 0.8}

  divider:
    - {shape: line, repeat: 2, box: ["50% + {{ 2.2 if item else -10.2 }}", 50%, 8, 0], stroke: "{{ mix(paper, deep, 0.45) }}", stroke-width: 0.18}
    - {shape: diamond, box: [50% - 1, 50% - 1, 2, 2], fill: "{{ mix(paper, deep, 0.75) }}"}

  # One row of the game's own figures, each over its name.
  figure-row:
    - gap: 1.2
      align: center
      row:
        - repeat: figure_row
          as: figure
          width: "{{ [100 / figure_rows[0] | length, 36] | min }}% - 1.2"
          group:
            - {shape: rect, radius: 1.4, fill: "{{ 'white' if low_ink else mix(paper, tint, 0.13) }}", stroke: "{{ mix(paper, deep, 0.55) }}", stroke-width: 0.18}
            - {text: "{{ figure.value }}", style: figure, box: [0.6, 4%, 100% - 1.2, 60%], size: "{{ 14 if has_text else 19 }}", color: "{{ deep }}"}
            - {text: "{{ figure.name }}", style: foot, box: [0.4, 58%, 100% - 0.8, 38%], size: "{{ 7.5 if has_text else 9 }}", min-size: 4, tracking: 0.02, features: [smcp, c2sc], color: "{{ deep }}"}

  words:
    - if: listed_letters
      valign: middle
      gap: "{{ 1.2 if figure_rows | length > 1 or bulk > 4 or art else 2 }}"
      stack:
        - {use: figure-row, repeat: figure_rows, as: figure_row, height: "{{ figure_row_height }}"}
        - {text: "{{ figure_line }}", style: body}
        - {text: "**{{ item.name }}:** {{ item.value }}", repeat: worded_fields, style: body}
        - {text: "{{ text }}", style: body}
        - {text: "{{ flavor }}", style: flavor}
        - {text: "{{ flavour }}", style: flavor}
    - {text: "{{ text }}", if: not (has_flavor or saying or listed_letters), style: body}
    - {text: "{{ text }}", if: not has_flavor and saying, style: title, weight: 450, size: 15, leading: 1.18, color: "{{ deep }}"}
    - if: has_flavor and not listed_letters
      valign: middle
      gap: 1.2
      stack:
        - {text: "{{ text }}", style: body}
        - {use: divider, if: text and bulk < 5, height: 2}
        - {text: "{{ flavor }}", style: flavor}
        - {text: "{{ flavour }}", style: flavor}

  cost:
    - {shape: rect, radius: 50%, fill: "{{ paper }}", stroke: "{{ deep }}", stroke-width: 0.25}
    - {shape: rect, box: [0.6, 0.6, 100% - 1.2, 100% - 1.2], radius: 50%, stroke: "{{ mix(paper, deep, 0.35) }}", stroke-width: 0.15}
    - {text: "{{ cost }}", style: figure, box: [1.2, 1, 100% - 2.4, 100% - 2], color: "{{ deep }}"}

  # Figures alone read from the left in any language, so a mirrored card writes their icons after them.
  foot:
    - gap: 1.5
      row:
        - {text: "{{ attack }} :sword:", if: game.mirrored and attack | length, style: figure, size: 10, color: "{{ over }}"}
        - {text: ":sword: {{ attack }}", if: not game.mirrored and attack | length, style: figure, size: 10, color: "{{ over }}"}
        - {group: [], if: duration and type | length < 20 and not has_stats, width: 10}
        - {text: "{{ type }}", style: foot, width: fill}
        - {group: [], if: not type}
        - {text: ":timer: {{ duration | short }}", if: duration, style: figure, size: 8.5, color: "{{ over }}"}
        - {text: "{{ defense }} :shield:", if: game.mirrored and defense | length, style: figure, size: 10, color: "{{ over }}"}
        - {text: ":shield: {{ defense }}", if: not game.mirrored and defense | length, style: figure, size: 10, color: "{{ over }}"}

  # It depends on nothing that the front shows, so that no back gives its card away.
  back:
    - {shape: rect, fill: white}
    - repeat: "['black' if low_ink else mix(back_tint, 'white' if is_dark(back_tint) else 'black', 0.72)]"
      as: trim
      box: [3, 3, 100% - 6, 100% - 6]
      group:
        - {shape: rect, if: not low_ink, radius: 2.8, fill: "{{ back_tint }}"}
        - if: not low_ink
          box: [2.6, 2.6, 100% - 5.2, 100% - 5.2]
          clip: true
          radius: 0.8
          group:
            - shape: ellipse
              repeat: 18
              box: [50% - 11, 50% - 44, 22, 88]
              rotate: "{{ item * 10 }}"
              stroke: "{{ mix(back_tint, trim, 0.3) }}"
              stroke-width: 0.18
        - {shape: rect, box: [1.7, 1.7, 100% - 3.4, 100% - 3.4], radius: 1.6, stroke: "{{ trim }}", stroke-width: 0.35}
        - {shape: rect, box: [2.6, 2.6, 100% - 5.2, 100% - 5.2], radius: 0.8, stroke: "{{ trim }}", stroke-width: 0.12}
        - shape: diamond
          repeat: 4
          box: ["{{ '4.2' if item is even else '100% - 6.4' }}", "{{ '4.2' if item < 2 else '100% - 6.4' }}", 2.2, 2.2]
          fill: "{{ trim }}"
        - if: back | length > 48 and not is_picture(back)
          box: [2.6, 2.6, 100% - 5.2, 100% - 5.2]
          group:
            - {shape: rect, radius: 0.8, fill: "{{ 'white' if low_ink else '#fffcf5' }}", stroke: "{{ trim }}", stroke-width: 0.12}
            - shape: diamond
              repeat: 2
              box: [50% - 1, "{{ '100% - 4' if item else 2 }}", 2, 2]
              fill: "{{ 'black' if low_ink else back_tint }}"
            - text: "{{ back }}"
              box: [3, 5, 100% - 6, 100% - 10]
              font: "{{ text_font }}"
              size: "{{ 15 if back | length < 150 else 12.5 }}"
              min-size: 6
              leading: 1.22
              align: "{{ 'center' if back | length < 270 else 'start' }}"
              valign: middle
              wrap: "{{ 'balance' if back | length < 270 else 'fill' }}"
              color: "{{ 'black' if low_ink else '#1d2129' }}"
        - if: back and back | length <= 48 and not is_picture(back) and not (is_color(back) and '#' in back)
          box: [9%, 50% - 11, 82%, 22]
          group:
            - {shape: rect, radius: 50%, fill: "{{ 'white' if low_ink else back_tint }}", stroke: "{{ trim }}", stroke-width: 0.35}
            - {shape: rect, box: [0.9, 0.9, 100% - 1.8, 100% - 1.8], radius: 50%, stroke: "{{ trim }}", stroke-width: 0.12}
            - text: "{{ back }}"
              style: title
              box: [4, 2.5, 100% - 8, 100% - 5]
              size: 21
              color: "{{ 'white' if is_dark(back_tint) and not low_ink else 'black' }}"

front:
  - {image: "{{ image }}", if: picture_alone, fit: card, bleed: "{{ picture_bleed }}", opacity: "{{ 0.3 if low_ink else 1 }}"}
  - if: not picture_alone
    box: [3, 3, 100% - 6, 100% - 6]
    group:
      - clip: true
        radius: 2.8
        group:
          - {shape: rect, fill: "{{ ground }}"}
          - if: head > 2 and not (low_ink or large_icon)
            box: [0, 0, 100%, "{{ head }}"]
            clip: true
            group: [{use: rays, box: [0, 0, 100%, 44]}]
          - if: large_icon
            box: [0, "{{ head + 0.5 if bulk else '50% - 17' }}", 100%, "{{ art - 3.5 if bulk else 34 }}"]
            align: center
            row: [{use: emblem, width: "{{ art - 3.5 if bulk else 34 }}"}]
      - {shape: rect, radius: 2.8, stroke: "{{ deep }}", stroke-width: 0.3}
      - if: bulk or poster
        box: [1.3, "{{ head + art }}", 100% - 2.6, "100% - {{ head + art + foot }}"]
        group:
          - {shape: rect, radius: 1.7, fill: "{{ paper }}", stroke: "{{ deep }}", stroke-width: 0.2}
          - if: ornate
            group:
              - {shape: rect, box: [1.1, 1.1, 100% - 2.2, 100% - 2.2], radius: 0.8, stroke: "{{ mix(paper, deep, 0.3) }}", stroke-width: 0.15}
              - {use: divider, if: not (has_flavor and has_text), repeat: 2, box: [0, "{{ '100% - 6' if item else 4 }}", 100%, 2]}

  - if: image and not picture_alone
    box: [4.3, "{{ 3 + head }}", 100% - 8.6, "{{ art - 1.1 if bulk else '100% - ' ~ (6 + head + foot) }}"]
    group:
      - {shape: rect, radius: 1.7, fill: "{{ paper }}"}
      - {image: "{{ image }}", fit: cover, focus-x: "{{ image_x }}", focus-y: "{{ image_y }}", zoom: "{{ image_zoom }}", radius: 1.7, opacity: "{{ 0.3 if low_ink else 1 }}"}
      - {shape: rect, radius: 1.7, stroke: "{{ deep }}", stroke-width: 0.2}
  - {icon: "{{ icon }}", if: icon and not large_icon, optional: true, box: [5.8, 6, 5.4, 5.4], color: "{{ over }}"}
  - text: "{{ title }}"
    if: not poster
    style: title
    box: ["{{ 12.6 if small_icon else 6.2 }}", 3.7, "100% - {{ (12.6 if small_icon else 6.2) + 6.2 + cost_width }}", 10]
    align: "{{ 'start' if cost_width or small_icon else 'center' }}"
    color: "{{ over }}"
  - {text: "{{ title }}", if: poster, style: title, box: [7.5, "{{ head + 10 }}", 100% - 15, "100% - {{ head + foot + 20 }}"], size: 24, color: "{{ deep }}"}
  - {use: cost, if: cost_width, box: ["100% - {{ 4.6 + cost_width }}", 4.5, "{{ cost_width }}", 8.4]}
  - use: words
    box:
      - "{{ 7.3 if bulk < 4 else 5.3 if packed else 6 }}"
      - "{{ 3 + head + art + (6.6 if ornate else 1.1) }}"
      - "100% - {{ 14.6 if bulk < 4 else 10.6 if packed else 12 }}"
      - "100% - {{ 6 + head + art + foot + (13.2 if ornate else 2.2) }}"
  - {use: foot, box: [6, 100% - 9, 100% - 12, 5.6]}
  - {use: extra}

back:
  - {use: back, if: (back or back_color) and not (back_image or is_picture(back))}
  - image: "{{ back_image or back }}"
    if: back_image or is_picture(back)
    fit: "{{ 'card' if wordless_deck else 'cover' }}"
    turn: left
    bleed: "{{ picture_bleed }}"
    opacity: "{{ 0.3 if low_ink else 1 }}"
