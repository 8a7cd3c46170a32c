"""Reads pages as a builder does: outlines, fold lines, printed faces and edge numbers.

Nothing here knows how the net was made.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import combinations, pairwise

import numpy as np
import shapely

from printkit.art.drawing import Group, Label, Layer, Shape
from printkit.art.geometry import IDENTITY
from printkit.art.papercraft import AREA, MOUNTAIN_DASH, VALLEY_DASH

CLOSE = 0.2
TOUCH = 0.03
TRIMMED = 3  # the most that a tab's root falls short of its edge
NOTCHED = 1.5  # the least that a notch takes from one side of a join
FLAT, MOUNTAIN, VALLEY = 0, 1, -1


class NetError(AssertionError):
    """The model cannot be built from these pages."""


def require(condition, fault):
    if not condition:
        raise NetError(fault)


@dataclass(eq=False)
class Panel:
    """A printed face, where it lies on its page."""

    polygon: shapely.Polygon
    art: list  # shapes, each with the transform that puts it on the page
    letter: str = ""
    marks: dict = field(default_factory=lambda: defaultdict(list))  # by the index of their side
    loose: list = field(default_factory=list)  # tabs without a number, for another solid

    @property
    def sides(self):
        return list(pairwise(np.array(self.polygon.exterior.coords)))

    def nearest_side(self, point):
        return min(
            enumerate(self.sides), key=lambda side: shapely.LineString(side[1]).distance(point)
        )[0]

    def along(self, side, geometry):
        """Where a geometry starts and stops, measured along one side."""
        start, end = self.sides[side]
        distances = (shapely.get_coordinates(geometry) - start) @ (end - start)
        return np.array([distances.min(), distances.max()]) / np.linalg.norm(end - start)


@dataclass(eq=False)
class Mark:
    """A fold, a tab or an edge number, on one side of a panel."""

    panel: Panel
    middle: float
    length: float | None = None
    fold: int = FLAT
    tab: shapely.Polygon | None = None
    root: float = 0  # the width of a tab that has no fold line
    partner: str | None = None
    ends: np.ndarray | None = None  # in the order in which the panel's outline runs


def cut_out(pages):
    """Every panel, and every pair of marks that are one fold or carry one number."""
    panels, folds, numbered = [], [], defaultdict(list)
    for page in pages:
        things = list(_things(page, IDENTITY))
        outlines = [shape.geometry for shape in _shapes(things, Layer.CUT)]
        require(all(AREA.grown(0.1).polygon.contains(outlines)), "a piece leaves the page")
        require(all(a.distance(b) > 1 for a, b in combinations(outlines, 2)), "pieces collide")
        for outline in outlines:
            panels += _read_piece(outline, outlines, things, folds, numbered)
    seams = [_seam(number, marks) for number, marks in numbered.items()]
    _settle_flat_joins(seams)
    for panel in panels:
        _measure(panel)
    return panels, folds, seams


def _things(drawing, outer):
    place = drawing.transform.then(outer)
    if drawing.clip is not None:
        polygon = shapely.orient_polygons(
            place.apply(drawing.clip).simplify(1e-6), exterior_cw=True
        )
        yield Panel(polygon, list(drawing.leaves(outer)))
        return
    for item in drawing.items:
        if isinstance(item, Group):
            yield from _things(item, place)
        elif isinstance(item, Label):
            words = " ".join(each.text for each in item.paragraphs)
            yield words, shapely.Point(place.point(item.bounds.centre))
        else:
            yield Shape(place.apply(item.geometry), dash=item.dash, layer=item.layer)


def _shapes(things, layer):
    return [thing for thing in things if isinstance(thing, Shape) and thing.layer is layer]


def _read_piece(outline, outlines, things, folds, numbered):
    inside = outline.buffer(TOUCH)
    panels = [t for t in things if isinstance(t, Panel) and inside.contains(t.polygon)]
    printed = shapely.union_all([panel.polygon for panel in panels], grid_size=1e-5)
    require(sum(panel.polygon.area for panel in panels) < printed.area + 0.1, "faces overlap")
    creases = [s for s in _shapes(things, Layer.SCORE) if inside.contains(s.geometry)]
    labels = [
        (text, point)
        for text, point in (thing for thing in things if not isinstance(thing, Panel | Shape))
        if min(outlines, key=point.distance) is outline
    ]
    letters = [
        (point.distance(outline), text)
        for text, point in labels
        if re.fullmatch(r"[A-Z]+(: .+)?", text)
    ]
    for panel in panels:
        panel.letter = min(letters)[1].partition(":")[0] if letters else ""
    folds += [pair for crease in creases if len(pair := _creased(crease, panels)) == 2]
    blank = shapely.get_parts(outline.difference(printed.buffer(TOUCH, join_style="mitre")))
    tabs = [tab for tab in blank if tab.area > 0.5]
    for text, point in labels:
        match = re.fullmatch(r"(\d+)(?: to ([A-Z]+))?", text)
        if match and point.distance(printed) < 3:
            require(not printed.contains(point), f"label {text} spoils a face")
            mark = _numbered(point, panels, tabs, creases)
            mark.partner = match[2]
            numbered[match[1]].append(mark)
    for tab in tabs:
        _read_loose(tab, panels, creases, [text for text, at in labels if tab.contains(at)])
    return panels


def _read_loose(tab, panels, creases, words):
    roots = [(tab.buffer(2 * TOUCH).intersection(each.geometry), each) for each in creases]
    root, crease = max(roots, key=lambda each: each[0].length, default=(shapely.Point(), None))
    require(root.length > 1, "a tab has no number")
    panel = min(panels, key=lambda panel: panel.polygon.distance(root.centroid))
    partner = next((text[3:] for text in words if re.fullmatch("on [A-Z]+", text)), None)
    ends = shapely.get_coordinates(crease.geometry)
    panel.loose.append(Mark(panel, 0, fold=_fold(crease), tab=tab, partner=partner, ends=ends))


def _fold(crease):
    return {MOUNTAIN_DASH: MOUNTAIN, VALLEY_DASH: VALLEY}[crease.dash]


def _creased(crease, panels):
    """A mark on each of the two panels that a fold line runs between, if there are two."""
    middle = crease.geometry.centroid
    beside = [panel for panel in panels if panel.polygon.distance(middle) < TOUCH]
    marks = []
    for panel in beside if len(beside) == 2 else ():
        side = panel.nearest_side(middle)
        at = panel.along(side, middle)[0]
        marks.append(Mark(panel, at, crease.geometry.length, _fold(crease)))
        panel.marks[side].append(marks[-1])
    return marks


def _numbered(point, panels, tabs, creases):
    """The mark for one edge number. A tab that carries it is struck off `tabs`."""
    tab = next((tab for tab in tabs if tab.contains(point)), None)
    if tab is None:
        panel = min(panels, key=lambda panel: panel.polygon.distance(point))
        side = panel.nearest_side(point)
        mark = Mark(panel, panel.along(side, point)[0])
    else:
        tabs.remove(tab)
        roots = {p: tab.intersection(p.polygon.buffer(2 * TOUCH)) for p in panels}
        rooted = [panel for panel, root in roots.items() if root.area > 0.02]
        require(len(rooted) == 1, "a tab runs into a second face")
        panel, root = rooted[0], roots[rooted[0]]
        side = panel.nearest_side(root.centroid)
        mark = _tab_mark(panel, side, root, creases)
        mark.tab = tab
    panel.marks[side].append(mark)
    return mark


def _tab_mark(panel, side, root, creases):
    start, stop = panel.along(side, root)
    for crease in creases:
        if crease.geometry.distance(root.centroid) < 3 * TOUCH:
            return Mark(panel, (start + stop) / 2, crease.geometry.length, _fold(crease))
    return Mark(panel, (start + stop) / 2, root=stop - start)


def _seam(number, marks):
    require(len(marks) == 2, f"number {number} is not printed exactly twice")
    tabbed, plain = sorted(marks, key=lambda mark: mark.tab is None)
    require(tabbed.tab is not None and plain.tab is None, f"seam {number} needs exactly one tab")
    for mark, other in ((tabbed, plain), (plain, tabbed)):
        require(mark.partner in (None, other.panel.letter), f"{number} names the wrong piece")
    plain.length = tabbed.length
    return tabbed, plain


def _settle_flat_joins(seams):
    """A flat join has no line to measure: its length is what the other marks leave of a side."""
    unknown = [seam for seam in seams if seam[0].length is None]
    while unknown:
        known = ((seam, _left_for(mark)) for seam in unknown for mark in seam)
        likely = (each for each in known if each[1] and abs(each[1] - each[0][0].root) < TRIMMED)
        guess = unknown[0], unknown[0][0].root
        seam, length = min(likely, key=lambda each: each[1] - each[0][0].root, default=guess)
        seam[0].length = seam[1].length = length
        unknown.remove(seam)


def _left_for(mark):
    side, marks = next(each for each in mark.panel.marks.items() if mark in each[1])
    others = [other.length for other in marks if other is not mark]
    whole = shapely.LineString(mark.panel.sides[side]).length
    return None if None in others else whole - sum(others)


def _measure(panel):
    """Shares out each side among its marks, which together must fill it."""
    for side, marks in panel.marks.items():
        start, end = panel.sides[side]
        total = sum(mark.length for mark in marks)
        whole = np.linalg.norm(end - start)
        if len(marks) == 1 and total < whole - NOTCHED:  # so it is lined up with the nearer end
            shares = (0, total / whole) if marks[0].middle < whole / 2 else (1 - total / whole, 1)
            marks[0].ends = start + np.outer(shares, end - start)
            continue
        require(abs(total - whole) < CLOSE, "joined edges differ in length")
        marks.sort(key=lambda mark: mark.middle)
        stops = np.cumsum([0, *(mark.length for mark in marks)]) / total
        for mark, shares in zip(marks, pairwise(stops), strict=True):
            mark.ends = start + np.outer(shares, end - start)
