- id: card
  title: "{{ rank }} of {{ suit }}"
  each: {suit: [oaks, bells, reeds], rank: [1, 2, 3, 4, 5, 6, 7, 8]}
