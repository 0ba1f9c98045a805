"""How full a text's box is."""

from collections.abc import Sequence

from cardwright.model.frame import Faces, TextFit
from cardwright.workflows.previewing import Json


def gauges(faces: Faces) -> Json:
    """How full the box of each of the card's texts is, by field."""
    fits = [fit for frame in (faces.front, faces.back) if frame for fit in frame.fits]
    by_field = {
        name: [fit for fit in fits if fit.span == text.span] for name, text in faces.card.texts.items()
    }
    return {name: gauge(own) for name, own in by_field.items() if own}


def gauge(fits: Sequence[TextFit]) -> Json:
    """For the fullest of the boxes that one text goes into."""
    fit = max(fits, key=_fullness)
    return {"full": round(_fullness(fit), 2), "over": fit.overflows, "size": round(fit.size, 1)}


def _fullness(fit: TextFit) -> float:
    if fit.overflows:
        return max(
            1.01, fit.needed.width / max(fit.room.width, 1), fit.needed.height / max(fit.room.height, 1)
        )
    if fit.capacity:
        return min(1, fit.characters / fit.capacity)
    return fit.needed.width * fit.needed.height / max(fit.room.width * fit.room.height, 1)
