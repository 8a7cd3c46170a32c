"""A laid-out page as plain data, in millimetres from its top left corner."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printkit.art.geometry import MM_PER_POINT, Box, Point, Transform
from printkit.art.text.typefaces import CAP_HEIGHT

Rgb = tuple[float, float, float]


class Run(NamedTuple):
    """Text on one line, in one style."""

    element: Element
    block: Element  # whose line it is on
    text: str
    size: float  # points
    origin: Point  # where its baseline starts
    width: float
    to_page: Transform
    right_to_left: bool  # the direction of its paragraph
    families: tuple[str, ...]  # of fonts, in the order that they are tried
    weight: int = 400
    italic: bool = False
    colour: Rgb | None = None

    @property
    def box(self) -> Box:
        """Where its letters stand, leaving out the tails that may share space with others."""
        x, baseline = self.origin
        height = self.size * MM_PER_POINT * CAP_HEIGHT
        return Box(x, baseline - height, x + self.width, baseline)


@dataclass(frozen=True)
class Placement:
    """A box that prints something, or that keeps room for the binder."""

    element: Element
    box: Box
    to_page: Transform


@dataclass(frozen=True)
class Panel(Placement):
    """A box with a background or borders."""

    fill: Rgb | None
    radii: tuple[float, ...]  # of its corners, clockwise from the top left
    borders: tuple[tuple[float, Rgb | None], ...]  # widths and colours, clockwise from the top


@dataclass(frozen=True)
class Overflow:
    """A box whose contents need more room than it has. Each ratio is need over room."""

    element: Element
    across: float
    down: float
    excess: float  # mm by which they are too tall


@dataclass
class Layout:
    root: Element
    page_area: Box  # within the page's margins
    boxes: dict[Element, Box] = field(default_factory=dict)  # within borders, before any turning
    runs: list[Run] = field(default_factory=list)
    pictures: list[Placement] = field(default_factory=list)
    panels: list[Panel] = field(default_factory=list)
    page_numbers: list[Placement] = field(default_factory=list)
    blanks: list[Placement] = field(default_factory=list)  # to write in or tick
    overflows: list[Overflow] = field(default_factory=list)
    fitted_sizes: dict[Element, float] = field(default_factory=dict)  # of `data-fit` boxes
    complaints: list[str] = field(default_factory=list)  # what the layout engine logged

    def __post_init__(self) -> None:
        # Kept, as a fixed page leaves the document when the pages after it are laid out.
        self.elements = list(self.root.iter())

    @cached_property
    def _parents(self) -> dict[Element, Element]:
        return {child: parent for parent in self.elements for child in parent}

    def lineage(self, element: Element) -> Iterator[Element]:
        """The element, then its ancestors."""
        yield element
        while element in self._parents:
            element = self._parents[element]
            yield element

    def nearest(self, element: Element, attribute: str) -> Element | None:
        return next((each for each in self.lineage(element) if attribute in each.attrib), None)

    def areas(self, holder: Element) -> dict[str, Box]:
        """The box of each `data-area` in an element, by name, from that element's top left."""
        left, top, _, _ = self.boxes[holder]
        return {
            each.attrib["data-area"]: Transform(e=-left, f=-top).box(self.boxes[each])
            for each in holder.iterfind(".//*[@data-area]")
            if each in self.boxes
        }


def own_text(element: Element) -> str:
    """The text directly in an element, without that of its children."""
    return "".join([element.text or "", *(child.tail or "" for child in element)])


def add_style(element: Element, style: str) -> None:
    element.set("style", f"{element.get('style', '')};{style}")
