"""A copy of Complices, to edit or to give more languages."""

import re
import shutil
from itertools import count
from pathlib import Path

CARD = "sans-un-mot"
_GAME = Path(__file__).resolve().parents[1] / "cards/complices"
_REGIONS = {"de": "AT BE DE LU", "en": "AU CA GB IE NZ ZA", "es": "AR CL CO MX PE UY"}


class Complices:
    def __init__(self, parent: Path) -> None:
        self.folder = shutil.copytree(_GAME, parent / _GAME.name)
        self._seconds = count(11)

    def change_a_card(self) -> None:
        """Gives `CARD` a duration that it has not had before. No translation goes out of date."""
        path = self.folder / "chance-1.yaml"
        new = rf"\g<1>{next(self._seconds)} s"
        text = re.sub(rf"(?s)(id: {CARD}\n.*?duration: )[^\n]+", new, path.read_text("utf-8"), count=1)
        path.write_text(text, "utf-8")

    def in_twenty_languages(self) -> list[str]:
        """Their codes. Sixteen are copies of a translation, under the code of a region."""
        codes = ["fr", *_REGIONS]
        for language, regions in _REGIONS.items():
            text = (self.folder / f"locales/{language}.po").read_text("utf-8")
            for code in (f"{language}_{region}" for region in regions.split()):
                copy = text.replace(f'"Language: {language}\\n"', f'"Language: {code}\\n"')
                (self.folder / f"locales/{code}.po").write_text(copy, "utf-8")
                codes.append(code)
        return codes
