"""The manual is whole, and says what the product does."""

import re

import pytest
from support import REPOSITORY

import cardwright

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]


def text_of(name):
    return (REPOSITORY / name).read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.fixture
def commands(run):
    return re.findall(r"^  (\w+) ", run("--help").stdout.partition("Commands:")[2], re.MULTILINE)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(f"{file}#{anchor}")
    assert not broken


def test_the_readme_leads_to_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of("README.md")] == []


def test_every_command_is_listed_and_has_an_example(run, commands):
    assert "build" in commands
    for command in commands:
        assert f"`{command}" in text_of("docs/commands.md")
        assert f"cardwright {command}" in run(command, "--help").stdout.partition("Example")[2]


def test_no_summary_is_cut_short(run):
    assert "..." not in run("--help").stdout.partition("Commands:")[2]


def test_every_public_name_is_described():
    assert [name for name in cardwright.__all__ if f"| `{name}" not in text_of("docs/python.md")] == []
    assert all(getattr(cardwright, name).__name__ == name for name in cardwright.__all__)


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", text_of("docs/python.md"), re.DOTALL)[1], {})
    assert "board.pdf 4" in capsys.readouterr().out
    assert (tmp_path / "build/complices/en/cards.pdf").is_file()
