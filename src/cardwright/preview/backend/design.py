"""The actions of the Design view."""

from collections.abc import Callable

from cardwright.preview.backend import Json
from cardwright.preview.backend.state import PreviewState


def actions(state: PreviewState) -> dict[str, Callable[..., Json]]:
    return {}
