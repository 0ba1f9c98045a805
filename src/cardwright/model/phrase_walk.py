"""Lists, or replaces, every translatable phrase of a game."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from cardwright.model.boards import Board
from cardwright.model.game import Card, Game, Keyword
from cardwright.model.phrases import Phrase
from cardwright.model.records import record
from cardwright.model.rules_file import EFFECT_CONTEXT
from cardwright.model.second_faces import named_backs
from cardwright.model.translations import GLOSSARY, REMINDER_CONTEXT, RULEBOOK, SHARED_BACK


@record
class PhraseId:
    """The identity of a phrase: a card's field, or else the part of the game called `name`."""

    name: str
    card: Card | None = None
    is_shared_back: bool = False

    @property
    def context(self) -> str:
        """Its `msgctxt` in PO files."""
        if self.is_shared_back:
            return SHARED_BACK
        return f"{self.card.base_id}.{self.name}" if self.card else self.name


def reworded(game: Game, reword: Callable[[PhraseId, Phrase], Phrase]) -> Game:
    """The game with each phrase, but those of its counted words, passed through `reword`."""

    shared, named = _shared_backs(game), named_backs(game)

    def reword_board(board: Board) -> Board:
        texts = {path: reword(PhraseId(board.context(path)), text) for path, text in board.texts.items()}
        return replace(board, texts=texts)

    def reword_card(card: Card) -> Card:
        texts = {
            name: reword(PhraseId(name, card, name == "back" and card.fields[name] in shared), text)
            for name, text in card.texts.items()
            if name != "back" or card.fields[name] not in named  # the name of a card is not printed
        }
        return Card(card.deck, card.id, card.base_id, card.copies, card.fields, texts, card.origin)

    def reword_keyword(name: str, keyword: Keyword) -> Keyword:
        own_name = reword(PhraseId(GLOSSARY), keyword.name)
        reminder = keyword.reminder and reword(PhraseId(REMINDER_CONTEXT + name), keyword.reminder)
        return replace(keyword, name=own_name, reminder=reminder)

    keywords = {name: reword_keyword(name, keyword) for name, keyword in game.keywords.items()}
    title = reword(PhraseId("game:title"), game.title)
    decks = tuple(replace(deck, cards=tuple(map(reword_card, deck.cards))) for deck in game.decks)
    labels = {name: reword(PhraseId(f"label:{name}"), label) for name, label in game.labels.items()}
    boards = tuple(map(reword_board, game.boards))
    rulebook = game.rulebook
    if rulebook:
        blocks = (
            replace(block, texts=tuple(reword(PhraseId(RULEBOOK), text) for text in block.texts))
            for block in rulebook.blocks
        )
        rulebook = replace(rulebook, blocks=tuple(blocks))
    rules = game.rules_file
    if rules:
        texts = {name: reword(PhraseId(EFFECT_CONTEXT + name), text) for name, text in rules.texts.items()}
        rules = replace(rules, texts=texts)
    return replace(
        game,
        title=title,
        decks=decks,
        labels=labels,
        boards=boards,
        rulebook=rulebook,
        rules_file=rules,
        keywords=keywords,
    )


def _shared_backs(game: Game) -> set[str]:
    owners = defaultdict(set)
    for card in game.cards:
        if "back" in card.texts:
            owners[card.fields["back"]].add(card.base_id)
    return {label for label, ids in owners.items() if len(ids) > 1}


def phrases(game: Game) -> list[tuple[PhraseId, Phrase]]:
    found: list[tuple[PhraseId, Phrase]] = []

    def note(place: PhraseId, phrase: Phrase) -> Phrase:
        found.append((place, phrase))
        return phrase

    reworded(game, note)
    return found
