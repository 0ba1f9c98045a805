"""Checks for any game. Each has a kebab-case id, and a docstring that is its manual entry."""

from cardwright.checks import balance, cards, deck_rules, figures, pictures, printing

GAME_CHECKS = (
    cards.duplicate_id,
    cards.empty_deck,
    cards.stray_markup,
    cards.unknown_symbol,
    cards.misspelt_field,
    cards.unused_field,
    figures.wrong_figure,
    figures.doubtful_figure,
    deck_rules.deck_total,
    deck_rules.deck_count,
    deck_rules.repeated_value,
    deck_rules.broken_reference,
    deck_rules.unmet_condition,
    balance.bad_balance,
)
# Those of the GAME_CHECKS that read every word of every card, and so take the longest.
TEXT_CHECKS = (cards.stray_markup, cards.unknown_symbol, figures.wrong_figure, figures.doubtful_figure)
FRAME_CHECKS = (printing.text_overflow, printing.missing_glyph, pictures.blurry_picture)
