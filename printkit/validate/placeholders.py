"""The small part of Jinja that rules text may use.

Jinja's sandbox keeps text away from Python, but not from using all the time and memory there is.
So only expressions whose cost is bounded by their length get through: no loops, calls or powers.
"""

import traceback
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, TemplateSyntaxError, Undefined, nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from printkit.dice import Dice
from printkit.i18n import figures
from printkit.spans import Span
from printkit.wording import quoted, suggestion

_MAX_NODES = 2_000
_MAX_NUMBER = 10**9
_MAX_SEPARATOR = 20
_FILTERS = ("abs", "capitalize", "first", "last", "length", "lower", "max", "min", "title", "upper")
_SYNTAX = (
    *(nodes.Output, nodes.TemplateData, nodes.Const, nodes.Name, nodes.Getattr, nodes.Getitem),
    *(nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Neg),
    *(nodes.If, nodes.CondExpr, nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
    nodes.Filter,
)
_EXAMPLE = "A placeholder looks like `{{ rules.points }}`."


class PlaceholderError(Exception):
    def __init__(self, *faults: tuple[int, str]) -> None:
        """Each fault is a line of the text, from 1, and a message."""
        super().__init__(*faults)
        self.faults = faults


class _RefusedError(TemplateError):
    """Its message is meant for the user."""


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "%"))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        for operand in (left, right):
            is_number = isinstance(operand, int | float | Fraction)
            if not is_number or abs(operand) > _MAX_NUMBER:
                raise _RefusedError(f"`{operator}` works only on numbers up to {_MAX_NUMBER:,}.")
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return _defined(super().getattr(obj, attribute), obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return _defined(super().getitem(obj, argument), obj, argument)


def _defined(value: object, owner: object, key: object) -> object:
    if isinstance(value, Undefined) or callable(value):
        raise _RefusedError(
            f"This placeholder has no value for {quoted(key)}.{suggestion(str(key), _keys(owner))}"
        )
    return value


def _keys(owner: object) -> list[str]:
    keys = owner if isinstance(owner, Mapping) else getattr(owner, "__dict__", ())
    return [str(key) for key in keys if not str(key).startswith("_")]


def _printed(value: object) -> str:
    if isinstance(value, tuple | list):
        return _joined(value)
    if isinstance(value, float):
        return str(figures(f"{value:.10g}"))
    # An `if` with no `else` gives a plain Undefined, which prints as nothing. Any other raises.
    if isinstance(value, str | int | Fraction | Dice | Span | Undefined):
        return str(value)
    raise _RefusedError(
        f"This placeholder names no single value that can be printed.{suggestion('', _keys(value))}"
    )


def _joined(values: object, separator: object = ", ") -> str:
    if not isinstance(values, tuple | list) or len(str(separator)) > _MAX_SEPARATOR:
        raise _RefusedError(
            f"`join` takes a list, and a separator of at most {_MAX_SEPARATOR} characters."
        )
    return str(separator).join(map(_printed, values))


def _in_case(name: str, change: Callable[[object], str], value: object) -> str:
    """A term such as a range is printed by its label, which is already written as a title."""
    label = getattr(value, "label", None) if isinstance(value, Enum) else None
    return str(label) if label and name == "title" else change(label or value)


# Rules text has no Jinja comments, so that `{#` prints as typed.
_SANDBOX = _Sandbox(undefined=StrictUndefined, finalize=_printed, comment_start_string="\0")
_SANDBOX.globals.clear()
_SANDBOX.filters = {name: _SANDBOX.filters[name] for name in _FILTERS} | {"join": _joined}
for _name in ("capitalize", "lower", "title", "upper"):
    _SANDBOX.filters[_name] = partial(_in_case, _name, _SANDBOX.filters[_name])


def render(text: str, values: Mapping[str, object], limit: int) -> str:
    """`text` with its placeholders filled, in at most `limit` characters."""
    template = _compiled(str(text), tuple(values))
    filled = ""
    try:
        for piece in template.generate(values):
            filled += piece
            if len(filled) > limit:
                raise _RefusedError(f"Filled in, this passes {limit:,} characters. Shorten it.")
    except (TemplateError, ArithmeticError, AttributeError, TypeError, ValueError) as error:
        # Jinja rewrites its frames to carry the lines of the text.
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == "<template>"]
        is_worded = isinstance(error, _RefusedError)
        message = str(error) if is_worded else f"This placeholder cannot be worked out: {error}."
        raise PlaceholderError((lines[-1] if lines else 1, message)) from error
    return filled


@lru_cache(maxsize=1024)
def _compiled(text: str, names: tuple[str, ...]) -> Template:
    too_long = PlaceholderError((1, "The placeholders here are too many or too long. Split them."))
    try:
        tree = _SANDBOX.parse(text)
        parts = list(tree.find_all(nodes.Node))
        if len(parts) > _MAX_NODES:
            raise too_long
        if faults := list(_faults(parts, names)):
            raise PlaceholderError(*faults)
        return _SANDBOX.from_string(tree)
    except TemplateSyntaxError as error:
        message = f"This placeholder cannot be read: {quoted(error.message)}. {_EXAMPLE}"
        raise PlaceholderError((error.lineno, message)) from error
    except (RecursionError, MemoryError, SyntaxError, ValueError) as error:
        raise too_long from error  # Python's own compiler gave up.


def _faults(parts: list[nodes.Node], names: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    for node in parts:
        line = node.lineno or 1
        if not isinstance(node, _SYNTAX):
            yield line, f"Rules text allows values, sums and `if`, and nothing more. {_EXAMPLE}"
            return
        if isinstance(node, nodes.Name) and node.name not in names:
            yield line, f"{quoted(node.name)} is not a known value.{suggestion(node.name, names)}"
        if isinstance(node, nodes.Filter) and node.name not in _SANDBOX.filters:
            choices = suggestion(node.name, _SANDBOX.filters)
            yield line, f"{quoted(node.name)} is not a known filter.{choices}"
