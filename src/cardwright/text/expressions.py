"""Jinja expressions, evaluated in a sandbox.

Jinja parses; its tree then becomes closures over what `operations` lists. Nothing else
can run, which Jinja's own sandbox cannot promise for `**`, repetition or filters.
"""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from cardwright.model.diagnostics import InputError, Severity, Topic, documented, nearest, suggest
from cardwright.model.records import record
from cardwright.text import operations, values

BAD_EXPRESSION = documented(
    "bad-expression",
    Severity.ERROR,
    Topic.FILES,
    """What stands between `{{` and `}}` must be a valid expression, of names that exist.

    Fails: `{{ duraton }}`. Passes: `{{ duration }}`.
    """,
)

Scope = Mapping[str, Any]
Evaluate = Callable[[Any], Any]
Extension = Callable[[nodes.Node], Evaluate | None]
"""Compiles the nodes that it gives a meaning of its own, such as the names of a rules file."""

PLACEHOLDER = re.compile(r"\{\{((?:(?!\{\{).)*?)\}\}", re.DOTALL)
_LONGEST = 500
_ENVIRONMENT = Environment()


@record
class Expression:
    """A compiled expression, with the names that it reads and the functions that it calls."""

    source: str
    names: frozenset[str]
    called: frozenset[str]
    evaluate: Evaluate
    """As `value`, but it lets Python's own exceptions through."""

    def value(self, scope: Any) -> Any:
        try:
            return self.evaluate(scope)
        except ZeroDivisionError as error:
            raise InputError(f"`{self.source}` divides by zero", "test the divisor with `if`") from error
        except (TypeError, ValueError, OverflowError) as error:
            message = f"`{self.source}` cannot be worked out with these values"
            raise InputError(message, "check each value's kind, and the number of arguments") from error


@lru_cache(maxsize=4096)
def expression(source: str) -> Expression:
    return parsed(source)


@lru_cache(maxsize=4096)
def layout_expression(source: str) -> Expression:
    """As `expression`, but the markup in its quoted strings takes effect when they are printed."""
    return parsed(source, _marked_constant)


def _marked_constant(node: nodes.Node) -> Evaluate | None:
    if isinstance(node, nodes.Const) and type(value := values.marked(node.value)) is values.Marked:
        return lambda _: value
    return None


def parsed(source: str, extension: Extension | None = None) -> Expression:
    source = source.strip()
    if len(source) > _LONGEST:
        raise InputError(
            f"this expression is longer than {_LONGEST} characters", "split it into named values"
        )
    try:
        tree, names, called = _syntax_of(source)
        return Expression(source, names, called, compiled(tree, extension))
    except TemplateSyntaxError as error:
        hint = "write a field's name, such as `{{ duration }}`, or a formula, such as `{{ cost + 1 }}`"
        if re.search(r"(?<![=!<>])=(?!=)|&&|\|\|", source):
            hint = "compare with `==`, and join tests with `and` or `or`"
        elif re.fullmatch(r"[^\W\d]\w*( [^\W\d]\w*)+", source.strip()) and "unexpected" in str(error.message):
            hint = f"a field's name has no spaces here: call it `{'_'.join(source.lower().split())}`"
        raise InputError(f"`{source}` is not an expression: {error.message}", hint) from error
    except RecursionError as error:
        raise InputError("this expression is nested too deeply", "split it into named values") from error


@lru_cache(maxsize=4096)  # a layout's expressions are compiled once to check them, and again to draw
def _syntax_of(source: str) -> tuple[nodes.Expr, frozenset[str], frozenset[str]]:
    """The tree, the names that it reads and the functions that it calls."""
    parser = Parser(_ENVIRONMENT, source, state="variable")
    tree = parser.parse_expression()
    if not parser.stream.eos:
        raise TemplateSyntaxError(f"unexpected `{parser.stream.current.value}`", 1)
    parts = [tree, *tree.find_all((nodes.Name, nodes.Call))]
    names = frozenset(node.name for node in parts if isinstance(node, nodes.Name))
    calls = [node.node for node in parts if isinstance(node, nodes.Call)]
    return tree, names, frozenset(node.name for node in calls if isinstance(node, nodes.Name))


def function_key(name: str) -> str:
    """Where a scope keeps a function that no field of the same name may hide."""
    return f"{name}()"


def evaluate(setting: Any, scope: Scope) -> Any:
    """A layout's setting, its placeholders filled. A lone placeholder keeps its value's kind."""
    if isinstance(setting, str):
        return _template(setting)(scope) if "{{" in setting else setting
    if isinstance(setting, list):
        return [evaluate(part, scope) for part in setting]
    if isinstance(setting, dict):
        return {key: evaluate(part, scope) for key, part in setting.items()}
    return setting


@lru_cache(maxsize=4096)
def _template(setting: str) -> Evaluate:
    parts = PLACEHOLDER.split(setting)
    if len(parts) == 3 and not parts[0].strip() and not parts[2].strip():
        return layout_expression(parts[1]).value
    pieces = [layout_expression(part) if at % 2 else values.marked(part) for at, part in enumerate(parts)]

    def filled(scope: Scope) -> str:
        found = [piece if isinstance(piece, str) else piece.value(scope) for piece in pieces]
        source = values.joined(found)
        return values.Marked.of(source, found) if values.Marked in map(type, found) else source

    return filled


def expressions_in(setting: Any) -> Sequence[Expression]:
    if isinstance(setting, str):
        return _expressions_in_text(setting)
    parts = setting.values() if isinstance(setting, dict) else setting if isinstance(setting, list) else ()
    return [found for part in parts for found in expressions_in(part)]


@lru_cache(maxsize=4096)
def _expressions_in_text(text: str) -> tuple[Expression, ...]:
    return tuple(map(expression, PLACEHOLDER.findall(text)))


def compiled(node: nodes.Node, extension: Extension | None = None) -> Evaluate:
    """A function from a scope to the node's value."""
    if extension and (extended := extension(node)):
        return extended
    part, apply = partial(compiled, extension=extension), partial(_apply, extension)
    match node:
        case nodes.Const(value=value):
            return lambda _: value
        case nodes.Name(name=name):
            return lambda scope: scope[name] if name in scope else _built_in(name, scope)
        case nodes.List() | nodes.Tuple():
            return apply(lambda *items: items, *node.items)
        case nodes.Getattr():
            return apply(values.member, node.node, nodes.Const(node.attr))
        case nodes.Getitem():
            return apply(values.member, node.node, node.arg)
        case nodes.And() | nodes.Or():
            left, right = part(node.left), part(node.right)
            if isinstance(node, nodes.And):
                return lambda scope: left(scope) and right(scope)
            return lambda scope: left(scope) or right(scope)
        case nodes.Not():
            return apply(operator.not_, node.node)
        case nodes.CondExpr():
            test, then = part(node.test), part(node.expr1)
            otherwise = part(node.expr2 or nodes.Const(None))
            return lambda scope: then(scope) if test(scope) else otherwise(scope)
        case nodes.Neg() | nodes.Pos():
            return apply(operations.ARITHMETIC[node.operator], nodes.Const(0), node.node)
        case nodes.BinExpr() if node.operator in operations.ARITHMETIC:
            return apply(operations.ARITHMETIC[node.operator], node.left, node.right)
        case nodes.Concat():
            return apply(lambda *parts: values.joined_texts(parts), *node.nodes)
        case nodes.Compare():
            return apply(_chain([step.op for step in node.ops]), node.expr, *(step.expr for step in node.ops))
        case nodes.Filter() | nodes.Test() | nodes.Call() if node.kwargs or node.dyn_args or node.dyn_kwargs:
            raise InputError("arguments cannot be named or unpacked here", "give them in order")
        case nodes.Filter() | nodes.Test() if node.node:
            is_filter = isinstance(node, nodes.Filter)
            kind, table = ("filter", operations.FILTERS) if is_filter else ("test", operations.TESTS)
            if node.name not in table:
                raise InputError(f"there is no {kind} named `{node.name}`", suggest(node.name, table))
            return apply(table[node.name], node.node, *node.args)
        case nodes.Call(node=nodes.Name(name=name)):
            by_name, arguments = part(node.node), apply(lambda *given: given, *node.args)
            key = function_key(name)
            return lambda scope: _call(
                scope.get(key) or operations.FUNCTIONS.get(name) or by_name(scope), *arguments(scope)
            )
        case nodes.Call():
            return apply(_call, node.node, *node.args)
    raise InputError(
        "expressions cannot use `**`, slices or braces",
        "keep to names, + - * / // %, comparisons, `if` and filters",
    )


def _apply(extension: Extension | None, operation: Callable[..., Any], *operands: nodes.Node) -> Evaluate:
    parts = [compiled(operand, extension) for operand in operands]
    match parts:
        case [only]:
            return lambda scope: operation(only(scope))
        case [left, _] if isinstance(operands[1], nodes.Const) and not _marked_constant(operands[1]):
            constant = operands[1].value
            return lambda scope: operation(left(scope), constant)
        case [left, right]:
            return lambda scope: operation(left(scope), right(scope))
    return lambda scope: operation(*[operand(scope) for operand in parts])


def _chain(comparisons: list[str]) -> Callable[..., bool]:
    if len(comparisons) == 1:
        compare = operations.COMPARISONS[comparisons[0]]
        return lambda left, right: (
            compare(left, right)
            if type(left) is type(right) is int
            else bool(compare(operations.compared(left), operations.compared(right)))
        )

    def holds(*operands: Any) -> bool:
        plain = [operations.compared(operand) for operand in operands]
        return all(operations.COMPARISONS[name](*plain[at : at + 2]) for at, name in enumerate(comparisons))

    return holds


def _call(function: Any, *arguments: Any) -> Any:
    if not isinstance(values.present(function), values.Function):
        raise InputError("this value is not a function", "remove the brackets after it")
    return function.call(*arguments)


def _built_in(name: str, scope: Scope) -> Any:
    if name not in operations.FUNCTIONS:
        close = nearest(name, scope)
        hint = (
            f"did you mean `{close}`?"
            if close
            else f"give the card a `{name}` field; or if it is a word, put it in quotes: `'{name}'`"
        )
        if close and not close.isidentifier():
            hint = f"rename the field `{close}` to `{name}`, as a name here has no spaces or signs"
        raise InputError(f"there is no field or value named `{name}`", hint)
    return operations.FUNCTIONS[name]
