# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
title: Complot
language: fr
rules: complot
layout: complot-character

options:
  players: 4
  max-players: 8
  inquisitor: false
  factions: false
  starting-coins: 2
  forced-coup: 11
  two-players: false

decks:
  characters:
    cards: characters.yaml
  factions:
    cards: factions.yaml
    layout: complot-faction
  reserve:
    cards: reserve.yaml
    layout: complot-reserve
  aids:
    cards: aids.yaml
    layout: complot-aid
  coins:
    cards: coins.yaml
    layout: complot-coin
  actions:
    cards: actions.yaml
    layout: complot-action

rulebook:
  file: rules.md
  layout: complot-rules

pieces:
  box: {layout: complot-box}

glossary: [pièce, faction, caisse, pioche]

counted:
  coins: {one: "{{ n }} pièce", other: "{{ n }} pièces"}
  n_cards: {one: "{{ n }} carte", other: "{{ n }} cartes"}

labels:
  tagline: Tout le monde ment. Qui osera le dire ?
  audience: "De 3 à {{ options['max-players'] }} joueurs"
  blurb: >-
    Deux cartes cachées, quelques pièces et beaucoup d’aplomb : prétendez être qui vous voulez,
    démasquez les autres et restez seul à la cour.
  unofficial: Édition non officielle
  rules: Règle du jeu
  action: Action
  character: Personnage
  blocks: Contre
  blocked-by: Contré par
  variants: Variantes
  variants-help: À jouer séparément ou ensemble.
  forced-coup: "Dès {{ coins(options['forced-coup']) }}, l’assassinat est obligatoire."
  challenge: "Toute annonce peut être mise en doute : qui a tort perd une carte."
  # The names of the decks on the web site.
  deck-characters: Personnages
  deck-factions: Factions
  deck-reserve: Caisse
  deck-aids: Aides de jeu
  deck-coins: Pièces
  deck-actions: Actions
