"""The room on a page, and how a template divides it.

Pictures are painted for the room that they get, so that room is settled before typesetting.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.art.geometry import Box
from printkit.options import Paper

GUTTER = 4

_MARGINS_ACROSS, _MARGINS_DOWN = 22, 37  # mm, as in base.css


@dataclass(frozen=True)
class Area:
    """A part of the page, in millimetres from the top left of `<main>`."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def box(self) -> Box:
        return Box.sized(self.left, self.top, self.width, self.height)

    @property
    def style(self) -> str:
        corner = f"left:{self.left:.2f}mm;top:{self.top:.2f}mm"
        return f"{corner};width:{self.width:.2f}mm;height:{self.height:.2f}mm"

    def rows(self, *sizes: float | str, gap: float = GUTTER) -> list["Area"]:
        """Each size is millimetres or, like "2fr", a share of what those leave."""
        spans = _spans(self.top, self.height, sizes, gap)
        return [Area(self.left, top, self.width, height) for top, height in spans]

    def columns(self, *sizes: float | str, gap: float = GUTTER) -> list["Area"]:
        spans = _spans(self.left, self.width, sizes, gap)
        return [Area(left, self.top, width, self.height) for left, width in spans]

    def grid(self, columns: int, rows: int = 1, gap: float = GUTTER) -> list["Area"]:
        """Equal cells, in reading order."""
        strips = self.rows(*["1fr"] * rows, gap=gap)
        return [cell for strip in strips for cell in strip.columns(*["1fr"] * columns, gap=gap)]

    def inset(self, by: float) -> "Area":
        return Area(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def to(self, other: "Area") -> "Area":
        """From this one's top left to the other's bottom right."""
        return Area(self.left, self.top, other.right - self.left, other.bottom - self.top)

    def seen_from(self, outer: "Area") -> Box:
        return Box.sized(self.left - outer.left, self.top - outer.top, self.width, self.height)


def within_margins(width: float, height: float) -> Area:
    """The room between the masthead and the footer of a page of this size."""
    return Area(0, 0, width - _MARGINS_ACROSS, height - _MARGINS_DOWN)


def main_area(paper: Paper) -> Box:
    """The same room on upright paper, as a box to draw in."""
    return within_margins(*paper.size).box


def cells(box: Box, columns: int = 1, rows: int = 1) -> list[Box]:
    """Equal parts of a box in a drawing, which touch, in reading order."""
    whole = Area(box.left, box.top, box.width, box.height)
    return [part.box for part in whole.grid(columns, rows, gap=0)]


def _spans(
    start: float, length: float, sizes: Sequence[float | str], gap: float
) -> list[tuple[float, float]]:
    shares = {size: float(size.removesuffix("fr")) for size in sizes if isinstance(size, str)}
    spare = length - gap * (len(sizes) - 1) - sum(s for s in sizes if not isinstance(s, str))
    total = sum(shares[size] for size in sizes if isinstance(size, str))
    spans = []
    for size in sizes:
        extent = spare * shares[size] / total if isinstance(size, str) else size
        spans.append((start, extent))
        start += extent + gap
    return spans
