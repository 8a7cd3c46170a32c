"""What drawing hands to binding."""

from dataclasses import dataclass

from printkit.art.geometry import Transform
from printkit.plan.sheets import Sheet


@dataclass(frozen=True)
class DrawnPage:
    ids: tuple[str, ...]
    #: Each puts the origin where a page number ends, on its baseline, in page millimetres.
    number_slots: tuple[Transform, ...]
    svg: str | None = None  # for cutting machines


@dataclass(frozen=True)
class DrawnSheet:
    sheet: Sheet
    pdf: bytes
    pages: tuple[DrawnPage, ...]
