"""The names that people give their columns, in English, French, German and Spanish."""

import re
from collections.abc import Sequence

from cardwright.model.folding import plain_words

# For each field, the surest name first.
_USUAL_NAMES = {
    "title": "title titre titel titulo name nom nombre cardname cardtitle nomdelacarte nomcarte kartenname "
    "kartentitel nombredelacarta nombredecarta bezeichnung intitule card carte karte carta "
    "word mot wort palabra",
    "text": "text texte texto cardtext oracletext rulestext ruletext textedelacarte kartentext "
    "regeltext textodelacarta "
    "description beschreibung descripcion desc descr effect effet effekt efecto wirkung ability capacite "
    "fahigkeit faehigkeit habilidad rules regle regles regel regeln regla reglas body content contenu inhalt "
    "contenido front recto vorderseite anverso question frage pregunta prompt",
    "copies": "copies copias kopien exemplaires exemplare ejemplares qty quantity quantite qte cantidad cant "
    "anzahl anz menge stuck stueck stuckzahl count cardcount numberofcopies numberofcards noofcopies "
    "numcopies nombredexemplaires nombredecartes nombredecopies nbexemplaires nbcartes numerodecopias "
    "nombre nb nbr nbre amount",
    "id": "id cardid identifier identifiant identificador kennung",
    "tags": "tags tag keywords motscles etiquettes schlagworte schlagworter etiquetas",
    "cost": "cost cout kosten coste costo manacost price prix preis precio",
    "type": "type typ tipo cardtype typedecarte kartentyp tipodecarta category categorie kategorie categoria "
    "typeline typename typecode",
    "icon": "icon icone icono symbol symbole simbolo",
    "image": "image imagen bild picture illustration ilustracion artwork art img photo foto front recto",
    "color": "color colour couleur farbe",
    "back": "back cardback dos verso ruckseite rueckseite reverso dorso answer reponse antwort respuesta "
    "backlink",
    "duration": "duration duree dauer duracion time temps zeit tiempo",
    "flavor": "flavor flavour flavortext flavourtext snark quote lore citation zitat cita "
    "ambiance textedambiance stimmungstext ambientacion",
    "attack": "attack atk attaque angriff ataque",
    "defense": "defense defence def verteidigung defensa",
    "suit": "suit enseigne palo couleur farbe",
    "rank": "rank rang rango",
}
USUAL_NAMES = {field: names.split() for field, names in _USUAL_NAMES.items()}
BACK_SIDE = ("back", "verso", "dos", "ruckseite", "rueckseite", "reverso", "dorso")
FRONT_SIDE = ("front", "face", "recto", "vorderseite", "anverso")


def _of_side(sides: tuple[str, ...], names: list[str]) -> list[str]:
    """As in `Back name`, `Name (back)` and `Titre du verso`."""
    forms = ("{side}{name}", "{name}{side}", "{name}du{side}", "{name}del{side}")
    return [form.format(side=side, name=name) for name in names for side in sides for form in forms]


_ON_EITHER_SIDE = {
    "title": "title name titre nom titel titulo nombre",
    "text": "text description effect rules texte effet beschreibung texto descripcion",
    "flavor": "flavor flavour flavortext flavourtext",
    "type": "type typ tipo",
    "cost": "cost cout kosten coste",
    "image": "image picture art illustration bild imagen",
}
for _field, _names in _ON_EITHER_SIDE.items():
    USUAL_NAMES[_field] += _of_side(FRONT_SIDE, _names.split())
    USUAL_NAMES[f"back_{_field}"] = _of_side(BACK_SIDE, _names.split())

AMOUNTS = ("amount", "menge", "cantidad")  # they may count coins rather than cards

_COUNT_WORDS = frozenset(USUAL_NAMES["copies"]) | {"number", "num", "no", "numero"}
_AROUND_A_COUNT = frozenset(
    "of in per to the deck print total cards d de du par dans le paquet cartes im pro der karten "  # noqa: SIM905
    "en el por mazo cartas".split()
)
_REMARK = re.compile(r"(?<=\w)\s*[(\[]([^()\[\]]*)[)\]]\W*$")


def folded(heading: str) -> str:
    """What stays the same however a heading is typed."""
    return "".join(plain_words(heading))


def front_twins(headings: Sequence[str]) -> dict[str, str]:
    """Each heading such as `backHp` or `PV (verso)`, with the heading of the same field on the front."""
    by_name = {folded(heading): heading for heading in headings}
    return {
        by_name[twin]: heading
        for name, heading in by_name.items()
        for twin in _of_side(BACK_SIDE, [name])
        if name and twin in by_name
    }


def without_remark(heading: str) -> tuple[str, str]:
    """`Duration (min)` as `Duration` and `min`."""
    remark = _REMARK.search(heading[:200])
    return (heading[: remark.start()], remark[1].strip()) if remark else (heading, "")


def names_a_count(heading: str) -> bool:
    """`# of copies` and `Qty in deck` do. `Wood qty` does not, nor `Number`, which may be a rank."""
    said = set(plain_words(heading[:100]))
    is_clear = bool(said & {"deck", "cards", "print"} or said.intersection(USUAL_NAMES["copies"]))
    return is_clear and bool(said & _COUNT_WORDS) and said <= _COUNT_WORDS | _AROUND_A_COUNT


def is_a_sentence(text: str) -> bool:
    """Rather than a name or a label."""
    return text.rstrip().endswith((".", "!", "?", "…", "。")) or text.count(" ") >= 4


def field_name(heading: str) -> str:
    """A name that an expression can use: `Victory points` gives `victory_points`."""
    name = "_".join(plain_words(heading))
    return f"_{name}" if name[:1].isdigit() else name
