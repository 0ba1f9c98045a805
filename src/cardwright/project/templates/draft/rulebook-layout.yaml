# yaml-language-server: $schema=layout.schema.json
# How the rulebook looks.
format: 1
extends: basic-rules
mirror: true
values:
  accent: "{{ 'black' if low_ink else '#3d6b45' }}"
styles:
  paragraph: {size: 12.5}
  heading: {size: 16}
  picture: {height: 40}
  quote: {background: "{{ mix(accent, 'white', 1 if low_ink else 0.9) }}"}
flow: {pages: 1}
