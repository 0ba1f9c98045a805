# yaml-language-server: $$schema=schemas/layout.schema.json
# How the cards look. What you write here goes over the layout that this one extends.
format: 1
extends: $layout
# Left and right swap in Arabic, Hebrew and other languages that read from the right.
mirror: true

# size: tarot
# styles:
#   title: {font: Fraunces, size: 15}
