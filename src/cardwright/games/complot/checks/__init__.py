"""The checks of Complot."""

from cardwright.games.complot.checks import box, powers, wording
from cardwright.rules import unless_waived

CHECKS = (
    box.missing_deck,
    box.misplaced_field,
    box.player_count,
    box.too_few_copies,
    box.unequal_copies,
    box.too_few_accessories,
    powers.action_parameter,
    powers.duplicate_action,
    powers.unknown_character,
    powers.orphan_action,
    powers.unknown_block,
    powers.unblockable_action,
    powers.needs_factions,
    powers.unaffordable_coup,
    wording.figure_mismatch,
)
PREREQUISITES = (
    box.missing_deck,
    box.player_count,
    unless_waived(box.too_few_copies_to_deal),
    unless_waived(powers.action_parameter),
    unless_waived(powers.duplicate_action),
    unless_waived(powers.needs_factions),
)
