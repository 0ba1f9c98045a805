"""The actions of the Cards view."""

from collections.abc import Callable
from functools import partial

from cardwright.preview.backend import Json
from cardwright.preview.backend.card_editor import CardEditor
from cardwright.preview.backend.card_forms import card_draft, card_form, follow_card
from cardwright.preview.backend.card_table import card_table, save_cells
from cardwright.preview.backend.pictures import add_picture, picture_names
from cardwright.preview.backend.state import PreviewState
from cardwright.preview.backend.workbooks import make_editable


def actions(state: PreviewState) -> dict[str, Callable[..., Json]]:
    cards = CardEditor(state)
    return {
        "card": partial(card_form, state),
        "follow": partial(follow_card, state),
        "draft": partial(card_draft, state),
        "save": cards.save,
        "add": cards.add,
        "duplicate": cards.duplicate,
        "repair": cards.repair,
        "delete": cards.delete,
        "table": partial(card_table, state),
        "save-cells": partial(save_cells, state),
        "make-editable": partial(make_editable, state),
        "add-picture": partial(add_picture, state),
        "pictures": partial(picture_names, state),
    }
