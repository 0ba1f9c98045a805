# yaml-language-server: $schema=board.schema.json
# The road, from the valley to the pass. rules.yaml says what each kind of square does.
zones:
  - level: 1
    squares: [road, road, road, tailwind, road, road, gravel, road, road, tailwind, road, road]
  - level: 2
    squares: [gravel, road, tailwind, road, road, gravel, road, road, road, tailwind, road, road]
  - level: 3
    squares: [gravel, road, road, tailwind, road, road, gravel, road, road, gravel]
