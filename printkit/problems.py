"""What is wrong with a pack, and where. Anything raised that is not defined here is a bug."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self


@dataclass(frozen=True, order=True, slots=True)
class Location:
    """A place in a pack. In a spreadsheet the row is the line, and `cell` names the rest."""

    file: str
    line: int = 1
    cell: str = ""
    bundled: bool = False  # in one of printkit's own packs
    #: If this is in a catalogue, the place of the text that it translates.
    translates: "Location | None" = field(default=None, compare=False)

    @property
    def origin(self) -> "Location":
        """Where the text here was first written."""
        return self.translates or self

    def on_line(self, line: int) -> "Location":
        return Location(self.file, line, self.cell, self.bundled, self.translates)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """Workers are sent thousands, and a dataclass's own way takes twice as long."""
        return type(self), (self.file, self.line, self.cell, self.bundled, self.translates)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" + (f" ({self.cell})" if self.cell else "")


class Text(str):
    """Text as a user typed it, which remembers where, so that a page can blame its source."""

    __slots__ = ("where",)  # A dictionary for each would treble the memory of a large file.
    where: Location

    def __new__(cls, value: str, where: Location) -> Self:
        text = super().__new__(cls, value)
        text.where = where
        return text

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (str(self), self.where)


class Translated(Text):
    """Words that print in place of a text. Ids and looks still come from that `original`."""

    __slots__ = ("original",)
    original: str

    def __new__(cls, value: str, where: Location, original: str) -> Self:
        text = super().__new__(cls, value, where)
        text.original = original
        return text

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (str(self), self.where, self.original)


def untranslated(text: str) -> str:
    """`text` as its pack has it. Whatever is chosen by words must be chosen by these."""
    return text.original if isinstance(text, Translated) else text


def where_of(text: str) -> Location | None:
    """Where `text` was typed, or None if it is printkit's own."""
    return text.where if isinstance(text, Text) else None


def in_place_of(text: str, words: str) -> str:
    """`words`, to be blamed on wherever `text` was typed."""
    return Text(words, text.where) if isinstance(text, Text) else words


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True, order=True, slots=True)
class Problem:
    """One fault. The message says what is wrong, the rule, and a remedy."""

    where: Location
    code: str
    message: str
    severity: Severity = Severity.ERROR

    def __str__(self) -> str:
        warning = "warning: " if self.severity is Severity.WARNING else ""
        return f"{self.where}: {warning}{self.message}"


class Problems:
    """Gathers a run's problems, so that all are reported at once and none twice."""

    def __init__(self) -> None:
        self._found: set[Problem] = set()

    def error(self, where: Location, code: str, message: str) -> None:
        self._found.add(Problem(where, code, message))

    def warn(self, where: Location, code: str, message: str) -> None:
        self._found.add(Problem(where, code, message, Severity.WARNING))

    def extend(self, problems: Iterable[Problem]) -> None:
        self._found.update(problems)

    @property
    def has_errors(self) -> bool:
        return any(problem.severity is Severity.ERROR for problem in self._found)

    def stop_on_errors(self) -> None:
        if self.has_errors:
            raise ContentError(*self)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Gathers the problems of a ContentError, so that the work after the block goes on."""
        try:
            yield
        except ContentError as error:
            self.extend(error.problems)

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))

    def __len__(self) -> int:
        return len(self._found)


class ContentError(Exception):
    """The pack has errors: exit status 1."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(Exception):
    """A wrong call or a missing prerequisite: exit status 2."""
