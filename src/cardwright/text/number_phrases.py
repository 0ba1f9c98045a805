"""The words around a number that tell what it means, in English, French, Spanish and German.

They are regular expressions, matched against lower-case text with plain spaces and apostrophes.
"""

from collections.abc import Mapping
from typing import NamedTuple

from cardwright.model.phrases import language_tag

_NOTHING = "(?!)"


class Idioms(NamedTuple):
    """How one language speaks of amounts and times. A name that ends in `_after` follows the unit."""

    one: str = _NOTHING
    """Counts as 1 before a unit, without being a number."""
    fractions: Mapping[float, str] = {}
    """Stand for these numbers before a unit of time."""
    half_after: str = _NOTHING
    conjunction: str = _NOTHING
    adjectives: str = _NOTHING
    """May stand between a number and its unit."""
    timing: str = _NOTHING
    """Shows that "a minute" is a real time, as in "for a minute"."""
    timing_after: str = _NOTHING
    saying: str = _NOTHING
    """Shows that "a minute" is a figure of speech, as in "wait a minute"."""
    saying_after: str = _NOTHING
    aside: str = _NOTHING
    """Shows that any number is about something else than the card, as in "ten minutes ago"."""
    aside_after: str = _NOTHING
    clock: str = _NOTHING
    """Before a number of hours, makes it a time of day."""


_IDIOMS = {
    "fr": Idioms(
        one="prochain|(?<=passez )votre",
        fractions={0.5: "(une )?demi[ -]", 0.25: "(un )?quart d'"},
        half_after="et demie",
        conjunction="et",
        adjectives="(prochain|petit|grand|court|seul|plein)e?s?|longs?|longues?|bonnes?",
        timing=r"pendant|durant|en|dans|toute|avez|a|ont|(disposez?|moins|bout) d'|ten(ez|ir)|dure",
        timing_after=r"durant|chrono|entière|montre en main|d'"
        r"|(de|pour|sans|dans|avec|sur|en|contre|puis|et|face|au|chacune?)\b",
        saying=r"pas|sans( \w+)?|plus|perdre|jamais|(attend|imagin|oubli|suppos|réfléchi|songe)\w*",
        saying_after=r"à l'autre|à perdre|de (plus|trop|répit|retard)|d'inattention",
        aside=r"tou(te)?s les|il y a",
        aside_after=r"plus tôt|auparavant|de retard|d'avance",
        clock="à|vers|dès|avant|après|est",
    ),
    "en": Idioms(
        one="an?|next|(?<=miss |skip |lose )your",
        fractions={1.5: "one and a half ", 0.5: "half an? |a half[ -]", 0.25: "(a )?quarter of an "},
        half_after="and a half",
        conjunction="and",
        adjectives="full|whole|long|short|slow|more|extra|good|solid|entire|next|single",
        timing=r"for|within|during|in|under|have|has|gets?|spends?|lasts?",
        timing_after=r"(of|to|without|in|with|on|and|then|together|each)\b",
        saying=r"not( for)?|never|without( \w+)?|wait|hang on|hold on|just|wast\w+"
        r"|(imagine|suppose|forget|think)( for)?",
        saying_after=r"to (lose|spare|waste|the next)|more\b|longer|too\b|you\b",
        aside=r"every|each|(the|your|their) (last|past|first)",
        aside_after=r"ago|earlier|late\b|early",
    ),
    "es": Idioms(
        one="próximo|siguiente",
        fractions={0.5: "medi[oa] ", 0.25: "(un )?cuarto de "},
        half_after="y medio",
        conjunction="y",
        adjectives="próxim[oa]s|siguientes|larg[oa]s",
        timing="durante|en|tienes?",
        timing_after=r"de\b|para\b|entero",
        saying=r"ni|sin( \w+)?|espera\w*|perder",
        saying_after="más|que perder",
        aside="cada|hace|(últim|primer)[oa]s",
        clock="las",
    ),
    "de": Idioms(
        one="nächsten?",
        fractions={1.5: "anderthalb ", 0.5: "(eine )?halbe "},
        conjunction="und",
        adjectives="ganzen?|vollen?|langen?|nächsten",
        timing="für|in|hast|hat|habt",
        timing_after=r"lang|zeit|aus\b|vor\b|zurück",
        saying=r"nicht|ohne|warte\w*",
        saying_after="zu verlieren",
        aside="alle|vor|letzten|ersten",
    ),
}
NO_IDIOMS = Idioms()

# The lists below mix the four languages, since a lone spreadsheet does not say which it is in.
LIMIT = (
    r"than|least|most|up to|(max|min)(imum|imal)?\.?( of| de)?|exactly|under|over|above|below|[<>≤≥]"
    r"|moins( de| que)?|plus( de| que)|au plus|jusqu'à|(inférieur|supérieur)\w* à|dépass\w+|au-delà de|dès"
    r"|à partir de|menos( de)?|más de|hasta|(máximo|mínimo)( de)?"
    r"|als|mindestens|höchstens|bis zu|unter|über|ab"
)
"""Before a number, makes it a limit."""
LIMIT_AFTER = (
    r"\+|((or|and) (less|fewer|more|lower|higher|greater|under|over|above|below|up)|at (most|least)|max"
    r"|(ou|et) (moins|plus)|au (plus|moins|maximum|minimum)|o (menos|más)|como (máximo|mínimo|mucho)"
    r"|oder (weniger|mehr|höher|niedriger))\b"
)
CONDITION = r"(if|when(ever)?|unless|while|once|until|si|quand|lorsque|tant que|cuando|wenn|falls|solange)\b"
"""Opens a clause that tests an amount."""
OTHER_THING = (
    r"with|of|to|by|at|from|per|an?|any|each|every|all|the|that|its|their|has|have|another|additional|next"
    r"|avec|de|à|par|chaque|une?|ayant|con|por|cada|mit|von|pro|je|auf|um"
)
"""Before an amount, shows that it describes something else: "a creature with 2 power"."""
OTHER_THING_AFTER = r"(less|more|fewer|instead|de (plus|moins)|supplémentaires?|menos|más|weniger|mehr)\b"
CHANGE = (
    r"(gain|get|give|take|earn|receive|collect|lose|steal|add|remove|restore|heal|recover|place|put|prevent)s?"
    r"|saves?|for|pour|économis\w+"
    r"|(gagn|pren|reç|recev|perd|vol|donn|ajout|retir|récupér|soign|gan|recib|pierd|rob|añad|recuper"
    r"|erh[aä]lt|nimm|nehm|gewinn|verlier|bekomm|heil)\w*( du| ihr)?"
)
"""Before an amount, shows that a player's stock changes: "gain 1 gold"."""


def idioms_of(language: str) -> Idioms:
    return _IDIOMS.get(language_tag(language).partition("-")[0], NO_IDIOMS)
