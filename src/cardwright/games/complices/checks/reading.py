"""Reads what a card's text says of squares, turns and effects, by the words of each language.

The words are regular expressions, matched against lower-case text with plain spaces and apostrophes.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardwright.games.complices.effects import written_effects
from cardwright.rules import TIME, Card, Figure, Game, Quantity, QuantityReader, words_for

_NOTHING = "(?!)"
SQUARES, TURNS, _ROLLS = "squares", "turns", "rolls"

_CLAUSE = re.compile(r"[^.,;:!?…]+")
# With several effects, one sentence may tell of two.
_SHORT_CLAUSE = re.compile(r"(?:(?!\b(?:et|puis|tandis|and|then|while|y|luego|und|dann)\b)[^.,;:!?…])+")
# A shorter time can be counted aloud, and whole hours are no length of a dare.
_TIMER_SECONDS = (30, 3599)


class EffectWords(NamedTuple):
    """The words for one effect.

    A text that describes it has one of the `verbs` and one of the `things`. A text that matches `order`
    surely tells the player to do it.
    """

    verbs: str
    things: str = ""
    order: str = _NOTHING


class Lexicon(NamedTuple):
    """One language's words for the squares, turns, directions and effects of Complices."""

    squares: str = _NOTHING
    turns: str = _NOTHING
    rolls: str = _NOTHING
    """Stand for turns only on a card that lasts: elsewhere they belong to some little game."""

    counting: str = _NOTHING
    """Before a 1 in words, makes it a count of squares or turns, and not an article."""
    other_sense: str = _NOTHING
    """Before a number of squares or turns, or `other_sense_after` behind, shows they are not the game's."""
    other_sense_after: str = _NOTHING
    moving: str = _NOTHING
    """Before a number, makes it a distance on the board."""

    cap: str = _NOTHING
    cap_after: str = _NOTHING
    start: str = _NOTHING
    forward: str = _NOTHING
    backward: str = _NOTHING
    partner: str = _NOTHING
    partner_acts: str = _NOTHING
    player_acts: str = _NOTHING
    inert_square: str = _NOTHING
    effects: Mapping[str, EffectWords] = {}


_UNE_CARTE = r"une (autre |de vos )?cartes?(?! postale| routière| blanche| de (?!votre|la pile))"
_FRENCH = Lexicon(
    squares="cases?",
    turns="tours?",
    rolls="lancers?|jets?",
    counting=r"pendant|durant|(avanc|recul)\w+ d'|(pass|saut)e[zr]?( votre| son)?|perd(ez)?( votre| son)?",
    other_sense=r"fai(t|tes|re|sant)(-lui)?|en|(dessin|coch|rempli)\w+( les)?",
    moving=r"(avanc|recul)\w+ d[e']",
    other_sense_after=r"d(e|u|es) (?!jeu|plus|suite|votre)|d'(?!affilée)|sur\b|autour|chacun|au\b|à\b|dans\b"
    r"|ensemble",
    cap=r"maximum( de| à)?|plus (de|que)|au plus|(limité|plafonn|bloqu)\w* à|dépass\w+( pas)?|au-delà de",
    cap_after=r"(tout )?au (maximum|plus|mieux)|max",
    start="(au|case|le) départ",
    forward=r"(?<![ld]')(?<!en )avanc(e|ez|er)|en avant|progress(e|ez|er)",
    backward=r"recul(e|ez|er)|en arrière|rétrograd\w+",
    partner=r"complice|partenaire|adversaire|l'autre|son pion|il|elle|lui",
    partner_acts=r"(complice|partenaire|adversaire) ((?!vous)\w+ )?(recule|avance|pioche)\b"
    r"|(complice|partenaire) (doit|peut) (reculer|avancer|piocher)"
    r"|(recul|avanc|pioch)e[zr] (votre (complice|partenaire)|son pion|le pion de)",
    player_acts=r"reculez|avancez|piochez|votre pion",
    inert_square=r"(sans|aucun|pas d') ?effet|case[^.]*(n'agit|ne (s'applique|compte|fait|déclenche))"
    r"|(ignor\w+|n'appliquez pas|sans (appliquer|tenir compte|déclencher|subir))[^.]*case"
    r"|sans (rien )?piocher",
    effects={
        "draw": EffectWords(
            r"pioch|tir|pren|gagn|reço|recev", r"carte|piochez ?[.!]", rf"piochez? {_UNE_CARTE}"
        ),
        "discard": EffectWords(
            r"défauss|jet|perd|débarrass|sépar|sacrif|abandon|moins", "carte", rf"défaussez {_UNE_CARTE}"
        ),
        "give": EffectWords(
            r"donn|offr|c[èé]d|remet|pass|tend|pren|vol|cadeau",
            "carte",
            r"donnez(-lui)? une (carte de votre main|de vos cartes)",
        ),
        "steal": EffectWords(
            r"vol|chip|dérob|subtilis|piqu|(pren|tir|pioch)[^.]*(main|complice)",
            "carte",
            rf"(volez|chipez|dérobez|subtilisez)(-lui)? {_UNE_CARTE}",
        ),
        "swap": EffectWords(
            r"échang|permut|inver|troqu|prenez .a place", r"pion|place|position|case", r"échangez [^.]*pions"
        ),
        "release": EffectWords(r"obstacle|libér|délivr|entrav", order=r"défaussez [^.]*obstacles"),
        "replay": EffectWords(r"rejou|relanc|repren|nouveau|encore|visible|déjà", r"défi|carte"),
        "reverse-roll": EffectWords(r"recul|arrière|envers|invers|rebours"),
        "skip-turn": EffectWords(r"tour|jouez"),
        "no-play": EffectWords(r"carte|défi|lanc|jou"),
    },
)

_A_CARD = r"(a|one|another) (chance )?card"
_ENGLISH = Lexicon(
    squares="squares?|spaces?",
    turns="turns?",
    rolls="rolls?|throws?|rounds?",
    counting=r"for|during|back|backwards?|forwards?|ahead|advances?|moves?"
    r"|(miss|misses|skips?|loses?)( your| their)?",
    other_sense="tak(e|es|ing)|draws?",
    moving=r"(mov|go)\w* (back|backwards?|forwards?|ahead)( by)?|(advance|retreat)s?( by)?",
    other_sense_after=r"of\b(?! play)|a?round|away|over|off|to\b|each|on\b(?! the (board|track))|at\b|with\b"
    r"|in\b(?! a row)|together",
    cap=r"at most|more than|maximum( of)?|(capped|limited) (at|to)|up to|exceed|above",
    cap_after=r"at (the )?most|or (less|fewer)|max",
    start="to (the )?start",
    forward=r"forwards?|advances?|ahead",
    backward=r"backwards?|retreats?|(mov|go|step|fall|slid|pawn|partner|them|you|square|space)\w* back",
    partner=r"partner|accomplice|opponent|they|them|their|other",
    partner_acts=r"(partner|opponent|they) (must |may |then )?(moves?|go(es)?|advances?|retreats?"
    r"|draws?)\b(?! you)"
    r"|(move|send) (your partner|their pawn)",
    player_acts=r"^ ?(then |now |so )?(you )?(move|go|step|advance|retreat|draw)\b|your pawn",
    inert_square=r"(no|without) effect|(square|space)[^.]*(does nothing|(does not|doesn't) (count|apply"
    r"|act|take))"
    r"|(ignor\w+|without (applying|triggering)|(do not|don't) apply)[^.]*(square|space)|(draw nothing"
    r"|without drawing)",
    effects={
        "draw": EffectWords(r"draw|take|pick|gain|get|receive", r"card|draw[.!]", rf"draws? {_A_CARD}"),
        "discard": EffectWords(
            r"discard|throw|lose|rid|part with|sacrific|drop|give up|fewer", "card", rf"discard {_A_CARD}"
        ),
        "give": EffectWords(
            r"give|offer|pass|hand (it|over|one|them|your)|take|steal",
            "card",
            rf"give \w+ {_A_CARD}[^.]*your hand",
        ),
        "steal": EffectWords(
            r"steal|pinch|snatch|swipe|(take|draw|pick)[^.]*(hand|partner)", "card", rf"steal {_A_CARD}"
        ),
        "swap": EffectWords(
            r"swap|switch|trade|exchang|change", r"pawn|place|position|square", r"pawns swap|swap [^.]*pawns"
        ),
        "release": EffectWords(r"obstacle|free|releas|hindranc", order=r"discard (all|every)[^.]*obstacle"),
        "replay": EffectWords(r"again|replay|once more|face up|back|already", r"dare|challenge|card"),
        "reverse-roll": EffectWords(r"back|revers|wrong way"),
        "skip-turn": EffectWords(r"turn|miss|skip|sit"),
        "no-play": EffectWords(r"card|dare|challenge|play"),
    },
)

_SPANISH = Lexicon(
    squares="casillas?",
    turns="turnos?",
    rolls="tiradas?|rondas?",
    counting=r"durante|avanzas?|retrocedes?|pierdes?( tu)?",
    other_sense_after=r"del?\b(?! juego)",
    cap="máximo( de)?|más de",
    cap_after="como (máximo|mucho)",
    forward=r"avanz(a|as|ad|ar)|adelante",
    backward=r"retroced\w+|atrás",
)

_GERMAN = Lexicon(
    squares="feld(ern?)?",
    turns=r"zug|zügen?|runden?(?= (aus|lang)\b)",
    rolls="wurf|würfen?|runden?",
    counting=r"für|setzt?e?|rückt?e?|geht?e?",
    other_sense_after=r"um\b|durch|tanz",
    cap="höchstens|maximal|mehr als",
    forward=r"vorwärts|feld\w* vor",
    backward=r"rückwärts|feld\w* zurück",
)

LEXICONS = {"fr": _FRENCH, "en": _ENGLISH, "es": _SPANISH, "de": _GERMAN}


class CardText(QuantityReader):
    """A card's `text`, read with the words that Complices has for its language."""

    def __init__(self, game: Game, card: Card) -> None:
        phrase = card.texts["text"]
        self.lexicon = lexicon = LEXICONS.get(re.split("[-_@]", phrase.language)[0], Lexicon())
        listed = {SQUARES: lexicon.squares, TURNS: lexicon.turns}
        units = {kind: f"{words}|{words_for(game, kind, phrase.language)}" for kind, words in listed.items()}
        super().__init__(card, phrase, units | ({_ROLLS: lexicon.rolls} if "lasts" in card.fields else {}))

    def has(self, words: str, text: str | None = None) -> bool:
        """Whether a word starts with one of these."""
        return _has(words, self.text if text is None else text)

    def clauses(self) -> Iterator[re.Match[str]]:
        return (_SHORT_CLAUSE if len(written_effects(self.card)) > 1 else _CLAUSE).finditer(self.text)

    @cached_property
    def quantities(self) -> list[Quantity]:
        return [
            each._replace(kind=TURNS if each.kind == _ROLLS else each.kind, firm=self._is_firm(each))
            for each in super().quantities
        ]

    @property
    def bare_figures(self) -> list[Figure]:
        """The numbers that count no time, squares or turns."""
        counting = {each.start for each in self.quantities}
        return [each for each in self.figures if each.start not in counting]

    def _is_firm(self, said: Quantity) -> bool:
        """Tells the squares and turns of the race from those of a comic strip or a dance."""
        lexicon, start, end = self.lexicon, said.start, said.end
        if said.kind == TIME:
            needs_timer = _TIMER_SECONDS[0] <= said.value <= _TIMER_SECONDS[1] and not said.incidental
            return said.firm or (needs_timer and "duration" not in self.card.fields)
        is_article = said.spelt and said.value == 1 and not self.follows(lexicon.counting, start)
        if said.kind == _ROLLS or is_article or not said.firm:
            return False
        if said.kind == SQUARES and (
            self.follows(lexicon.moving, start) or self.precedes(f"{lexicon.forward}|{lexicon.backward}", end)
        ):
            return True
        return not (self.follows(lexicon.other_sense, start) or self.precedes(lexicon.other_sense_after, end))


@lru_cache(maxsize=8192)  # the preview checks the same texts after every keystroke
def _has(words: str, text: str) -> bool:
    return bool(re.search(rf"(?<![^\W\d_])(?:{words})", text))


def readings(game: Game) -> Iterator[CardText]:
    """The text of each card. One that failed to fill in is reported where it stands, and left out here."""
    return (_reading(game, card) for card in game.cards if card.text)


# Several checks read each text.
_reading = lru_cache(maxsize=512)(CardText)
