"""What `printkit balance` asks of a game that can play itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from printkit.plan.sheets import Sheet

Result = TypeVar("Result")


@dataclass(frozen=True)
class Grid:
    """A table for the terminal."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""


class Report(Protocol):
    def paragraphs(self) -> Iterable[str | Grid]: ...

    def as_json(self) -> Mapping[str, object]: ...

    def sheet(self) -> Sheet: ...


@dataclass(frozen=True)
class Study(Generic[Result]):
    #: Each may run in another process, so it must be picklable and seed its own dice.
    batches: Sequence[Callable[[], Result]]
    #: Is given their results in the same order, however many cores there were.
    conclude: Callable[[Sequence[Result]], Report]
