"""The functions that layouts have for colours, and the automatic colour of a word."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any
from zlib import crc32

from cardwright.compose.colors import blended, luminance, parse_color
from cardwright.model.diagnostics import Diagnostic, InputError, Severity, Topic, documented
from cardwright.model.frame import Color
from cardwright.model.game import Deck
from cardwright.text import values
from cardwright.text.layout_names import names_behind, names_in

CLOSE_COLORS = documented(
    "close-colors",
    Severity.NOTE,
    Topic.PRINTING,
    """Two types, suits or back labels in one deck have automatic colours that look alike.

    An automatic colour depends on its word alone, so that a new card never recolours a printed one.
    Two words can therefore meet. Give the cards of one of them a `color`, or a `back_color`.
    """,
)

_WITHOUT_VALUE = "#27496d"
# In order of hue. All are dark enough for white text, and any two can be told apart. Words that games use
# together are placed by hand, so that they differ widely. Any change here recolours users' cards.
_USUAL_WORDS = {
    "#a8323e": "action fire feu feuer fuego red dare sorcery hard warrior tool crew military role worker",
    "#661418": "monster monstre monstruo enemy ennemi gegner enemigo villain mission customer minion rune"
    " weather",
    "#c24e1c": "attack attaque angriff ataque weapon arme waffe arma quest quête challenge défi unit asset"
    " distance objective",
    "#4a2c14": "building bâtiment gebäude edificio structure brown wild effect object safety",
    "#96690f": "item objet gegenstand objeto gold yellow light medium goal duration money science trick",
    "#77503c": "earth terre erde tierra land equipment équipement ausrüstung technology encounter motive"
    " relic",
    "#5c6414": "resource ressource rohstoff recurso scheme treachery energy movement rent",
    "#3f8228": "nature green bonus easy victory beast wonder gear number room",
    "#16481c": "location place lieu ort lugar terrain agenda food obstacle sabotage trainer",
    "#1f6b4c": "creature créature kreatur criatura answer réponse antwort respuesta animal hardware person"
    " scroll",
    "#13838c": "ally allié verbündeter aliado air skill ice base guild planeswalker secret",
    "#2f6fc4": "defense defence défense verteidigung defensa water eau wasser agua blue truth instant"
    " attachment habitat operation ship",
    "#22389a": "character personnage charakter personaje hero héros held héroe question frage pregunta"
    " blessing hazard planet stadium",
    "#171c4c": "rule règle regel regla dark black boss champion heal plant song",
    "#7a62bd": "reaction réaction reaktion reacción upgrade enchantment potion civic investigator power"
    " support",
    "#56308f": "spell sort zauber hechizo magic magie magia purple class identity property status",
    "#4f1244": "curse malédiction fluch maldición trap piège falle trampa clue keeper program supporter",
    "#8c2f78": "event événement évènement ereignis evento commerce ingredient race suspect",
    "#c04a7c": "treasure trésor schatz tesoro pink special companion leader recipe thing",
    "#666b78": "artifact artefact artefakt armor armour neutral grey gray contract loot remedy tactic",
}
_COLORS = tuple(_USUAL_WORDS)
_PLACES = {word: place for place, words in enumerate(_USUAL_WORDS.values()) for word in words.split()}
# Values that count up, such as `Age 1`, `Age II` or `Deck C`, go round the colours in long steps.
_NUMBERED = re.compile(r"(.*?) ?(\d{1,6}|\b[a-h]|\b(?:i{1,3}|iv|vi{0,3}|ix|x))")
_NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_STEP = 7
_LONGEST_WORD = 200
_COLOR_FIELDS = {"back": "back_color"}


def _color_of(value: Any) -> Color:
    return parse_color(values.as_string(value)) or Color(1, 1, 1, 0)


def _share(value: Any) -> Any:
    return min(max(values.number(value), 0), 1)


def _mix(first: Any, second: Any, share: Any = 0.5) -> str:
    weight = _share(share)
    return blended(_color_of(first), _color_of(second), weight).hex


def _fade(value: Any, opacity: Any) -> str:
    return _color_of(value)._replace(alpha=_share(opacity)).hex


def _is_color(value: Any) -> bool:
    try:
        return parse_color(values.as_string(value)) is not None
    except InputError:
        return False


def _is_dark(value: Any) -> bool:
    """Whether white text reads better on it than dark text, by its sRGB luminance."""
    return luminance(_color_of(value)) < 0.3


COLOR_FUNCTIONS = {
    "mix": values.Function(_mix),
    "is_color": values.Function(_is_color),
    "fade": values.Function(_fade),
    "is_dark": values.Function(_is_dark),
}


class Palette:
    """Gives words their automatic colours, and remembers the words, to tell which share a colour."""

    def __init__(self) -> None:
        self._asked: dict[str, dict[str, str]] = {}

    def color_for(self, field: Any, value: Any) -> str:
        written = values.as_string(value)
        if not (word := _folded(written)):
            return _WITHOUT_VALUE
        self._asked.setdefault(values.as_string(field), {}).setdefault(word, written)
        return _color_of_word(word)

    def add(self, later: "Palette") -> None:
        """Remembers the words of later cards too."""
        for field, asked in later._asked.items():
            for word, written in asked.items():
                self._asked.setdefault(field, {}).setdefault(word, written)

    def clashes(self, deck: Deck) -> Iterator[Diagnostic]:
        """Once the deck is drawn: a note for each value that has the colour of an earlier one."""
        for field, asked in self._asked.items():
            owners = {_color_of_word(word): word for word in reversed(asked)}
            later = [word for word in asked if owners[_color_of_word(word)] != word]
            if not later or not _is_printed(field, deck):
                continue
            free = (color for _ in later for color in _COLORS[::2] + _COLORS[1::2] if color not in owners)
            cards = {_folded(str(card.fields.get(field, ""))): card for card in reversed(deck.cards)}
            for word in later:
                first, card = asked[owners[_color_of_word(word)]], cards.get(word)
                yield Diagnostic(
                    CLOSE_COLORS,
                    Severity.NOTE,
                    card.origin.at(field) if card else deck.span,
                    f"the automatic colours of `{first}` and `{asked[word]}` are too close to tell apart",
                    f"give the cards whose `{field}` is `{asked[word]}` a"
                    f' `{_COLOR_FIELDS.get(field, "color")}`, such as `"{next(free, "#b8860b")}"`',
                    card.base_id if card else None,
                )


def _folded(written: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", written[:_LONGEST_WORD]).casefold().split())


def _color_of_word(word: str) -> str:
    count = 0
    if numbered := _NUMBERED.fullmatch(word):
        word, mark = numbered.groups()
        count = (
            int(mark) if mark.isdecimal() else _NUMERALS.index(mark) + 1 if mark in _NUMERALS else ord(mark)
        )
    place = _PLACES.get(word, _PLACES.get(word.removesuffix("s"), crc32(word.encode(errors="replace"))))
    return _COLORS[(place + count * _STEP) % len(_COLORS)]


def _is_printed(field: str, deck: Deck) -> bool:
    """Not so if a layout inherits the value that holds the colour, and draws nothing with it."""
    layout = deck.layout
    holders = {
        name for name, setting in layout.values.items() if {"color_for", field} <= names_in(setting.value)
    }
    return not holders or not holders.isdisjoint(names_behind(layout, layout.front + layout.back))
