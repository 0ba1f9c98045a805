"""Chooses the designer's own fields that a starting layout lists on each card, such as Wood 2 and HP 5."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from math import ceil
from typing import Any

from cardwright.model.folding import plain_words
from cardwright.model.game import Card, Deck, Game
from cardwright.model.layout import Layout
from cardwright.model.paths import is_picture
from cardwright.model.phrases import Phrase, Run
from cardwright.model.second_faces import BACK, second_face
from cardwright.model.units import MM, Size
from cardwright.text import values
from cardwright.text.expressions import PLACEHOLDER
from cardwright.text.language import NO_BREAK_SPACE
from cardwright.text.layout_names import fields_used

_MOST_FIELDS = 12
_MOST_IN_A_ROW = 4
_LONGEST_WORDS = 200
# A row of figures takes the room of so many letters. On a card with more in all, they run on as a line.
_LETTERS_A_ROW, _LETTERS_A_LINE = 90, 65
_CROWDED, _CROWDED_FOR_ONE_ROW = 270, 420
# The room that a starting layout takes for figures, with their names at the smallest size.
_LETTER_WIDTH, _BETWEEN_NAMES, _SIDE_MARGINS = 0.9 * MM, 2 * MM, 14.6 * MM
_ROW_HEIGHT, _ABOVE_AND_BELOW = 9 * MM, 36 * MM

_WORD = re.compile(r"[A-Z]+(?![^\W\d_A-Z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_FIGURE = re.compile(r"[-+−×x$€£]?\d{1,4}([.,]\d\d?)?[+%*]?|\d{0,2}d\d\d?([-+]\d)?|\d\d?[-–/]\d\d?|[-–*?X]")
_NOT_WORDS = re.compile(r"://|^#[0-9a-fA-F]{3,8}$|^\S+\.\w{2,4}$|^\d{4}-\d\d|^[-\d.,]+$|^(?i:true|false)$")
# A field with one of these words in its name is for the designer, not for the players.
_BOOKKEEPING = frozenset(
    "id ids uid uuid guid key slug code ref index idx number num no nr numero position pos order sort row "  # noqa: SIM905
    "column page sheet set pack cycle edition expansion version revision rev year date created updated "
    "status note notes comment comments commentaire todo artist illustrator author designer credit credits "
    "copyright license url file filename path img image icon font layout template width height scale "
    "offset rotation x y copies qty quantity count limit total avg average ratio adj adjustment "
    "balance rating rarity each allow deck group rank suit stripped "
    "remarque remarques commentaires artiste illustrateur illustratrice auteur extension rarete statut "
    "fichier nummer notiz notizen kommentar anmerkung bemerkung kunstler autor erweiterung seltenheit datei "
    "nota notas comentario comentarios artista ilustrador rareza archivo codigo".split()
)
_NEVER_FIGURES = ("icon", "image", "color", "type", "text", "title", "flavor", "flavour", "back")
# Rules refer to these words, so they are listed even beside a text.
_RULE_WORDS = frozenset(
    "traits tags subtype subtypes subname subtitle faction slot "  # noqa: SIM905
    "soustype soustitre fraktion merkmale untertyp untertitel faccion rasgos subtipo subtitulo".split()
)
# A database gives such a word as `faction_code`, as `faction_name`, or as both.
_DATABASE_ENDING = re.compile(r"(?<=\w)[ _]?(code|name)$", re.IGNORECASE)
_SHORT_ITEMS = re.compile(r"([^\s,]{1,6}, ?){2,11}[^\s,]{1,6}")  # such as the sides of a die


def named_fields(layout: Layout) -> list[str] | None:
    """Those in the layout's `listed_fields`, if it is a list."""
    named = layout.values["listed_fields"].value if "listed_fields" in layout.values else None
    return [str(name) for name in named] if isinstance(named, list | tuple) else None


def listed_fields(deck: Deck, game: Game) -> dict[str, str]:
    """Each field that the deck's cards list, with its heading."""
    layout, named = deck.layout, named_fields(deck.layout)
    # In a game folder, the designer has had the chance to say what prints.
    is_wanted = "listed_fields" in layout.values or not game.origin.parts
    if not is_wanted or "figure_rows" not in (used := fields_used(layout)):
        return {}
    faces = [*deck.cards, *filter(None, map(second_face, deck.cards))]
    holders: dict[str, list[Card]] = defaultdict(list)
    for face in faces:
        if named or "title" in face.fields or "text" in face.fields:
            for name in face.fields:
                holders[name].append(face)
    if named is None:
        wordings = {text.wording for face in faces for text in face.texts.values() if "{{" in text.wording}
        quoted = re.findall(r"\w+", " ".join(PLACEHOLDER.findall(" ".join(wordings))))
        taken = {"title", "text", *used, *layout.fields, *quoted}
        lacking = sorted((used & deck.known_fields | {"copies"}).difference(holders))
        free = (name for name in holders if name not in taken and not name.startswith(BACK))
        free = (name for name in free if not _is_misspelt(name, holders[name][0].fields[name], lacking))
        has_text = any(card.fields.get("text") for card in deck.cards)
        named = [name for name in free if _is_for_players(name, holders[name], words_too=not has_text)]
        named = list({_folded(_heading(name, holders[name][0])) or name: name for name in named}.values())
        named = _commonest(named, holders)
        named.sort(key=lambda name: holders[name][0].origin.key_at(name).cell.column)
    return {name: _heading(name, holders[name][0]) for name in named if name in holders}


def lists_of(
    card: Card, scope: Mapping[str, Any], headings: Mapping[str, str], game: Game, size: Size
) -> dict[str, Any]:
    """What a layout draws of one card's listed fields, and for how many letters that counts."""
    figures: list[dict[str, Any]] = []
    words: list[dict[str, Any]] = []
    letters = 0
    for name, heading in headings.items():
        if written := _written(scope.get(name)):
            value = written if isinstance(scope[name], Mapping) else scope[name]
            entry = {"name": game.labels.get(name, heading), "value": value}
            if len(written) < 3 or _FIGURE.fullmatch(written):
                figures.append(entry)
            else:
                words.append(entry)
                letters += max(len(heading) + len(written) + 15, _LETTERS_A_LINE)
    length = ceil(len(figures) / ceil(len(figures) / _room_in_a_row(figures, size))) if figures else 1
    rows = [figures[at : at + length] for at in range(0, len(figures), length)]
    of_texts = sum(len(_written(scope.get(name))) for name in ("text", "flavor", "flavour"))
    line = None
    most = _CROWDED if len(rows) > 1 else _CROWDED_FOR_ONE_ROW
    is_too_tall = len(rows) * _ROW_HEIGHT > size.height - _ABOVE_AND_BELOW
    if rows and (is_too_tall or of_texts + letters + _LETTERS_A_ROW * len(rows) > most):
        line, rows = _as_line(figures, card, game), []
    letters += _LETTERS_A_ROW * len(rows) + (len(line.wording) + 15 if line else 0)
    return {
        "figure_rows": rows or None,
        "figure_line": line,
        "worded_fields": words or None,
        "listed_letters": letters,
    }


def _room_in_a_row(figures: Sequence[Mapping[str, Any]], size: Size) -> int:
    """For how many figures, if each is as wide as the longest word of their names."""
    words = (word for figure in figures for word in values.as_string(figure["name"]).split())
    width = max(map(len, words), default=0) * _LETTER_WIDTH + _BETWEEN_NAMES
    return max(1, min(_MOST_IN_A_ROW, int((size.width - _SIDE_MARGINS) / width)))


def _as_line(figures: Sequence[Mapping[str, Any]], card: Card, game: Game) -> Phrase:
    runs: list[Run] = []
    for figure in figures:
        name = values.as_string(figure["name"]).replace(" ", NO_BREAK_SPACE)
        runs += (
            Run(f"{NO_BREAK_SPACE}· "),
            Run(f"{name}{NO_BREAK_SPACE}"),
            Run(_written(figure["value"]), bold=True),
        )
    return Phrase("".join(run.text for run in runs[1:]), card.origin.span, game.language, tuple(runs[1:]))


def _is_misspelt(name: str, value: Any, lacking: Sequence[str]) -> bool:
    """A misspelt `cost` stays unused, so that it is reported. But `Iron: 2` is no slip for `icon`."""
    if _FIGURE.fullmatch(_written(value)):
        lacking = [other for other in lacking if other not in _NEVER_FIGURES]
    return not isinstance(value, Mapping) and bool(get_close_matches(name.casefold(), lacking, cutoff=0.75))


def _commonest(names: Sequence[str], holders: Mapping[str, Sequence[Card]]) -> list[str]:
    """As many of the fields as leave no card with too long a list."""
    kept, lengths = set(), Counter[int]()
    for name in sorted(names, key=lambda name: -len(holders[name])):
        if all(lengths[id(card)] < _MOST_FIELDS for card in holders[name]):
            kept.add(name)
            lengths.update(map(id, holders[name]))
    return [name for name in names if name in kept]


def _is_for_players(name: str, cards: Sequence[Card], *, words_too: bool) -> bool:
    heading = _heading(name, cards[0])
    if _BOOKKEEPING.intersection(map(_folded, _WORD.findall(heading))):
        return False
    written = [text for card in cards if (text := _written(card.fields[name]))]
    if not written or _is_serial(heading, written):
        return False
    figures = [text for text in written if _FIGURE.fullmatch(text)]
    if len(figures) * 4 >= len(written) * 3:
        return any(map(str.isdigit, "".join(figures)))
    if all(map(_SHORT_ITEMS.fullmatch, written)) and any(map(str.isdigit, "".join(written))):
        return True
    if _RULE_WORDS & {name, _folded(heading)} or all(
        isinstance(card.fields[name], Mapping) for card in cards
    ):
        words_too = name != "tags" or any(text[0].isupper() for text in written)  # `rare` only sorts cards
    return words_too and not any(
        len(text) > _LONGEST_WORDS or is_picture(text) or _NOT_WORDS.search(text) for text in written
    )


def _is_serial(heading: str, written: Sequence[str]) -> bool:
    """1, 2, 3 may well be three cards' strengths, but a long count is the number of the row.

    So are large figures under a name such as `cardid`.
    """
    numbers = [int(text) for text in written if text.isdecimal() and len(text) < 10]
    if len(heading) > 4 and heading.lower().endswith("id") and min(numbers, default=0) >= 100:
        return True
    return len(numbers) > 20 and numbers == list(range(numbers[0], numbers[0] + len(written)))


def _written(value: Any) -> str:
    """Empty for what has no short form, such as a list of lists."""
    if isinstance(value, Mapping):
        parts = {key: str(part) for key, part in value.items() if part is not False}
        if not all(part == "True" or _FIGURE.fullmatch(part) for part in parts.values()):
            return ""
        return ", ".join(key if part == "True" else f"{key} {part}" for key, part in parts.items())
    if isinstance(value, list | tuple):
        is_flat = all(isinstance(part, str | int) and not isinstance(part, bool) for part in value)
        return ", ".join(map(str, value)) if is_flat else ""
    return "" if isinstance(value, bool) else values.as_string(value).strip()


def _heading(name: str, card: Card) -> str:
    heading = card.origin.key_at(name).cell.heading
    if heading and not heading.lower().startswith("back"):
        heading = heading.replace("_", " ")
        heading = heading if card.origin.span.cell.row else heading[0].upper() + heading[1:]
    else:
        heading = name.upper() if len(name) < 3 else " ".join(_WORD.findall(name)).capitalize() or name
    bare = _DATABASE_ENDING.sub("", heading)
    return bare if _folded(bare) in _RULE_WORDS else heading


def _folded(words: str) -> str:
    return "".join(plain_words(words))
