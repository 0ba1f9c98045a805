# yaml-language-server: $schema=layout.schema.json
# How the cards look: the suit's symbols in the sky, over a farm with a weathervane.
format: 1
extends: playing-card
mirror: true

values:
  tints: {Sun: "#c2570c", Rain: "#1f5fa8", Snow: "#6a4a9c", Wind: "#22775a"}
  tint: "{{ tints[suit] | default('#22364f') }}"

styles:
  index: {size: 25, weight: 700}

parts:
  # It takes its colours from `land`, which the element that uses it names.
  farm:
    - {path: M0 68Q14 59 32 66T63.5 63V88.9H0Z, fill: "{{ mix(land, 'white', 0.62) }}"}
    - {path: M0 72Q20 75 36 70T63.5 69V88.9H0Z, fill: "{{ mix(land, 'white', 0.32) }}"}
    - {path: M50 70V63.5h-1l5-4.5 5 4.5h-1V70ZM7 73v-3a2.6 3.6 0 1 1 .6 0v3ZM12.5 74v-2.5a2 2.8 0 1 1 .6 0V74Z, fill: "{{ land }}"}
    - {path: M54 59.5V53M51.5 55h5l-1.2-1m1.2 1-1.2 1M51.5 55l-.8-.9m.8.9-.8.9, stroke: "{{ land }}", stroke-width: 0.4, cap: round}
    - {path: M53 64h2v2.4h-2Z, fill: "#fff3c4"}
    - {path: M0 75Q16 71 34 74T63.5 72V88.9H0Z, fill: "{{ land }}"}

front:
  - if: not low_ink
    group:
      - {shape: rect, fill: {colors: ["#fffdf7", "{{ mix(tint, 'white', 0.8) }}"], stops: [15%, 75%]}}
      - if: effect.rainbow
        clip: true
        group:
          - {shape: circle, repeat: 4, box: ["{{ 4 + 2.2 * item }}", "{{ 30 + 2.2 * item }}", "{{ 55.5 - 4.4 * item }}", "{{ 55.5 - 4.4 * item }}"], stroke: "{{ ['#f2a09a', '#f8d98a', '#a9d8b0', '#a5c3ec'][item] }}", stroke-width: 2.2}
      - if: effect.thunder
        mirror: false
        group:
          - {shape: rect, fill: {colors: ["#3a405000", "#3a405070"], stops: [10%, 75%]}}
          - {path: M9 36h6l-3.5 9H16L6.5 62l2.5-13H5Z, fill: "#ffe07a"}
      - {use: farm, repeat: "[tint]", as: land, mirror: false}
  - {use: corner, repeat: "[0, 49]", box: ["{{ item }}", 0, 14.5, 20]}
  - {use: pip, if: rank == 1, box: [50% - 14, 20, 28, 28]}
  - box: [23, 15, 100% - 46, 36]
    group:
      - {use: pip, repeat: "patterns[rank] | default([])", box: ["{{ item[0] * 100 }}% - 5", "{{ item[1] * 100 }}% - 5", 10, 10]}
  - {text: "{{ text }}", style: body, box: [7, 75.5, 100% - 14, 10], size: 10.5, leading: 1.1, color: "{{ over }}"}
  - {text: "{{ title }}", if: not text, style: title, box: [7, 76, 100% - 14, 8], color: "{{ over }}"}

back:
  - {shape: rect, fill: "#22364f"}
  - {shape: rect, box: [4, 4, 100% - 8, 100% - 8], radius: 2, stroke: "#e3c47c", stroke-width: 0.3}
  - box: [50% - 24, 50% - 24, 48, 48]
    mirror: false
    group:
      - {shape: circle, stroke: "#e3c47c", stroke-width: 0.3}
      - {path: M24 13l2.5 8.5L24 24l-2.5-2.5Z, repeat: 8, rotate: "{{ item * 45 }}", fill: "{{ '#e3c47c' if item is even else '#6f87a5' }}"}
      - {group: [{icon: "{{ ['sun', 'rain', 'snow', 'wind'][item] }}", box: [50% - 4, 3, 8, 8], color: "#fff3d6"}], repeat: 4, rotate: "{{ item * 90 }}"}
  - {group: [{text: "{{ game.title }}", style: title, box: [7, 8, 100% - 14, 9], size: 17, color: "#fff3d6"}], repeat: 2, rotate: "{{ item * 180 }}"}
