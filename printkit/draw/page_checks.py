"""Finds what is wrong with a laid-out page."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.colour import Role
from printkit.art.drawing import Bitmap, Group, Item, Leaf, Shape
from printkit.art.geometry import IDENTITY, Box, Geometry, Transform
from printkit.art.text.typefaces import MISSING_GLYPH_REMEDY, describe_missing, missing_letters
from printkit.draw.fonts import Fonts
from printkit.draw.measured_layout import Layout, Placement, Run, own_text
from printkit.draw.repeats import is_copy
from printkit.draw.reuse_labels import with_copies

MARGIN = 6.5  # mm that printers cannot reach
BODY_TYPE, LABEL_TYPE, PIECE_TYPE = 9, 7, 6  # points
CROWDING = ("overflow", "margin", "text-over-text", "text-over-picture")  # codes of faults
_TOUCH = 0.15  # mm of overlap that is only rounding
_ROUNDING = 0.05  # mm
_UNCOUNTED = ("Cf", "Mn")  # invisible characters, and accents, which capitals may drop
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_SVG = "{http://www.w3.org/2000/svg}"
_UNPRINTED = {"style", *(_SVG + tag for tag in ("style", "title", "desc", "metadata"))}
_BACKDROPS = (None, Role.PAPER, Role.PANEL, Role.WASH)
_Mark = Run | Placement


@dataclass(frozen=True)
class Fault:
    code: str
    element: Element
    what: str  # said of the element's text, as in "does not fit"
    remedy: str = "Shorten it."
    bulk: Callable[[str], int] = len  # of several texts, the bulkiest is blamed
    other: Element | None = None  # what it runs into


class Checked(NamedTuple):
    """Laid-out pages, and what is wrong with them."""

    layouts: list[Layout]
    faults: list[Fault]


def faults(
    layouts: Sequence[Layout],
    size: tuple[float, float],
    fonts: Fonts,
    pictures: Mapping[str, Group],
    safe: float | None = None,
) -> list[Fault]:
    """`layouts` are the pages that one document came to."""
    found = [] if any(layout.overflows for layout in layouts) else [*_lost_text(layouts)]
    for layout in map(with_copies, layouts):
        found += [*missing_glyphs(layout, fonts), *_small_type(layout), *_overflows(layout)]
        if not layout.overflows:  # or the rest would only be its consequences
            found += _in_margin(layout, size) if safe is None else _near_trim(layout, size, safe)
            found += [*_text_over_text(layout), *text_over_pictures(layout, pictures)]
    return found


def _overflows(layout: Layout) -> Iterator[Fault]:
    for overflow in layout.overflows:
        wide = overflow.across > 1
        what = "is too wide for its place" if wide else "does not fit its place"
        if layout.nearest(overflow.element, "data-fit") is not None:
            what += ", even in the smallest type allowed"
        remedy = f"Shorten it: it is {(overflow.across if wide else overflow.down) - 1:.0%} over."
        yield Fault("overflow", overflow.element, what, remedy, _longest_word if wide else len)


def _longest_word(text: str) -> int:
    return max(map(len, text.split()), default=0)


def _lost_text(layouts: Sequence[Layout]) -> Iterator[Fault]:
    layout = layouts[0]
    printed: Counter[Element] = Counter()
    for run in (run for page in layouts for run in page.runs):
        printed[run.element] += _letter_count(run.text)
    for body in layout.root.iter("body"):
        for element in body.iter():
            typed = _letter_count(own_text(element))
            if printed[element] < typed and not _is_unprinted(layout, element):
                yield Fault("lost-text", element, "would be left off the page")


def _is_unprinted(layout: Layout, element: Element) -> bool:
    return any(each.tag in _UNPRINTED for each in layout.lineage(element))


def _letter_count(text: str) -> int:
    letters = "".join(text.split())
    unusual = _NOT_ASCII.findall(letters)
    return len(letters) - sum(unicodedata.category(char) in _UNCOUNTED for char in unusual)


def missing_glyphs(layout: Layout, fonts: Fonts) -> Iterator[Fault]:
    """One fault for each element, however many lines it has."""
    texts: defaultdict[Element, str] = defaultdict(str)
    for run in layout.runs:
        texts[run.element] += run.text
    for element, text in texts.items():
        if missing := missing_letters(text, fonts.theme):
            yield Fault("missing-glyph", element, describe_missing(missing), MISSING_GLYPH_REMEDY)


def _small_type(layout: Layout) -> Iterator[Fault]:
    for run in layout.runs:
        size = run.size * run.to_page.magnification
        if size < BODY_TYPE - 0.02 and size < (least := least_type(layout, run)) - 0.02:
            what = f"is set in {size:.1f} pt, and the least for its kind is {least} pt"
            yield Fault("small-type", run.element, what, "Make it larger.")


def least_type(layout: Layout, run: Run) -> int:
    if layout.nearest(run.element, "data-label") is not None:
        return PIECE_TYPE
    in_body = any(element.tag in ("p", "li") for element in layout.lineage(run.element))
    return BODY_TYPE if in_body else LABEL_TYPE


def _in_margin(layout: Layout, size: tuple[float, float]) -> Iterator[Fault]:
    printable = Box(0, 0, *size).grown(_ROUNDING - MARGIN)
    marks: list[_Mark] = [*layout.runs, *layout.pictures, *layout.panels]
    for mark in marks:
        if not _is_within(printable, mark):
            yield Fault("margin", mark.element, f"comes within {MARGIN} mm of the paper's edge")


def _near_trim(layout: Layout, size: tuple[float, float], safe: float) -> Iterator[Fault]:
    inside = Box(0, 0, *size).grown(_ROUNDING - safe)
    for run in layout.runs:
        if not _is_within(inside, run):
            what = "is so near the card's edge that trimming could cut it"
            yield Fault("margin", run.element, what, "Move it inwards.")


def _is_within(area: Box, mark: _Mark) -> bool:
    left, top, right, bottom = mark.to_page.box(mark.box)
    return area.left <= left and area.top <= top and right <= area.right and bottom <= area.bottom


def _text_over_text(layout: Layout) -> Iterator[Fault]:
    bodies = _outlines(layout.runs, _TOUCH)
    for first, second in shapely.STRtree(bodies).query(bodies, "intersects").T:
        if first < second:
            under = layout.runs[second]
            what = f"is printed over “{under.text.strip()}”"
            yield Fault("text-over-text", layout.runs[first].element, what, other=under.element)


def text_over_pictures(layout: Layout, pictures: Mapping[str, Group]) -> Iterator[Fault]:
    tree = shapely.STRtree(_outlines(layout.runs))
    for placement, outline in zip(layout.pictures, _outlines(layout.pictures), strict=True):
        meant = layout.nearest(placement.element, "data-over-art")
        drawing = pictures.get(placement.element.get("src", ""))  # None for a template's own SVG
        if drawing is None and "data-art" in placement.element.attrib:
            continue  # Its box was too small to draw in.
        if is_copy(placement.element):
            continue
        near = (layout.runs[index] for index in tree.query(outline))
        runs = [run for run in near if meant is None or meant not in layout.lineage(run.element)]
        if runs and _covers(drawing, placement, runs):  # Asking for all at once is far quicker.
            for run in runs:
                if _covers(drawing, placement, [run]):
                    yield Fault("text-over-picture", run.element, "is printed over a picture")


def _covers(drawing: Group | None, placement: Placement, runs: Sequence[Run]) -> bool:
    if drawing is None:
        return True
    text = shapely.union_all(shapely.intersection(_outlines(runs, _TOUCH), _outlines([placement])))
    placed = drawing.fitted(placement.box).transformed(placement.to_page)
    return _is_inked(text, placed)


def _is_inked(region: Geometry, item: Item) -> bool:
    """Whether the item has ink in the region. The region is moved, as it has fewer points."""
    if not isinstance(item, Group):
        return bool((ink := _ink(item)) and ink.intersects(region))
    if item.transform is not IDENTITY:
        region = item.transform.inverse.apply(region)
    if item.clip is not None:
        region = region & item.clip
    return not region.is_empty and any(_is_inked(region, each) for each in item.items)


def _ink(leaf: Leaf) -> Geometry | None:
    if isinstance(leaf, Bitmap):
        return leaf.bounds.polygon
    if not isinstance(leaf, Shape) or (not leaf.stroke and leaf.fill in _BACKDROPS):
        return None
    is_hollow = leaf.fill in _BACKDROPS and leaf.geometry.area > 0
    return leaf.geometry.boundary if is_hollow else leaf.geometry


def outlines(boxes: Sequence[tuple[Box, Transform]], inset: float = 0) -> NDArray[np.object_]:
    """The polygon on the page of each box, which comes with the transform that places it."""
    rows = np.array([box + to_page for box, to_page in boxes], float).reshape(-1, 10)
    left, top, right, bottom, a, b, c, d, e, f = rows.T
    by = np.minimum(inset, (right - left) / 2)  # An invisible character has no width to give.
    x = np.array([left + by, right - by, right - by, left + by])
    y = np.array([top + by, top + by, bottom - by, bottom - by])
    return np.asarray(shapely.polygons(np.array([a * x + c * y + e, b * x + d * y + f]).T))


def _outlines(marks: Sequence[_Mark], inset: float = 0) -> NDArray[np.object_]:
    return outlines([(mark.box, mark.to_page) for mark in marks], inset)
