"""CMYK exports, measured on the plates that Ghostscript separates."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from pdfs import MM, page_texts
from PIL import Image, ImageCms
from programs import need, run_program
from pypdf import PdfReader
from support import small_game, write

PROFILES = Path("/usr/share/color/icc/ghostscript")
# Six bands of 10 mm, then text on bare paper: in the open, and under a veil that adds no ink.
SAMPLER = """
    size: poker
    front:
      - {shape: rect, box: [0, 0, 100%, 10], fill: black}
      - {shape: line, box: [0, 15, 100%, 0], stroke: "#c03020", stroke-width: 10}
      - {shape: rect, box: [0, 20, 100%, 10], fill: {colors: ["#ff0000", "#0000ff"], angle: 90}}
      - {image: dark.png, box: [0, 30, 100%, 10], fit: stretch}
      - {image: green.jpg, box: [0, 40, 100%, 10], fit: stretch}
      - {shape: rect, box: [0, 50, 100%, 10], fill: "#c03020", opacity: 0.5}
      - {text: "Open {{ title }}", box: [5, 63, 50, 10], size: 20, color: "#1a1a1a"}
      - {text: Veiled, box: [5, 75, 50, 10], size: 20, color: black}
      - {shape: rect, box: [0, 77, 100%, 8], fill: "#ffffff33"}
    back:
      - {shape: rect, fill: {colors: ["#00000000", "#000000"], angle: 90}}
      - {text: Back, box: [5, 63, 50, 10], size: 20, color: white}
"""


@pytest.fixture
def profile():
    need("gs")
    if not PROFILES.is_dir():
        need("Ghostscript's colour profiles")
    return PROFILES / "default_cmyk.icc"


@pytest.fixture
def export(run, profile):
    game = small_game(Path("toy"), "- {title: Ant, copies: 2}\n- {title: Bee}", SAMPLER)
    dark = Image.new("RGBA", (8, 8), (0, 0, 20, 255))
    dark.putpixel((0, 0), (0, 0, 0, 0))
    dark.save(game / "dark.png")
    Image.new("RGB", (8, 8), (40, 140, 70)).save(game / "green.jpg", quality=100)

    def exported(to, *options):
        done = run("export", "toy", "--to", to, "--profile", profile, *options)
        assert done.exit_code == 0, done.output
        return done.stdout, Path("build/toy/en", to, "poker.pdf" if to == "drivethru" else "cards.pdf")

    return exported


def plates(pdf, page):
    """Four pixels a millimetre, of the card within its TrimBox."""
    pages = f"-dFirstPage={page}", f"-dLastPage={page}"
    run_program("gs", "-q", "-sDEVICE=tiff32nc", "-r101.6", "-dUseTrimBox", *pages, "-o", "plates.tif", pdf)
    return Image.open(BytesIO(Path("plates.tif").read_bytes()))


def most_ink(image):
    return max(sum(inks) for _, inks in image.getcolors(10**6)) * 100 / 255


def mix(profile, rgb):
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
    pixel, srgb = Image.new("RGB", (1, 1), rgb), ImageCms.createProfile("sRGB")
    return ImageCms.profileToProfile(pixel, srgb, str(profile), 1, "CMYK", flags=flags).getpixel((0, 0))


def expanded(pdf):
    return run_program("qpdf", "--qdf", "--object-streams=disable", pdf, "-").stdout


@pytest.mark.parametrize(("to", "front", "limit"), [("print-shop", 1, 300), ("drivethru", 2, 240)])
def test_every_kind_of_paint_gets_the_inks_of_the_profile(export, profile, to, front, limit):
    _, pdf = export(to)
    card, red = plates(pdf, front), mix(profile, (192, 48, 32))
    assert card.getpixel((127, 60)) == pytest.approx(red, abs=3)
    assert card.getpixel((127, 100)) == pytest.approx(mix(profile, (128, 0, 128)), abs=5)
    assert card.getpixel((127, 180)) == pytest.approx(mix(profile, (40, 140, 70)), abs=4)
    assert card.getpixel((127, 220)) == pytest.approx([ink / 2 for ink in red], abs=3)
    assert limit - 10 < most_ink(card) <= limit
    assert limit - 15 < most_ink(plates(pdf, 3 - front)) <= limit
    for top, black in ((63, 255), (78, 204)):
        words = card.crop((0, 4 * top, 254, 4 * top + 24)).getextrema()
        assert [most for _, most in words] == pytest.approx([0, 0, 0, black], abs=1)
    (intent,) = PdfReader(pdf).trailer["/Root"]["/OutputIntents"]
    assert intent["/DestOutputProfile"].get_data() == profile.read_bytes()
    whole = expanded(pdf)
    assert not [word for word in (b"DeviceRGB", b" rg ", b" RG ", b"GTS_PDFXVersion") if word in whole]


def test_drivethru_has_backs_first_on_its_own_pages_and_no_transparency(export):
    _, pdf = export("drivethru")
    pages = PdfReader(pdf).pages
    assert {(*page.mediabox, *page.trimbox) for page in pages} == {(0, 0, 198, 270, 9, 9, 189, 261)}
    words = [" ".join(text.split()) for text in page_texts(pdf)]
    assert words == ["Back", "Open Ant", "Back", "Open Ant", "Back", "Open Bee"]
    assert [card["page"] for card in json.loads((pdf.parent / "index.json").read_text())["cards"]] == [2, 6]
    assert not [word for word in (b"/SMask", b"/Transparency", b"/ca ") if word in expanded(pdf)]
    first = pdf.read_bytes()
    assert export("drivethru")[1].read_bytes() == first


def test_total_ink_is_reported_and_kept_to_the_limit(export, profile):
    black = sum(mix(profile, (0, 0, 0))) / 2.55
    said, pdf = export("print-shop", "--max-ink", "400")
    assert f"at most {most_ink(plates(pdf, 1)):.0f}%, within the limit of 400%" in said
    said, pdf = export("print-shop", "--max-ink", "220%")
    assert "at most 220%. The darkest colours would have taken" in said
    card = plates(pdf, 1)
    assert 215 < most_ink(card) <= 220 < black
    assert card.getpixel((127, 20))[3] > mix(profile, (0, 0, 0))[3]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("drivethru", "`--to drivethru` needs `--profile FILE.icc`"),
        ("print-shop --max-ink 280", "`--max-ink` needs `--profile"),
        ("print-shop --profile lost.icc", "there is no file `lost.icc`"),
        ("print-shop --profile rgb.icc", "is a profile for RGB, not for CMYK"),
        ("print-shop --profile half.icc", "`half.icc` is damaged"),
        ("print-shop --profile blank.icc", "`blank.icc` is damaged"),
        ("print-shop --profile .", "there is no file `.`"),
        ("print-shop --profile empty.icc", "`empty.icc` is damaged"),
        ("print-shop --profile c.yaml", "is not an ICC profile"),
        ("print-shop --profile good.icc --max-ink 2.4", "from 200 to 400"),
        ("png --profile good.icc", "`--profile` is for print-shop and drivethru"),
    ],
)
def test_a_profile_that_cannot_be_used_is_named(run, profile, options, message):
    good = profile.read_bytes()
    files = {"good": good, "half": good[:90_000], "empty": b"", "rgb": (PROFILES / "srgb.icc").read_bytes()}
    files["blank"] = good[:5000].ljust(len(good), b"\0")
    for name, data in files.items():
        Path(f"{name}.icc").write_bytes(data)
    write(Path("c.yaml"), "- title: Ant")
    done = run("export", "c.yaml", "--to", *options.split())
    assert (done.exit_code, message in done.stderr, Path("build").exists()) == (2, True, False), done.stderr


def test_a_print_shop_gets_every_part_with_its_trim_and_bleed(run):
    more = (
        "board: {file: board.yaml}\nboards: {mat: {file: board.yaml}}\nrulebook: {file: rules.md}\n"
        "pieces: {box: {layout: tuck-box}, coin: {layout: coin.yaml}}"
    )
    game = small_game(Path("zoo"), "- title: Ant", more=more)
    write(game / "board.yaml", "zones: [{level: 1, squares: [plain]}]")
    write(game / "rules.md", "Draw one.")
    write(game / "coin.yaml", "size: 40\nshape: circle\nfront: [{shape: rect, fill: gold}]")
    done = run("export", "zoo", "--to", "print-shop", "--bleed", "4")
    assert (done.exit_code, "not-exported" in done.stderr) == (0, False), done.stderr
    pages = {pdf.stem: PdfReader(pdf).pages[0] for pdf in Path("build/zoo/en/print-shop").glob("*.pdf")}
    assert set(pages) == {"cards", "board", "board-mat", "rules", "box", "coin", "coin-cut"}
    for page in pages.values():
        margins = [abs(trim - bleed) / MM for trim, bleed in zip(page.trimbox, page.bleedbox, strict=True)]
        assert margins == pytest.approx([4] * 4, abs=0.01)
    widths = [pages[name].trimbox.width / MM for name in ("rules", "coin")]
    assert widths == pytest.approx([210, 40], abs=0.01)
    assert "Draw one." in pages["rules"].extract_text()
