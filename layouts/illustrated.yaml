# yaml-language-server: $schema=../schemas/layout.schema.json
# Art with text: a picture that runs to the edges, a banner for the title, and a panel for the words.
format: 1
extends: basic

values:
  # Where the picture ends, in per cent of the card's height.
  horizon: "{{ [80, 58, 54, 48, 40, 24][bulk] }}"
  gold: "{{ deep if low_ink or not is_dark(tint) else '#e3c47c' }}"
  dusk: "{{ 'white' if low_ink else mix(tint, 'black', 0.25) if is_dark(tint) else tint }}"

parts:
  banner:
    - path: M0 0 H6 V6.6 H0 L2 3.3 Z
      repeat: 2
      box: ["{{ '100% - 1.6' if item else -4.4 }}", 1.3, 6, 6.6]
      flip: "{{ 'horizontal' if item else 'none' }}"
      fill: "{{ 'white' if low_ink else mix(tint, 'black', 0.45) }}"
      stroke: "{{ gold }}"
      stroke-width: 0.2
    - {shape: rect, radius: 0.8, fill: "{{ ground }}", stroke: "{{ gold }}", stroke-width: 0.35}
    - {text: "{{ title }}", style: title, box: [2, 0.5, 100% - 4, 100% - 1], size: 13, color: "{{ over }}"}

front:
  - {shape: rect, fill: "{{ dusk }}"}
  - box: [0, 0, 100%, "{{ horizon }}%"]
    clip: true
    group:
      - {shape: rect, if: not low_ink, fill: {colors: ["{{ mix(tint, 'white', 0.2) }}", "{{ tint }}"], radial: true}}
      - {use: rays, if: not (image or has_icon or low_ink)}
      - {use: emblem, if: has_icon and not image, box: [50% - 14, "{{ '50% - 15' if bulk < 5 else 3 }}", 28, "{{ 28 if bulk < 5 else 13 }}"]}
      - {image: "{{ image }}", fit: cover, focus-x: "{{ image_x }}", focus-y: "{{ image_y }}", zoom: "{{ image_zoom }}", opacity: "{{ 0.3 if low_ink else 1 }}"}
  - {shape: line, box: [0, "{{ horizon }}%", 100%, 0], stroke: "{{ gold }}", stroke-width: 0.35}

  - if: bulk
    box: [4, "{{ horizon }}% + {{ 0 if title else 2.5 }}", 100% - 8, "{{ 100 - horizon }}% - {{ foot + (3 if title else 5.5) }}"]
    group:
      - {shape: rect, radius: 1.6, fill: "{{ paper }}", stroke: "{{ gold }}", stroke-width: 0.3}
      - {use: words, box: [2, "{{ 5.3 if title else 1.2 }}", 100% - 4, "100% - {{ 6.5 if title else 2.4 }}"]}
  - {use: banner, if: title, box: [7.5, "{{ horizon }}% - 4.8", 100% - 15, 9.2]}

  - {use: cost, if: cost_width, box: [4, 4, "{{ cost_width + 1 }}", 9.4]}
  - if: icon and (image or not has_icon)
    box: [100% - 13.4, 4, 9.4, 9.4]
    group:
      - {shape: circle, if: has_icon, fill: "{{ ground }}", stroke: "{{ gold }}", stroke-width: 0.35}
      - {icon: "{{ icon }}", optional: true, box: [2, 2, 5.4, 5.4], color: "{{ over }}"}
  - {use: foot, box: [5, 100% - 8.9, 100% - 10, 5.6]}
  - {use: extra}
