"""A command loads only the libraries that its work needs."""

from programs import CARDWRIGHT, run_process
from support import write


def loaded_by(*arguments):
    done = run_process(*CARDWRIGHT, *arguments, variables={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0, done.stderr
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_help_loads_no_library_but_click():
    loaded = loaded_by("--help")
    assert "click" in loaded
    assert loaded.isdisjoint({"dataclasses", "babel", "jinja2", "reportlab", "rich", "uharfbuzz", "yaml"})


def test_a_sound_deck_of_text_loads_nothing_for_errors_rules_or_pictures(tmp_path):
    cards = write(tmp_path / "cards.yaml", "- {title: Lantern, text: Light one room.}")
    loaded = loaded_by("build", cards, "--out", tmp_path / "out")
    assert "uharfbuzz" in loaded
    assert loaded.isdisjoint({"jsonschema", "markdown_it", "polib", "pypdfium2", "pyphen", "starlette"})
    own = ("checks.translations", "compose.boards", "files.git", "model.simulation", "read.tables.sheets")
    assert loaded.isdisjoint(f"cardwright.{name}" for name in own)
