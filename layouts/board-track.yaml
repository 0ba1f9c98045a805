# yaml-language-server: $schema=../schemas/layout.schema.json
# A winding track, a loop or a spiral, with labelled squares and shortcuts.
format: 1
extends: board-theme

track: {width: 216, step: 30, row-gap: 38}

values:
  swatch: circle
  surround: 15
  tints: ["#2f4a63", "#3f7f7a", "#b8863b", "#9c4a5a"]
  forward: "{{ ink if low_ink else '#2e7d3b' }}"
  backward: "{{ ink if low_ink else '#b3261e' }}"
  title_above: "{{ board.kind != 'loop' or board.shortcuts or board.height < 90 }}"

parts:
  # One square, as `square`.
  square:
    - {shape: circle, fill: "{{ mix(square.color, paper, soften) if square.color else paper }}", stroke: "{{ ink if low_ink else paper }}", stroke-width: "{{ 0.3 if low_ink else 0.8 }}"}
    - repeat: "['white' if square.color and is_dark(mix(square.color, paper, soften)) else ink]"
      as: color
      group:
        - {text: "{{ square.number }}", style: label, color: "{{ color }}", size: "{{ 9 if square.icon or square.label else 17 }}", box: ["{{ '30%' if square.icon or square.label else '15%' }}", "{{ '6%' if square.icon or square.label else '25%' }}", "{{ '40%' if square.icon or square.label else '70%' }}", "{{ '17%' if square.icon or square.label else '50%' }}"]}
        - {icon: "{{ square.icon }}", color: "{{ color }}", box: ["{{ '33%' if square.label else '27%' }}", "{{ '25%' if square.label else '29%' }}", "{{ '34%' if square.label else '46%' }}", "{{ '34%' if square.label else '46%' }}"]}
        - {text: "{{ square.label }}", style: label, color: "{{ color }}", size: "{{ 7.5 if square.icon else 9.5 }}", box: ["{{ '16%' if square.icon else '9%' }}", "{{ '60%' if square.icon else '27%' }}", "{{ '68%' if square.icon else '82%' }}", "{{ '23%' if square.icon else '48%' }}"]}
    - text: ":arrow-right: {{ square.to }}"
      if: square.to is number
      style: label
      wrap: none
      size: 8.5
      box: [15%, 85%, 70%, 4.6]
      color: white
      background: "{{ forward if square.to > square.number else backward }}"
      padding: 1.4
      radius: 50%
  # The start or the finish, as `square`.
  end:
    - {shape: circle, box: [-8%, -8%, 116%, 116%], fill: "{{ 'white' if low_ink else square.color or ink }}", stroke: "{{ ink if low_ink else accent }}", stroke-width: 0.9}
    - repeat: "['white' if not low_ink and is_dark(square.color or ink) else ink]"
      as: color
      group:
        - {icon: "{{ square.icon or ('flag' if square.number else 'arrow-right') }}", color: "{{ color }}", rotate: "{{ 0 if square.icon or square.number else square.angle }}", mirror: flip, box: ["{{ '29%' if square.label else '24%' }}", "{{ '14%' if square.label else '24%' }}", "{{ '42%' if square.label else '52%' }}", "{{ '42%' if square.label else '52%' }}"]}
        - {text: "{{ square.label }}", style: label, color: "{{ color }}", size: 9.5, box: [10%, 59%, 80%, 27%]}
  play:
    - {text: "{{ board.title }}", if: not title_above, style: title, size: 48, box: [24, 24, 100% - 48, 100% - 48]}
    - {path: "{{ track.path }}", if: not low_ink, stroke: "{{ ink }}", stroke-width: "{{ track.start.width * 1.2 + 1 }}"}
    - repeat: track.zones | length
      as: n
      path: "{{ track.zones[n].path }}"
      stroke: "{{ ink if low_ink else track.zones[n].color or tints[((track.zones[n].level or n + 1) - 1) % (tints | length)] }}"
      stroke-width: "{{ 0.4 + ((track.zones[n].level or n + 1) - 1) % 4 * 1.2 if low_ink else track.start.width * 1.2 }}"
    - {icon: chevron-right, if: not low_ink, repeat: track.links, box: ["{{ item.x - 2 }}", "{{ item.y - 2 }}", 4, 4], rotate: "{{ item.angle }}", mirror: flip, color: "{{ paper }}"}
    - repeat: track.shortcuts
      group:
        - {path: "{{ item.path }}", stroke: "{{ paper }}", stroke-width: 3.6}
        - {path: "{{ item.path }}", stroke: "{{ forward if item.to > item.from else backward }}", stroke-width: "{{ 0.9 if low_ink else 2 }}", dash: ["{{ solid if item.to > item.from else 2.6 }}", 1.2]}
    - use: square
      repeat: track.squares
      as: square
      box: ["{{ square.x - square.width / 2 }}", "{{ square.y - square.width / 2 }}", "{{ square.width }}", "{{ square.width }}"]
    - use: end
      repeat: "[track.start] if board.kind == 'loop' else [track.start, track.finish]"
      as: square
      box: ["{{ square.x - square.width / 2 }}", "{{ square.y - square.width / 2 }}", "{{ square.width }}", "{{ square.width }}"]
    - {path: "{{ item.arrow }}", repeat: track.shortcuts, stroke: "{{ paper }}", stroke-width: 0.5, cap: round, fill: "{{ forward if item.to > item.from else backward }}"}
