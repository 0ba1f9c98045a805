# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
title: Complices
language: fr
rules: complices
layout: complices

decks:
  chance:
    cards: [chance-1.yaml, chance-2.yaml, chance-3.yaml, chance-actions.yaml]
  obstacle:
    cards: obstacles.yaml

board:
  file: board.yaml
  layout: complices-board

rulebook:
  file: rules.md
  layout: complices-rules

pieces:
  box: {layout: complices-box}
  pieces: {layout: complices-pieces}

glossary: [Départ, Arrivée, complice, défi, palier, Chance, obstacle]

counted:
  squares: {one: "{{ n }} case", other: "{{ n }} cases"}
  turns: {one: "{{ n }} tour", other: "{{ n }} tours"}

labels:
  tagline: La course où l’on gagne à se rapprocher
  audience: Pour deux adultes consentants
  level: Palier
  level-1: Confidences
  level-2: Frissons
  level-3: Vertiges
  chance: Chance
  obstacle: Obstacle
  start: Départ
  finish: Arrivée
  chance-slot: Cartes Chance
  obstacle-slot: Cartes Obstacles
  neutral-square: Case neutre
  neutral-help: "Rien à piocher : reprenez votre souffle."
  chance-square: Case Chance
  chance-help: Piochez une carte Chance et gardez-la secrète.
  obstacle-square: Case Obstacle
  obstacle-help: Piochez un obstacle et appliquez-le aussitôt.
  rules: Règle du jeu
  blurb: Un dé, deux pions et une soirée devant vous. Amassez des défis, lancez-les au bon moment, et laissez la piste vous mener des confidences aux vertiges.
  pawns: Les pions
  pawns-help: Découpez chaque bande, pliez-la en tente sur les pointillés, puis collez les deux pieds l’un sur l’autre.
  die: Le dé
  die-help: Découpez le contour, marquez tous les plis, puis collez les languettes à l’intérieur en finissant par la face du 1.
  # The names of the tags on the web site.
  tag-answer: Riposte
  tag-blindfold: Yeux bandés
  tag-caress: Caresses
  tag-creative: Création
  tag-dance: Danse
  tag-food: Gourmandise
  tag-forfeit: Gage
  tag-game: Petit jeu
  tag-gaze: Regard
  tag-hand: Cartes en main
  tag-intimate: Intime
  tag-kiss: Baisers
  tag-lasting: Effet durable
  tag-massage: Massage
  tag-memory: Souvenirs
  tag-movement: Déplacement
  tag-music: Musique
  tag-open: À votre idée
  tag-relief: Répit
  tag-replay: Relance
  tag-role-play: Jeu de rôle
  tag-talk: Conversation
  tag-touch: Contact
  tag-undress: Déshabillage
  tag-voice: Voix
  tag-water: Eau
