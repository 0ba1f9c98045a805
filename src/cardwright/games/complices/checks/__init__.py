"""The checks of a Complices game."""

from cardwright.games.complices.checks import board, decks, effects, named_cards, texts
from cardwright.rules import unless_waived

# The engine plays a card that fails one of these as doing nothing, once the game waives the error.
_CARD_PREREQUISITES = (
    decks.card_level,
    effects.unknown_effect,
    effects.wrong_deck,
    effects.missing_effect,
    effects.missing_parameter,
    effects.missing_lasts,
    effects.effect_list,
)
PREREQUISITES = (decks.known_decks, board.known_board, *map(unless_waived, _CARD_PREREQUISITES))
CHECKS = (
    decks.known_decks,
    board.known_board,
    *_CARD_PREREQUISITES,
    effects.foreign_parameter,
    effects.senseless_parameter,
    effects.crest,
    effects.needless_lasts,
    texts.wrong_figure,
    texts.figure_without_field,
    texts.unmentioned_duration,
    texts.contradicted_effect,
    texts.unmentioned_effect,
    named_cards.missing_named_card,
    named_cards.named_card_effect,
    named_cards.named_card_figure,
    decks.near_duplicate,
    decks.small_level,
    decks.small_prize,
    decks.level_left_out,
    decks.few_timed_challenges,
    decks.level_1_tag,
    decks.intimate_tag,
    board.zone_order,
    board.missing_zone,
    board.no_chance_square,
    board.endless_chain,
    board.obstacle_loop,
)
