"""`check`: reports what is wrong with a game, and saves the games that show it as scenarios."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from cardwright.files.writing import write_output
from cardwright.model.diagnostics import CheckInfo, Diagnostic, Playthrough, Report
from cardwright.model.paths import relative_name
from cardwright.model.units import PAPERS
from cardwright.model.wording import printable
from cardwright.project.known_checks import KnownChecks
from cardwright.project.loading import read_source, rule_set_of
from cardwright.project.sources import Names, Source, as_names, find_source
from cardwright.rules.playtest import PlaytestOptions
from cardwright.rules.rule_set import RuleSet

_USUAL = PlaytestOptions()


def check(
    source: Source,
    *,
    languages: Names = (),
    games: int | None = None,
    seed: int = _USUAL.seed,
    balance: bool = True,
    jobs: int | None = 1,
) -> list[Diagnostic]:
    """Everything that is wrong with a game, in file order, with its own severities and waivers applied.

    Every language is checked unless `languages` names some. Bots play the games of `seed`: enough to
    use every card, and at least `games`; with `games=0` they play none. Nothing is written.
    They also play the games that `balance` in `game.yaml` asks for, unless `balance` is false.
    `jobs` is as for `build`.
    """
    from cardwright.project.checking import check_game
    from cardwright.project.tasks import TaskRunner

    report = Report()
    check_game(
        find_source(source),
        as_names(languages),
        list(PAPERS.values()),
        report,
        PlaytestOptions(games, seed),
        balance=balance,
        runner=TaskRunner(jobs),
    )
    return list(report)


def manual_for(paths: Iterable[Path]) -> Mapping[str, CheckInfo]:
    """The entry of every check that can run on these games, by its id."""
    manual = dict(KnownChecks(RuleSet()))
    for path in paths:
        if path.is_dir() and (game := read_source(path, (), Report())):
            manual |= KnownChecks(rule_set_of(game))
    return manual


def scenario_of(playthrough: Playthrough, folder: Path) -> dict[str, Any]:
    """The scenario, for a file in `folder`."""
    game = relative_name(playthrough.folder.resolve(), folder.resolve())
    return {"game": game, "options": dict(playthrough.options), "moves": list(playthrough.moves)}


def save_scenarios(diagnostics: Iterable[Diagnostic], folder: Path) -> list[str]:
    """Writes a file for each diagnostic that was found by playing, named after its game, check and card.

    Returns what to tell the user.
    """
    import yaml

    notes: list[str] = []
    taken: Counter[str] = Counter()
    for found in diagnostics:
        if found.playthrough:
            name = "-".join(filter(None, (found.playthrough.folder.resolve().name, found.id, found.card)))
            taken[name] += 1
            path = folder / (f"{name}.yaml" if taken[name] == 1 else f"{name}.{taken[name]}.yaml")
            title = printable(found.message)
            scenario = yaml.safe_dump(
                scenario_of(found.playthrough, folder), allow_unicode=True, sort_keys=False
            )
            notes += [*write_output(path, f"# {found.id}: {title}\n{scenario}".encode()), f"Saved {path}"]
    return notes
