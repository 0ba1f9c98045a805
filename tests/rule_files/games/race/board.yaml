zones:
  - {level: 1, squares: [neutral, chance, neutral, obstacle, chance, neutral]}
  - {level: 2, squares: [chance, neutral, obstacle, chance, neutral, chance]}
