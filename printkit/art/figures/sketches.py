"""The drawn pieces that people and monsters are made of, read from SVG files.

Each layer of a file is drawn about its own point `origin`. See docs/contributing/art.md.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from random import Random
from typing import NamedTuple, Protocol

import shapely

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.figures.parts import Mark, Part, merged
from printkit.art.figures.svg_parts import inked_region
from printkit.art.geometry import IDENTITY, Geometry, Point, solid, union
from printkit.art.svg import Node, Svg

Dyes = Mapping[str, Pigment]  # by the names in a file's `data-colours`

_GLOWING = {"eye", "bone", "sheen", "blood", "vein"}
_HEAVY_SIDE = (-0.32, 0.24)  # how far an outline moves from the light, against its width
_FLATNESS = 0.04  # figure units that a thinned outline may stray
_BLACK = Pigment.of("#26262b")  # a part is shaded and outlined, so it is never as black as ink


class Space(Protocol):
    def apply_to_all(self, geometries: Sequence[Geometry]) -> list[Geometry]: ...


@dataclass(frozen=True, eq=False, slots=True)
class Stroke:
    """A region of one colour. If it has a `dye`, the wearer's colour of that name is used."""

    shape: Geometry
    paint: Colour = Role.INK
    dye: str = ""
    darker: float = 0  # or lighter, below 0
    opacity: float = 1
    fine: bool = False

    def colour(self, dyes: Dyes, on: Pigment) -> Colour:
        colour, darker = dyes.get(self.dye, self.paint), self.darker
        if self.opacity < 1 and isinstance(colour, Pigment):
            colour = on.mixed(colour, self.opacity)
        elif self.opacity < 1:
            darker = self.opacity if colour is Role.INK else -self.opacity
            colour = on
        if not darker or isinstance(colour, Role):
            return colour
        return colour.darker(darker) if darker > 0 else colour.lighter(-darker)


Strokes = tuple[Stroke, ...]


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

    def colour(self, dyes: Dyes) -> Pigment:
        colour = self.outline.colour(dyes, _BLACK)
        return colour if isinstance(colour, Pigment) else _BLACK

    def part(
        self, space: Space, dyes: Dyes, shadow: float | None = None, *, trimmed: bool = True
    ) -> Part:
        """With no depth of `shadow` given, it has one that suits its thickness."""
        kept = (_trimmed(stroke, self.outline) for stroke in self.strokes)
        strokes = list(filter(None, kept) if trimmed else self.strokes)
        shape, *regions = space.apply_to_all([self.shape, *(each.shape for each in strokes)])
        colour = self.colour(dyes)
        marks, shade = coloured(strokes, regions, dyes, colour, trimmed=trimmed)
        if shadow is None:
            shadow = float(self.settings.get("shadow", min(shape.area / shape.length * 0.6, 2)))
        line = float(self.settings.get("line", 1))
        return Part(shape, colour, marks, shadow, line, shade)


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
            glows = stroke.dye in _GLOWING
            marks.append(Mark(region, stroke.colour(dyes, on), stroke.fine, 0, trimmed, glows))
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
        return self._choice(layer, dice.choice(self._drawn(layer)))

    @cache  # noqa: B019
    def _choice(self, layer: str, node: Node) -> Strokes:
        return self._strokes(layer, [node])

    @cache  # noqa: B019
    def strokes(self, layer: str) -> Strokes:
        return self._strokes(layer, self._drawn(layer))

    def sketch(self, layer: str, *, behind: bool = False) -> Sketch:
        """A layer whose lowest shape is the outline. `LAYER back` has the strokes for behind."""
        return self._back(layer) if behind and f"{layer} back" in self else self._front(layer)

    @cache  # noqa: B019
    def sketches(self, layer: str) -> tuple[Sketch, ...]:
        """One for each shape or group in a layer."""
        nodes = self._drawn(layer)
        return tuple(self._sketch(layer, node.children or [node], node.settings) for node in nodes)

    @cache  # noqa: B019
    def _front(self, layer: str) -> Sketch:
        return self._sketch(layer, self._drawn(layer), self.svg.layers[layer].settings)

    @cache  # noqa: B019
    def _back(self, layer: str) -> Sketch:
        jutting = self._strokes(layer, _jutting(self._drawn(layer)))
        return self._front(layer)._replace(strokes=self.strokes(f"{layer} back") + jutting)

    def _drawn(self, layer: str) -> list[Node]:
        return [node for node in self.svg.layer(layer) if node.name != "points"]

    def _sketch(self, layer: str, nodes: Sequence[Node], settings: Mapping[str, str]) -> Sketch:
        """What is labelled `jutting` is part of the outline too."""
        (first, *others), page = nodes, self.points(layer)["page"]
        shape = _region(first, page)
        if extra := [_region(one, page) for node in _jutting(others) for one in node.shapes()]:
            shape = union([shape, *extra])
        return Sketch(self._stroke(first, shape), self._strokes(layer, others), settings)

    def _strokes(self, layer: str, nodes: Sequence[Node]) -> Strokes:
        """An outlined shape lies on a larger one in ink, which is heavier away from the light."""
        strokes, page = [], self.points(layer)["page"]
        for node in nodes:
            for shape in node.shapes():
                region, fine = _region(shape, page), "fine" in (node.name, shape.name)
                if shape.fill and shape.stroke:
                    edge = region.buffer(shape.width * 0.8, join_style="mitre", mitre_limit=1.6)
                    heavy = IDENTITY.moved(*(shape.width * share for share in _HEAVY_SIDE))
                    strokes.append(Stroke(heavy.apply(edge), fine=fine))
                strokes.append(self._stroke(shape, region, fine=fine))
        return tuple(strokes)

    def _stroke(self, shape: Node, region: Geometry, *, fine: bool = False) -> Stroke:
        paint = shape.fill or shape.stroke or Role.INK
        darker = float(shape.settings.get("darker", 0))
        return Stroke(region, paint, self._dyes.get(paint, ""), darker, shape.opacity, fine)

    @cached_property
    def _dyes(self) -> dict[Colour, str]:
        return {colour: name for name, colour in reversed([*self.svg.colours.items()])}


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
