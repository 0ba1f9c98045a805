from dataclasses import dataclass
from pathlib import Path

import pypdf
import pytest
from pdfs import LEFT, TOP, Letter, letters
from support import small_game

import cardwright


@dataclass
class Printed:
    path: Path

    @property
    def letters(self):
        """Those on the first card, without spaces, and measured from its top left."""
        from_the_card = (
            Letter(text, left - LEFT, top - TOP, right - LEFT, bottom - TOP, baseline - TOP)
            for text, left, top, right, bottom, baseline in letters(self.path)
            if not text.isspace()
        )
        return [each for each in from_the_card if 0 < each.left < 63.5 and 0 < each.baseline < 88.9]

    @property
    def lines(self):
        """The letters of each line, from left to right."""
        lines = {}
        for letter in sorted(self.letters, key=lambda letter: (round(letter.baseline, 1), letter.left)):
            lines.setdefault(round(letter.baseline, 1), []).append(letter)
        return list(lines.values())

    @property
    def rows(self):
        """Each line as it stands on the page, without spaces. PDFium marks a line's last hyphen as U+0002."""
        return ["".join(letter.text for letter in line).replace("\2", "-") for line in self.lines]

    @property
    def fonts(self):
        """The fonts' names, without that of the sheet's margin."""
        fonts = pypdf.PdfReader(self.path).pages[0]["/Resources"]["/Font"].values()
        return {font.get_object()["/BaseFont"].partition("+")[2] for font in fonts} - {"SourceSans3-400"}


@pytest.fixture
def printed(tmp_path):
    """Builds one text, at 12 pt in a box 50 mm wide that starts 5 mm into the card."""

    def build(text, style="", language="en", more="", width=50):
        layout = f"""
            styles: {{usual: {{size: 12, box: [5, 5, {width}, 78]}}}}
            front: [{{text: "{{{{ text }}}}", style: usual, {style}}}]
        """
        game = small_game(tmp_path / "game", f'- text: "{text}"', layout, f"language: {language}\n{more}")
        return Printed(cardwright.build(game, out=tmp_path / "out").files[0].path)

    return build
