"""The manual is whole: every link leads somewhere, and every page and command can be found."""

import re

import pytest
from manual.pages import page
from support import REPOSITORY

README, DOCS = REPOSITORY / "README.md", sorted(REPOSITORY.glob("docs/*.md"))


def prose_of(path):
    return re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(path):
    headings = re.findall(r"^#+ (.+)$", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.fixture
def commands(run):
    return re.findall(r"^  (\w+) ", run("--help").stdout.partition("Commands:")[2], re.MULTILINE)


@pytest.mark.parametrize("path", [README, *DOCS], ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    broken = []
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose_of(path)):
        target = path.parent / file if file else path
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(f"{file}#{anchor}")
    assert not broken


def test_the_readme_leads_to_every_page():
    readme = README.read_text(encoding="utf-8")
    assert [path.name for path in DOCS if f"(docs/{path.name})" not in readme] == []


def test_every_command_is_listed_and_has_an_example(run, commands):
    assert "build" in commands
    for command in commands:
        assert f"`{command}" in page("commands.md")
        assert f"cardwright {command}" in run(command, "--help").stdout.partition("Example")[2]


def test_no_summary_is_cut_short(run):
    assert "..." not in run("--help").stdout.partition("Commands:")[2]
