"""What drawing hands to binding."""

from dataclasses import dataclass

from printkit.art.geometry import Box, Transform
from printkit.problems import Problem


@dataclass(frozen=True)
class Blank:
    """A place to write or tick, which a fillable PDF makes into a field."""

    name: str
    box: Box  # in page millimetres
    angle: int  # degrees clockwise
    tick: bool
    centred: bool


@dataclass(frozen=True)
class DrawnPage:
    ids: tuple[str, ...]
    #: Each puts the origin where a page number ends, on its baseline, in page millimetres.
    number_slots: tuple[Transform, ...]
    svgs: tuple[str, ...] = ()  # for cutting machines
    blanks: tuple[Blank, ...] = ()


@dataclass(frozen=True)
class DrawnSheet:
    pdf: bytes
    pages: tuple[DrawnPage, ...]
    warnings: tuple[Problem, ...] = ()
