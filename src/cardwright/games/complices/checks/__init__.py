"""The checks of a Complices game."""

from cardwright.games.complices.checks import (
    chains,
    effects,
    levels,
    meaning,
    named,
    numbers,
    structure,
    twins,
    zones,
)
from cardwright.rules import unless_waived

# The engine plays a card that fails one of these as doing nothing, once the game waives the error.
_CARD_PREREQUISITES = (
    structure.card_level,
    effects.unknown_effect,
    effects.wrong_deck,
    effects.missing_effect,
    effects.missing_parameter,
    effects.missing_lasts,
)
PREREQUISITES = (structure.decks, structure.board, *map(unless_waived, _CARD_PREREQUISITES))
CHECKS = (
    structure.decks,
    structure.board,
    *_CARD_PREREQUISITES,
    effects.foreign_parameter,
    effects.senseless_parameter,
    effects.crest,
    effects.needless_lasts,
    numbers.wrong_figure,
    numbers.figure_without_field,
    numbers.unmentioned_duration,
    meaning.contradicted_effect,
    meaning.unmentioned_effect,
    named.missing_named_card,
    named.named_card_effect,
    named.named_card_figure,
    twins.near_duplicate,
    levels.small_level,
    levels.small_prize,
    levels.level_left_out,
    levels.few_timed_challenges,
    levels.level_1_tag,
    levels.intimate_tag,
    zones.zone_order,
    zones.missing_zone,
    zones.no_chance_square,
    chains.endless_chain,
    chains.obstacle_loop,
)
