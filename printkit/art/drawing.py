"""The drawing model: immutable shapes, labels, bitmaps and groups, in millimetres, y down."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, reduce
from itertools import filterfalse
from operator import is_
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import shapely

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box, Geometry, Point, Transform, union
from printkit.art.text.lettering import line_width
from printkit.problems import in_place_of

HAIRLINE = 0.18  # 0.5 pt, the thinnest line that printers keep
PICTURE_SHARE = 0.3  # of a label's height, kept for its picture until its text has to shrink
_LEADING = 1.1  # of a label's lines, in ems
_RAG = 1.5  # ems that a line of wrapped text leaves empty, on average
_MANY_ITEMS = 8  # from which one call to shapely for all is quicker than one for each

Typeface = Literal["body", "bold", "italic", "narrow", "display", "mono"]


class Layer(StrEnum):
    """What a cutting machine does with a shape."""

    ART = "art"
    CUT = "cut"
    SCORE = "score"
    REFERENCE = "reference"  # measured, to check the scale of an import


class Shape(NamedTuple):
    """Filled, stroked or both. With neither it prints nothing, but a machine may still cut it."""

    geometry: Geometry
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = HAIRLINE
    dash: tuple[float, ...] = ()
    sharp: bool = False  # mitred corners and square ends, instead of round ones
    layer: Layer = Layer.ART

    @property
    def reach(self) -> float:
        """How far its line spreads beyond its geometry."""
        return self.width / 2 if self.stroke else 0

    @property
    def bounds(self) -> Box:
        return Box(*self.geometry.bounds).grown(self.reach)


@dataclass(frozen=True, slots=True)
class Paragraph:
    """One of several in a label, whose face and colour it has unless it names its own."""

    text: str
    scale: float = 1  # of the label's size. It never goes below the label's least.
    face: Typeface | None = None
    colour: Role | None = None
    bullet: "Group | None" = None  # hangs beside its first line, at its own size

    @property
    def indent(self) -> float:
        return self.bullet.bounds.width * 1.35 if self.bullet else 0

    @property
    def gap(self) -> float:
        """From the paragraph before, in ems."""
        return 0.55 if self.bullet else 0.18


@dataclass(frozen=True, eq=False)
class Inset:
    """A template, with its values, that fills a label's box in place of text."""

    template: str
    context: Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Label:
    """Text in a box. The page sets it, shrinking it to fit, so that all text has one path.

    It moves and turns with its group, but is never scaled or mirrored.
    """

    text: str | tuple[Paragraph, ...]
    bounds: Box
    size: float = 7  # points
    face: Typeface = "bold"
    colour: Role = Role.INK
    align: Literal["left", "center", "right"] = "center"
    anchor: Literal["top", "middle", "bottom"] = "middle"
    min_size: float = 6
    picture: Callable[[Box], "Group"] | None = None  # drawn to the room that the text leaves
    inset: Inset | None = None

    @property
    def paragraphs(self) -> tuple[Paragraph, ...]:
        given = (Paragraph(self.text),) if isinstance(self.text, str) else self.text
        return tuple(each for each in given if each.text)

    @property
    def likely_height(self) -> float:
        """A guess from the length of its text, for choosing a box. Only the page breaks lines."""
        height = 0.0
        for number, each in enumerate(self.paragraphs):
            em = max(self.size * each.scale, self.min_size) * MM_PER_POINT
            face, across = each.face or self.face, (self.bounds.width - each.indent) / em
            lines = 0
            for line in each.text.splitlines():
                length = line_width(in_place_of(each.text, line), face)
                lines += 1 if length <= across else math.ceil(length / max(across - _RAG, 1))
            height += em * (
                lines * (1 if face == "display" else _LEADING) + each.gap * bool(number)
            )
        return height

    def is_crowded(self) -> bool:
        return self.likely_height > self.bounds.height * (1 - PICTURE_SHARE if self.picture else 1)

    def sized_by_length(self) -> "Label":
        """Starts long text smaller, which saves laying the page out again to shrink it."""
        if self.size <= self.min_size or not self.is_crowded():
            return self
        return replace(self, size=max(self.size - 0.5, self.min_size)).sized_by_length()


@dataclass(frozen=True, slots=True)
class Bitmap:
    """Part of a picture file, stretched over `bounds`. It is read only when it is written out."""

    file: Path
    bounds: Box
    crop: Box  # in shares of the upright picture's width and height


class Shifted(NamedTuple):
    """A geometry and a step to move it by. A PDF repeats it at almost no cost."""

    geometry: Geometry
    step: Point = (0, 0)


class Stencil(NamedTuple):
    """Lets paint through in `box`, except under `covers`, and through `holes` in those.

    A PDF does this by clipping, which is far quicker than working out the `opening`.
    """

    box: Box
    covers: tuple[Shifted, ...]
    holes: tuple[Shifted, ...] = ()

    @property
    def opening(self) -> Geometry:
        covers, holes = (
            [IDENTITY.moved(*step).apply(geometry) for geometry, step in shifted]
            for shifted in (self.covers, self.holes)
        )
        return self.box.polygon - reduce(Geometry.difference, holes, union(covers))


@dataclass(frozen=True, eq=False)
class Group:
    """Items painted in order. `clip` is in their coordinates, and then sets the bounds too.

    A `shared` group is embedded once, however often the same object is placed.
    """

    items: tuple["Item", ...]
    transform: Transform = IDENTITY
    clip: Geometry | None = None
    shared: bool = False
    stencil: Stencil | None = None  # in place of a clip, and with no effect on the bounds

    @cached_property
    def bounds(self) -> Box:
        return _bounds(self, IDENTITY)

    @cached_property
    def has_labels(self) -> bool:
        return any(
            item.has_labels if isinstance(item, Group) else isinstance(item, Label)
            for item in self.items
        )

    def transformed(self, transform: Transform) -> "Group":
        return Group((self,), transform)

    def moved(self, x: float, y: float) -> "Group":
        return self.transformed(IDENTITY.moved(x, y))

    def scaled(self, factor: float) -> "Group":
        return self.transformed(IDENTITY.scaled(factor))

    def turned(self, degrees: float, about: Point = (0, 0)) -> "Group":
        return self.transformed(IDENTITY.turned(degrees, about))

    def mirrored(self) -> "Group":
        """Left for right, about x = 0."""
        return self.transformed(IDENTITY.scaled(-1, 1))

    def clipped(self, to: Geometry | Box) -> "Group":
        return Group((self,), clip=to.polygon if isinstance(to, Box) else to)

    def fitted(self, into: Box) -> "Group":
        """As large as fits, and centred."""
        return self.transformed(self.bounds.fitting(into))

    def leaves(self, outer: Transform = IDENTITY) -> Iterator[tuple["Leaf", Transform]]:
        """Every item but the groups, with the transform that places it. Clips are ignored."""
        transform = self.transform.then(outer)
        for item in self.items:
            if isinstance(item, Group):
                yield from item.leaves(transform)
            else:
                yield item, transform

    def labels(self, outer: Transform = IDENTITY) -> Iterator[tuple[Label, Transform]]:
        """As `leaves`, without walking through the figures that have none."""
        transform = self.transform.then(outer)
        for item in self.items:
            if isinstance(item, Label):
                yield item, transform
            elif isinstance(item, Group) and item.has_labels:
                yield from item.labels(transform)


Leaf = Shape | Label | Bitmap
Item = Leaf | Group


def group(*items: Item | Iterable[Item], shared: bool = False) -> Group:
    """Gather items, and runs of them, leaving out any with nothing to draw."""
    kept: list[Item] = []
    for run in items:
        kept += filterfalse(_empty, (run,) if isinstance(run, Item) else run)
    return Group(tuple(kept), shared=shared)


def _bounds(item: Item, outer: Transform) -> Box:
    if isinstance(item, Shape):
        return Box(*outer.apply(item.geometry).bounds).grown(item.reach * outer.magnification)
    if not isinstance(item, Group):
        return outer.box(item.bounds)
    transform, clip = item.transform.then(outer), item.clip
    if abs(transform.a * transform.b) + abs(transform.c * transform.d) < 1e-9:
        return transform.box(_enclosing(item.items) if clip is None else Box(*clip.bounds))
    # A box turned off the square would claim more room than what is in it.
    if clip is not None:
        return Box(*transform.apply(clip).bounds)
    return Box.enclosing(_bounds(each, transform) for each in item.items)


def _enclosing(items: Sequence[Item]) -> Box:
    if len(items) == 1:
        return items[0].bounds
    if len(items) < _MANY_ITEMS:
        return Box.enclosing([item.bounds for item in items])
    geometries: list[Geometry] = []
    margins: list[float] = []
    boxes: list[Box] = []
    runs: list[tuple[Sequence[Item], float, float]] = [(items, 0, 0)]
    for run, x, y in runs:
        for item in run:
            if isinstance(item, Shape):
                reach = item.reach
                geometries.append(item.geometry)
                margins += x - reach, y - reach, x + reach, y + reach
            elif isinstance(item, Group) and _is_only_moved(item):
                runs.append((item.items, x + item.transform.e, y + item.transform.f))
            else:
                boxes.append(IDENTITY.moved(x, y).box(item.bounds))
    if geometries:
        edges = shapely.bounds(geometries) + np.reshape(margins, (-1, 4))
        least, most = np.fmin.reduce(edges), np.fmax.reduce(edges)  # An empty shape's are NaN.
        boxes.append(Box(*least[:2].tolist(), *most[2:].tolist()))
    return Box.enclosing(boxes)


def _is_only_moved(group: Group) -> bool:
    """So that its items can be measured with its neighbours. A figure has dozens such."""
    return group.clip is None and not group.shared and group.transform[:4] == (1, 0, 0, 1)


def _empty(item: Item) -> bool:
    if isinstance(item, Shape):
        return item.geometry.is_empty
    return isinstance(item, Group) and not item.items and item.clip is None


def restyled(drawing: Group, style: Callable[[Shape, float], Shape]) -> Group:
    """With `style` applied to each shape and its magnification. What was shared stays shared."""
    done: dict[tuple[Group, float], Group] = {}

    def visit(item: Item, outer: float) -> Item:
        if isinstance(item, Group):
            return visit_group(item, outer)
        return style(item, outer) if isinstance(item, Shape) else item

    def visit_group(old: Group, outer: float) -> Group:
        key = old, round(outer, 6)
        if key not in done:
            inner = outer * old.transform.magnification
            items = tuple(visit(item, inner) for item in old.items)
            done[key] = old if all(map(is_, items, old.items)) else replace(old, items=items)
        return done[key]

    return visit_group(drawing, 1)


def recoloured(drawing: Group, change: Callable[[Pigment], Pigment]) -> Group:
    """With each pigment changed. Roles, such as the ink and lettering, stay as they are."""

    def changed(colour: Colour | None) -> Colour | None:
        return change(colour) if isinstance(colour, Pigment) else colour

    def style(shape: Shape, _: float) -> Shape:
        return shape._replace(fill=changed(shape.fill), stroke=changed(shape.stroke))

    return restyled(drawing, style)


def filled_area(drawing: Group) -> Geometry:
    """Its filled shapes as one, without their lines."""
    return union(
        place.apply(leaf.geometry)
        for leaf, place in drawing.leaves()
        if isinstance(leaf, Shape) and leaf.fill
    )
