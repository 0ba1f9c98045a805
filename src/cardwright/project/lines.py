"""Lists the lines of cardwright that one game can use, and what they say if its PO file leaves them out."""

from cardwright.model.game import Game
from cardwright.model.lines import Line, TranslatedLine
from cardwright.model.translations import Key, Message
from cardwright.project.languages import inherited_lines, is_english
from cardwright.project.loading import rule_set_of
from cardwright.rules.narrator import Narrator
from cardwright.text.lines import LineSet
from cardwright.text.lines.calibration import CALIBRATION
from cardwright.text.lines.printing import PRINTING
from cardwright.text.lines.site import SITE
from cardwright.translate.lines import line_messages, with_placeholders


def lines_of(game: Game) -> list[Message]:
    return [message for line_set in _line_sets(game) for message in line_messages(line_set)]


def default_lines(game: Game, language: str) -> dict[Key, tuple[str, ...]]:
    """The forms of each line that needs no translating, as it is shipped or a base game has it."""
    line_sets = _line_sets(game)
    found: dict[Key, TranslatedLine] = {}
    for line_set in line_sets:
        if is_english(language):
            english = (each for each in line_set.lines.items() if each[0] not in line_set.names)
            found |= {line_set.key(label, line): _english(line) for label, line in english}
        found |= line_set.shipped(language)
    found |= inherited_lines(game, language)
    return {
        (context, with_placeholders(english)): tuple(map(with_placeholders, line.forms))
        for (context, english), line in found.items()
    }


def _english(line: Line) -> TranslatedLine:
    return TranslatedLine("en", tuple(filter(None, (line.english, line.plural))))


def _line_sets(game: Game) -> list[LineSet]:
    useless = _useless(game)
    line_sets = [
        each._replace(lines={label: line for label, line in each.lines.items() if label not in useless})
        for each in (PRINTING, CALIBRATION, SITE)
    ]
    rule_set = rule_set_of(game)
    if rule_set.engine is None:
        return line_sets
    narrator = rule_set.narrator if isinstance(rule_set.narrator, type) else Narrator
    assert issubclass(narrator, Narrator)
    return [narrator.line_set(game), *line_sets]


def _useless(game: Game) -> set[str]:
    """The labels of the printing and site lines that can never show for this game."""
    parts = {board.id for board in game.boards} | {piece.id for piece in game.pieces}
    boxes = {piece.kind_of_box for piece in game.pieces}
    shown_if = {
        "saved-offset other-offset": False,  # only the terminal and the preview say these
        "join tiled parts": parts,
        "poster": game.boards,
        "expansion out-of-base": game.base,
        "rules": game.rulebook,
        "all-decks": len(game.decks) > 1,
        "leave-out": any(card.tags for card in game.cards),
        "start pause reset time-up": any("duration" in card.fields for card in game.cards),
        **{box: box in boxes for box in ("tuck-box", "lid-box")},
        **{part: part in parts and part not in game.labels for part in ("board", "box", "pieces")},
    }
    return {label for labels, shown in shown_if.items() if not shown for label in labels.split()}
