"""The painter draws and reports the same with its cache as without."""

from random import Random

import pytest
import yaml
from PIL import Image
from support import small_game

import cardwright
from cardwright.compose.art.pictures import miniatures
from cardwright.compose.artwork import compose_pieces
from cardwright.compose.faces import compose_board, compose_deck
from cardwright.compose.layouts.painter import Painter
from cardwright.model.diagnostics import Report
from cardwright.model.frame import GlyphRun, Group, Picture
from cardwright.model.geometry import IDENTITY

# Few values for each field, so that cards share some and differ in others. Many are equal to Python, or
# alike in print; some are wrong.
STARTING_FIELDS = {
    "title": ["Ebb", "ebb", "**Ebb**", "1"],
    "text": ["Ebb", "Lose 1 :heart:.", "No :such-icon: here", "Far too long. " * 150, "\U0010fffd"],
    "cost": [0, 1, 1.0, "1", 1000],
    "type": ["Ally", "Item"],
    "color": ["teal", "#ffeeaa", "no colour"],
    "icon": ["lamp", "no-such-icon"],
    "image": ["art.png", "missing.png"],
    "rank": [1, 7, "K"],
    "suit": ["♦", "♠"],
    "back": ["Deck", "navy"],
}
AWKWARD_FIELDS = {
    "title": ["Same", "Far too long for its box"],
    "text": ["Same", "Far too long for its box", ":such-icon:"],
    "worth": [0, 1, 1.0, True, False, "1", "", [1], [True], [[1]], [[[1]]], [[[2]]], {"a": 1}, {"a": 2}],
    "pips": [0, 2, 14, [1, 2], [*range(40)], [*range(39), 0], "many"],
    "left": [5, 60, -20, "wide"],
    "item": [7, 8],
}
AWKWARD_LAYOUT = """
values:
  words: "{{ text or title or '' }}"
  shown: "{{ worth }}"
parts:
  dot: [{shape: circle, box: [0, 0, 50%, 50%], fill: "{{ 'red' if shown else 'blue' }}"}]
front:
  - {text: "<{{ shown }}>", box: [5, 5, 50, 10], if: worth is defined}
  - {text: "{{ words }}", box: [5, 15, 20, 6], wrap: none}
  - {text: "{{ title }} {{ text }}", box: [5, 22, 55, 12]}
  - {text: Stray, box: ["{{ left or 0 }}", 35, 20, 6]}
  - group: [{text: "{{ title }}", box: ["{{ left or 0 }}", 0, 50, 6]}]
    box: [0, 42, 100%, 6]
  - {text: Turned, box: [0, 0, 60, 6], rotate: "{{ 90 if worth else 0 }}"}
  - {use: dot, box: [5, 50, 10, 10]}
  - {use: dot, box: [20, 50, 6, 6], if: shown == 1}
  - group: [{text: "{{ item }}", repeat: pips or 0, if: item != 1, box: ["{{ item }}", 0, 8, 6]}]
    box: [2, 62, 60, 6]
  - {text: "{{ item }}", box: [5, 70, 10, 6]}
  - row: [{text: "{{ words }}"}, {use: dot, width: 3, repeat: 2, if: worth}]
    box: [5, 78, 50, 6]
back:
  - {use: dot}
"""


def plain(items):
    """Items as values that compare. The cache may add groups that change nothing, to share what is inside."""
    for item in items:
        if isinstance(item, Group):
            effect, inside = (item.transform, item.clip, item.opacity), list(plain(item.items))
            yield from inside if effect == (IDENTITY, None, 1) else [(effect, inside)]
        elif isinstance(item, GlyphRun):
            yield item._replace(words=[(word.font.name, word.text, word.width) for word in item.words])
        elif isinstance(item, Picture):
            yield item.name, item.box, item.bitmap.look
        else:
            yield item


def plain_fit(fit, texts):
    """Its place matters if it has a problem or can be translated, and its card only in a problem."""
    measures = fit.size, fit.room, fit.needed, fit.missing, fit.capacity
    if fit.overflows or fit.missing:
        return measures, fit.span, fit.card
    return measures, fit.span in texts and fit.span


def painted(game, cached):
    report = Report()
    painter = Painter(game.folder, report, cached=cached)
    cards = [faces for deck in game.decks for faces in compose_deck(deck, game, painter)]
    painter.pictures.makers.update(miniatures(cards))
    frames = [frame for _, *faces in cards for frame in faces]
    frames += [game.board and compose_board(game.board, game, painter)]
    frames += compose_pieces(game, cards, painter).values()
    texts = {text.span for card in game.cards for text in card.texts.values()}
    texts |= {label.span for label in game.labels.values()}
    faces = [
        (frame.size, list(plain(frame.items)), [plain_fit(fit, texts) for fit in frame.fits])
        for frame in filter(None, frames)
    ]
    return faces, list(report)


def compare(game):
    """The ids of the problems, which must be the same both ways, like the faces."""
    (faces, problems), (expected_faces, expected_problems) = painted(game, True), painted(game, False)
    assert problems == expected_problems
    assert any(items for _, items, _ in expected_faces)
    for face, expected in zip(faces, expected_faces, strict=True):
        assert face == expected
    return {problem.id for problem in problems}


def random_game(folder, fields, count, layout):
    dice = Random(0)
    cards = [
        {"id": f"c{at}"} | {name: dice.choice(fields[name]) for name in fields if dice.random() < 0.7}
        for at in range(count)
    ]
    twins = [card | {"id": f"twin-{card['id']}"} for card in cards[::3]]
    Image.linear_gradient("L").save(folder / "art.png")
    written = "".join(yaml.safe_dump([card], allow_unicode=True) for card in cards + twins)
    return cardwright.load(small_game(folder, written, layout))


@pytest.mark.parametrize(("name", "language"), [("complices", "en"), ("complot", "de")])
def test_a_bundled_game(name, language):
    assert not compare(cardwright.load(name, language))


@pytest.mark.parametrize("layout", ["basic", "illustrated", "full-art", "playing-card"])
def test_a_starting_layout(tmp_path, layout):
    assert "bad-value" in compare(random_game(tmp_path, STARTING_FIELDS, 30, f"extends: {layout}"))


def test_awkward_values(tmp_path):
    problems = compare(random_game(tmp_path, AWKWARD_FIELDS, 60, AWKWARD_LAYOUT))
    assert problems >= {"off-card", "bad-value", "unknown-icon"}
