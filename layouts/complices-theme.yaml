# yaml-language-server: $schema=../schemas/layout.schema.json
# What everything in the box of Complices shares.
format: 1
mirror: true

values:
  cream: "{{ 'white' if low_ink else '#fff8f2' }}"
  ink: "{{ 'black' if low_ink else '#35182f' }}"
  gold: "{{ 'black' if low_ink else '#c9973f' }}"
  pale_gold: "{{ 'white' if low_ink else '#efcf9a' }}"
  blush: "{{ 'black' if low_ink else '#f2a0b8' }}"
  # For each level: its colour, a darker one for lines, one for type on cream, and two for type and trim on itself.
  # They lighten in even steps, so that greyscale tells them apart too.
  in_color:
    1: {main: "#4a1942", deep: "#2c0c27", type: "#4a1942", over: "#fff8f2", trim: "#efcf9a"}
    2: {main: "#b8275f", deep: "#5e0f31", type: "#a51f55", over: "#fff8f2", trim: "#f8d9ab"}
    3: {main: "#f2a0b8", deep: "#7d2148", type: "#b23a68", over: "#5e1535", trim: "#fff8f2"}
    obstacle: {main: "#17606b", deep: "#0b363d", type: "#17606b", over: "#fff8f2", trim: "#efcf9a"}
  # The low-ink edition is a line drawing, in which the number of lines tells the level.
  lines: {main: white, deep: black, type: black, over: black, trim: black}
  in_lines: {1: "{{ lines }}", 2: "{{ lines }}", 3: "{{ lines }}", obstacle: "{{ lines }}"}
  palettes: "{{ in_lines if low_ink else in_color }}"

styles:
  display:
    font: [Fraunces, Vollkorn]
    weight: 600
    axes: {opsz: 48, SOFT: 100}
    align: center
    valign: middle
    leading: 1.05
  capitals:
    font: Source Sans 3
    weight: 600
    case: upper
    tracking: 0.14
    align: center
    valign: middle
    leading: 1
    wrap: none
  aside:
    font: [Fraunces, Vollkorn]
    italic: true
    axes: {opsz: 18, SOFT: 100}
    align: center
    valign: middle
    leading: 1.1
    wrap: none

parts:
  rays:
    - path: M60 60 L120 56 L120 64 Z
      if: not low_ink
      repeat: 24
      box: [50% - 60, 50% - 60, 120, 120]
      rotate: "{{ item * 15 }}"
      fill: "{{ mix(tone.main, tone.trim, 0.16 if tone == palettes[3] else 0.07) }}"
