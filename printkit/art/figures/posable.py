"""Sketches of bodies and clothes, which are read and trimmed once, then placed in every pose.

Each layer of a file is drawn about its own point `origin`. See docs/contributing/art.md.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple, Protocol

import shapely

from printkit.art.colour import Pigment
from printkit.art.figures.parts import Mark, Part, merged
from printkit.art.figures.svg_parts import Dyes, Stroke, inked_region, outline_of, shapes, stroke_of
from printkit.art.geometry import IDENTITY, Geometry, Point, solid, union
from printkit.art.svg import Node, Svg

Strokes = tuple[Stroke, ...]

_HEAVY_SIDE = (-0.32, 0.24)  # how far an outline moves from the light, against its width
_FLATNESS = 0.04  # figure units that a thinned outline may stray


class Space(Protocol):
    def apply_to_all(self, geometries: Sequence[Geometry]) -> list[Geometry]: ...


class Sketch(NamedTuple):
    """An outline and the strokes on it, in their own space."""

    outline: Stroke
    strokes: Strokes = ()
    settings: Mapping[str, str] = {}

    @property
    def shape(self) -> Geometry:
        return self.outline.shape

    def marked(self, strokes: Strokes) -> "Sketch":
        return self._replace(strokes=self.strokes + strokes)

    def without(self, cuts: Strokes) -> "Sketch":
        return self._replace(outline=_cut(self.outline, cuts)) if cuts else self

    def part(
        self, space: Space, dyes: Dyes, shadow: float | None = None, *, trimmed: bool = True
    ) -> Part:
        """With no depth of `shadow` given, it has one that suits its thickness."""
        kept = (_trimmed(stroke, self.outline) for stroke in self.strokes)
        strokes = list(filter(None, kept) if trimmed else self.strokes)
        shape, *regions = space.apply_to_all([self.shape, *(each.shape for each in strokes)])
        colour = self.outline.part_colour(dyes)
        marks, shade = coloured(strokes, regions, dyes, colour, trimmed=trimmed)
        if shadow is None:
            shadow = min(shape.area / shape.length * 0.6, 2)
        return Part(shape, colour, marks, self.outline.depth(shadow), self.outline.line, shade)


def coloured(
    strokes: Sequence[Stroke],
    regions: Sequence[Geometry],
    dyes: Dyes,
    on: Pigment,
    *,
    trimmed: bool,
) -> tuple[tuple[Mark, ...], Geometry]:
    """The marks that strokes make once they are in place, and the shadow that they draw."""
    marks, shades = [], []
    for stroke, region in zip(strokes, regions, strict=True):
        if stroke.dye == "shade":
            shades.append(region)
        else:
            marks.append(stroke.mark(region, dyes, on, trimmed=trimmed))
    return tuple(marks), merged(shades)


class Sketchbook:
    """A file of sketches. A missing layer has nothing in it."""

    def __init__(self, svg: Svg) -> None:
        self.svg = svg

    def __contains__(self, layer: str) -> bool:
        return layer in self.svg.layers

    def setting(self, name: str, otherwise: str = "") -> str:
        return self.svg.settings.get(name, otherwise)

    def has(self, layer: str, setting: str) -> bool:
        return setting in self.svg.layers[layer].settings

    def number(self, layer: str, name: str) -> float:
        return float(self.svg.layers[layer].settings.get(name, 0))

    @cache  # noqa: B019  (the files are few, and are kept anyway)
    def points(self, layer: str) -> Mapping[str, Point]:
        """The centre of each shape in the layer's group `points`, from its origin."""
        groups = (node for node in self.svg.layer(layer) if node.name == "points")
        found = {one.name: one.centre for each in groups for one in each.children}
        left, top = found.get("origin", (0, 0))
        return {name: (x - left, y - top) for name, (x, y) in found.items()} | {
            "page": (-left, -top)
        }

    def one_of(self, layer: str, dice: Random) -> Strokes:
        """The strokes of one of the shapes or groups in a layer."""
        return self._strokes(layer, dice.choice(self._drawn(layer)))

    @cache  # noqa: B019
    def strokes(self, layer: str) -> Strokes:
        return self._strokes(layer, *self._drawn(layer))

    def sketch(self, layer: str, *, behind: bool = False) -> Sketch:
        """A layer whose lowest shape is the outline. `LAYER back` has the strokes for behind."""
        if behind and f"{layer} back" in self:
            return self._back(layer)
        return self._sketch(layer, self.svg.layers[layer])

    def sketches(self, layer: str) -> list[Sketch]:
        """One for each shape or group in a layer."""
        return [self._sketch(layer, node) for node in self._drawn(layer)]

    @cache  # noqa: B019
    def _back(self, layer: str) -> Sketch:
        jutting = self._strokes(layer, *_jutting(self._drawn(layer)))
        return self.sketch(layer)._replace(strokes=self.strokes(f"{layer} back") + jutting)

    def _drawn(self, layer: str) -> list[Node]:
        return [node for node in self.svg.layer(layer) if node.name != "points"]

    @cache  # noqa: B019
    def _sketch(self, layer: str, group: Node) -> Sketch:
        """What is labelled `jutting` is part of the outline too."""
        first, *others = [node for node in group.children if node.name != "points"] or [group]
        page = self.points(layer)["page"]
        shape = _region(first, page)
        if extra := [_region(one, page) for node in _jutting(others) for one in node.shapes()]:
            shape = union([shape, *extra])
        outline = outline_of(self.svg, first, shape, group)
        return Sketch(outline, self._strokes(layer, *others), group.settings)

    @cache  # noqa: B019
    def _strokes(self, layer: str, *nodes: Node) -> Strokes:
        strokes: list[Stroke] = []
        page = self.points(layer)["page"]
        for node in nodes:
            for shape, fine in shapes(node):
                stroke = stroke_of(self.svg, shape, _region(shape, page), fine=fine)
                strokes += _on_ink(stroke, shape.width) if stroke.line else [stroke]
        return tuple(strokes)


def _on_ink(stroke: Stroke, width: float) -> Strokes:
    """In place of its line, it lies on a larger shape in ink, heavier away from the light."""
    edge = stroke.shape.buffer(width * 0.8, join_style="mitre", mitre_limit=1.6)
    heavy = IDENTITY.moved(*(width * share for share in _HEAVY_SIDE))
    return Stroke(heavy.apply(edge), fine=stroke.fine), replace(stroke, line=0)


def _jutting(nodes: Sequence[Node]) -> list[Node]:
    return [node for node in nodes if node.name == "jutting"]


@cache
def _region(shape: Node, page: Point) -> Geometry:
    """`page` is where the file's own origin is from its layer's."""
    region = inked_region(shape).simplify(_FLATNESS, preserve_topology=False)
    return IDENTITY.moved(*page).apply(region) if any(page) else region


@lru_cache(maxsize=16384)
def _trimmed(stroke: Stroke, outline: Stroke) -> Stroke | None:
    """Clipped where it was drawn, so that every wearer and pose shares the work."""
    shapely.prepare(outline.shape)
    if stroke.dye == "shade" or outline.shape.contains(stroke.shape):
        return stroke
    within = solid(stroke.shape & outline.shape)
    return None if within.is_empty else replace(stroke, shape=within)


@lru_cache(maxsize=1024)
def _cut(outline: Stroke, cuts: Strokes) -> Stroke:
    return replace(outline, shape=solid(outline.shape - union(cut.shape for cut in cuts)))
