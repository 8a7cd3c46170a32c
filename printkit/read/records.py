"""What every reader yields: text exactly as typed, in mappings and lists that know their place."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from printkit.problems import ContentError, Location, Problem, Problems, Text
from printkit.read import limits

#: The code of each warning about what a workbook holds and does not show.
NOT_SHOWN = "not-shown"


class FormattedNumber(Text):
    """A number as its cell shows it, such as `9 m` or `50%`."""

    __slots__ = ("stored",)
    stored: str


class Record(dict[str, "Node"]):
    """A mapping. Its keys are `Text` too, so that a wrong key can be blamed."""

    def __init__(self, where: Location, pairs: Iterable[tuple[str, "Node"]] = ()) -> None:
        super().__init__(pairs)
        self.where = where

    def place_of(self, key: str) -> Location:
        """Where `key` was typed, or else where this record starts."""
        typed = next((own for own in self if own == key), None)
        return typed.where if isinstance(typed, Text) else self.where


class Row(Record):
    """A spreadsheet's row. It is flat: only a model can tell which columns belong together."""

    def __init__(self, where: Location, pairs: Iterable[tuple[str, "Node"]] = ()) -> None:
        super().__init__(where, pairs)
        #: The headings of its table, those of its empty cells included.
        self.columns: Sequence[Text] = ()
        #: What is wrong with its cells, by column. It matters only in the columns that are read.
        self.faults: dict[str, Problem] = {}


class UnreadItem(Record):
    """The name of an item in a file that cannot be read, so that references to it pass."""


class NodeList(list["Node"]):
    """A list that knows where it starts."""

    def __init__(self, where: Location, nodes: Iterable["Node"] = ()) -> None:
        super().__init__(nodes)
        self.where = where


Node: TypeAlias = Text | Record | NodeList


def is_blank(node: Node) -> bool:
    return isinstance(node, Text) and not node.strip()


def has_placeholders(text: str) -> bool:
    return "{{" in text or "{%" in text


def value_count(node: Node) -> int:
    """How many values `node` stands for, as a measure of the work of checking it."""
    if isinstance(node, Record):
        return 1 + sum(1 + value_count(value) for value in node.values())
    if isinstance(node, NodeList):
        return 1 + sum(map(value_count, node))
    entries = sum(map(node.count, ",;\n")) if node.where.cell else 0  # A cell may hold a list.
    per_value = limits.PLACEHOLDER_CHARACTERS if has_placeholders(node) else limits.CHARACTERS
    return 1 + entries + len(node) // per_value


def stop_if_too_many(problems: Problems, where: Location) -> None:
    """Raises ContentError once there are more problems than anyone would read."""
    if len(problems) > limits.PROBLEMS and problems.has_errors:
        if not any(problem.code == "flood" for problem in problems):
            message = f"Checking stops here, after {limits.PROBLEMS} problems. Mend those first."
            problems.error(where, "flood", message)
        raise ContentError(*problems)


def refusal(where: Location, code: str, message: str) -> ContentError:
    """An error that ends the reading of a file."""
    return ContentError(Problem(where, code, message))
