"""Whole boxes are sound PDF to qpdf, and look the same in poppler as in PDFium."""

import pytest
from pdfs import blurred_difference, page_sizes, picture
from PIL import Image
from programs import run_program

import cardwright


@pytest.fixture(scope="module")
def whole_boxes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("boxes")
    one = cardwright.build("complices", out=folder, languages=["fr"], bleed=2, blanks=2, marks="crosses")
    other = cardwright.build("complot", out=folder, languages=["fr"], sheet="fold", paper="letter")
    return [file.path for file in one.files + other.files]


def test_qpdf_finds_no_fault(whole_boxes):
    for pdf in whole_boxes:
        run_program("qpdf", "--check", pdf)


def test_poppler_and_pdfium_draw_the_same_pages(whole_boxes, tmp_path):
    for pdf in (pdf for pdf in whole_boxes if pdf.stem != "board-poster"):
        page = len(page_sizes(pdf)) // 2
        pages = ["-f", str(page + 1), "-l", str(page + 1), "-singlefile"]
        assert not run_program("pdftoppm", "-r", "152.4", *pages, pdf, tmp_path / "page").stderr
        pdfium = picture(pdf, page, dots_a_mm=6)
        with Image.open(tmp_path / "page.ppm") as poppler:
            difference = blurred_difference(poppler.crop((0, 0, *pdfium.size)), pdfium).convert("L")
        difference = difference.crop((3, 3, pdfium.width - 5, pdfium.height - 5))
        assert sum(difference.histogram()[80:]) < 20, pdf.name
