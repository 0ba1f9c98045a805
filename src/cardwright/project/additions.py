"""The part of a game that prints alone: a set of its cards, or what an expansion adds to its base."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from cardwright.checks import GAME_CHECKS
from cardwright.checks.policy import Policy
from cardwright.compose.artwork import compose_game
from cardwright.model.caching import Once
from cardwright.model.diagnostics import Report, is_failure
from cardwright.model.frame import Artwork
from cardwright.model.game import Game
from cardwright.model.phrases import PSEUDO, language_key
from cardwright.model.units import Size
from cardwright.project.known_checks import KnownChecks
from cardwright.project.languages import in_language
from cardwright.project.loading import rule_set_of
from cardwright.text.filling import filled


def base_artwork(game: Game, page: Size) -> Artwork | None:
    """The base as it prints in the expansion's language and ink. None if it has no such language."""
    assert game.base
    known = {language_key(each): each for each in (*game.base.languages, PSEUDO)}
    if language_key(game.language) not in known:
        return None
    source = filled(replace(game.base, variant=game.variant), Report())
    base = in_language(source, known[language_key(game.language)], Report())
    return compose_game(base, page, Report()) if base else None


def is_playable(game: Game) -> bool:
    """Whether its cards pass the checks that come before layout, such as those on the size of a deck."""
    rule_set = rule_set_of(game)
    checks = (check for check in (*GAME_CHECKS, *rule_set.checks) if not check.each_language)
    found = (problem for check in checks for problem in check.run(game))
    return not is_failure(Policy(game, KnownChecks(rule_set)).applied(found))


def trimmed(artwork: Artwork, copies: Mapping[str, int], parts: frozenset[str] = frozenset()) -> Artwork:
    """The artwork with only these copies of its cards, by id, and these other parts, by file name."""
    boards = {id: board for id, board in artwork.boards.items() if f"{id}.pdf" in parts}
    unstamped = artwork.unstamped
    return Artwork(
        cards=tuple(
            faces._replace(card=replace(faces.card, copies=copies.get(faces.card.id, 0)))
            for faces in artwork.cards
        ),
        boards=boards,
        rulebook=artwork.rulebook if "rules.pdf" in parts else (),
        pieces={id: piece for id, piece in artwork.pieces.items() if f"{id}.pdf" in parts},
        unstamped=Once(_trimmed_later, unstamped, copies, parts) if unstamped else None,
    )


def _trimmed_later(draw: Callable[[], Artwork], copies: Mapping[str, int], parts: frozenset[str]) -> Artwork:
    return trimmed(draw(), copies, parts)
