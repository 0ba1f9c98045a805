"""Turns the lists of steps in a rules file into functions, and notes what is wrong with them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from cardwright.model.diagnostics import InputError, Problem, suggest
from cardwright.model.places import Origin, Span
from cardwright.rule_files.formulas import Formula, Kind, KnownNames
from cardwright.rule_files.state import RulesState, Step, StepError

Value = Callable[[RulesState], Any]
Link = Callable[[Step | None], Step]
"""Makes a step, given the one that follows it."""

_NOTHING = ("none", "null", "~")


class StepKind(NamedTuple):
    """A step's other keys, and the function that compiles it."""

    compile: "Callable[[RulePart], Link]"
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


@dataclass
class Program:
    """A rules file, compiled. It must not be run if it has `problems`.

    `callers` holds every name that a step gives. `runs` holds the effects that `run` steps name, by the
    effect that they stand in, and `sources` the expressions that cards are drawn from.
    """

    vocabulary: KnownNames
    kinds: Mapping[str, StepKind]
    callers: frozenset[str]
    effects: dict[str, Step | None] = field(default_factory=dict)
    places: dict[Step, tuple[str, Span]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    runs: dict[str | None, set[str]] = field(default_factory=dict)
    sources: set[str] = field(default_factory=set)
    formulas: list[tuple[Formula, Span]] = field(default_factory=list)


@dataclass(frozen=True)
class RulePart:
    """A part of the file, with what holds there.

    `key` names the step. `names` is shared by the steps of one list, which add to it as they are compiled.
    """

    program: Program
    data: Any
    origin: Origin
    key: str
    names: dict[str, Kind] = field(default_factory=dict)
    effect: str | None = None
    in_turn: bool = False

    def part(self, key: str | int) -> "RulePart":
        return replace(self, data=self.data[key], origin=self.origin.part(key))

    def naming(self, name: str, kind: Kind) -> "RulePart":
        return replace(self, names={**self.names, name: kind})

    def complain(self, span: Span, message: str, hint: str) -> None:
        self.program.problems.append(Problem(span, message, hint))

    def placed(self, step: Step) -> Step:
        self.program.places[step] = self.key, self.origin.key_at(self.key)
        return step

    def value(self, key: str, convert: Callable[[Any], Any] | None = None) -> Value:
        return self.formula(self.data[key], self.origin.at(key), convert)[0]

    def formula(
        self, written: Any, span: Span, convert: Callable[[Any], Any] | None = None
    ) -> tuple[Value, Kind]:
        """A function that works the expression out and passes it through `convert`, and what it gives."""
        source, key = self._source(written), self.key
        try:
            formula = self.parsed(written)
        except InputError as error:
            is_about_braces = "{{" in source or "{{" in error.hint
            hint = (
                "write an expression without braces, such as `score + 1`" if is_about_braces else error.hint
            )
            self.complain(span, error.message, hint)
            return lambda state: None, None
        self.program.formulas.append((formula, span))
        if convert in formula.cannot_fail:
            return formula.expression.evaluate, formula.kind
        expression, evaluate = formula.expression, formula.expression.evaluate

        def value(state: RulesState) -> Any:
            try:
                try:
                    found = evaluate(state)
                except (ArithmeticError, TypeError, ValueError):
                    found = expression.value(state)  # which fails again, with a message
                return convert(found) if convert else found
            except InputError as error:
                at = "" if source in error.message else f" at `{source}`"
                raise StepError(span, f"`{key}` fails{at}: {error.message}", error.hint) from error

        return value, formula.kind

    def parsed(self, written: Any) -> Formula:
        callers = self.program.callers if self.effect else ()
        return Formula(self._source(written), self.program.vocabulary, self.names, callers)

    def _source(self, written: Any) -> str:
        """In a YAML list, a word that names nothing stands for itself."""
        if not isinstance(written, list):
            return "none" if written in _NOTHING else str(written)
        return f"[{', '.join(repr(item) if self.is_word(item) else self._source(item) for item in written)}]"

    def is_word(self, written: Any) -> bool:
        if not isinstance(written, str) or not written.isidentifier() or written.lower() in _NOTHING:
            return False
        is_given = written in self.names or (self.effect and written in self.program.callers)
        return not is_given and not self.program.vocabulary.knows(written)

    def steps(self, key: str) -> Step | None:
        """The first step of the list under `key`, if it has any."""
        if not self.data.get(key):
            return None
        whole = replace(self.part(key), names=dict(self.names))
        links = [link for at in range(len(whole.data)) for link in whole.part(at)._step()]
        following = None
        for source, link in reversed(links):
            following = source.placed(link(following))
        return following

    def _step(self) -> Iterator[tuple["RulePart", Link]]:
        kinds = self.program.kinds
        key = next((key for key in self.data if key in kinds), None)
        if key is None:
            self.complain(
                self.origin.span, "this step does not say what to do", f"add one of {_listed(kinds)}"
            )
            return
        kind, problems = kinds[key], len(self.program.problems)
        for other in self.data:
            if other in kinds and other != key:
                hint = "begin each step with its own `- `"
                self.complain(self.origin.key_at(other), f"`{key}` and `{other}` are two steps", hint)
                return
            if other != key and other not in (*kind.required, *kind.optional):
                hint = suggest(other, (*kind.required, *kind.optional))
                self.complain(self.origin.key_at(other), f"`{key}` takes no `{other}`", hint)
        for missing in (other for other in kind.required if other not in self.data):
            self.complain(self.origin.key_at(key), f"`{key}` needs `{missing}`", f"add `{missing}: …` to it")
        if len(self.program.problems) == problems:
            source = replace(self, key=key)
            yield source, kind.compile(source)
        elif "as" in self.data:
            self.names[self.data["as"]] = None


def names_given(data: Any) -> Iterator[str]:
    """By any `let`, `as` or `for` in the data."""
    for key, part in (
        data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    ):
        if key in ("as", "for") and isinstance(part, str):
            yield part
        elif key == "let" and isinstance(part, dict):
            yield from part
        yield from names_given(part)


def _listed(names: Mapping[str, Any]) -> str:
    return ", ".join(f"`{name}`" for name in names)
