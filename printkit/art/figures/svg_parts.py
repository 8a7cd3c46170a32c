"""Makes a figure's parts and marks from the shapes of an SVG file. See docs/contributing/art.md."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.figures.parts import Grain, Mark, Part
from printkit.art.geometry import Geometry, brush
from printkit.art.svg import Node, Svg

Dyes = Mapping[str, Pigment]  # by the names in a file's `data-colours`

_GLOWING = {"eye", "bone", "sheen", "blood", "vein", "shade"}  # dyes that no shadow darkens
_USUAL_LINE = 0.3  # how wide a file draws an outline of the usual weight
_BLACK = Pigment.of("#26262b")  # a part is shaded and outlined, so it is never as black as ink
_WHITE = Pigment.of("#ffffff")


@dataclass(frozen=True, eq=False, slots=True)
class Stroke:
    """A region of one colour. If it has a `dye`, the wearer's colour of that name is used."""

    shape: Geometry
    paint: Colour = Role.INK
    dye: str = ""
    darker: float = 0  # or lighter, below 0
    opacity: float = 1
    line: float = 0  # the weight of its outline
    fine: bool = False
    shadow: float | None = None  # if its file gives a depth

    def mark(self, region: Geometry, dyes: Dyes, on: Pigment, *, trimmed: bool = False) -> Mark:
        colour = self._colour(dyes, on)
        return Mark(region, colour, self.fine, self.line, trimmed, self.dye in _GLOWING)

    def depth(self, usual: float) -> float:
        """Of its shadow as a part."""
        return usual if self.shadow is None else self.shadow

    def part_colour(self, dyes: Dyes) -> Pigment:
        colour = self._colour(dyes, _BLACK)
        if isinstance(colour, Pigment):
            return colour
        return _WHITE if colour is Role.PAPER else _BLACK

    def _colour(self, dyes: Dyes, on: Pigment) -> Colour:
        colour = dyes.get(self.dye, self.paint)
        if self.opacity < 1 and isinstance(colour, Pigment):
            colour = on.mixed(colour, self.opacity)
        elif self.opacity < 1:
            colour = toned(on, self.opacity if colour is Role.PAPER else -self.opacity)
        if not self.darker or isinstance(colour, Role):
            return colour
        return colour.darker(self.darker) if self.darker > 0 else colour.lighter(-self.darker)


def stroke_of(svg: Svg, shape: Node, region: Geometry, *, fine: bool = False) -> Stroke:
    paint = shape.fill or shape.stroke or Role.INK
    dye = next((name for name, own in svg.colours.items() if own == paint), "")
    line = round(shape.width / _USUAL_LINE, 2) if shape.fill and shape.stroke else 0
    darker = float(shape.settings.get("darker", 0))
    return Stroke(region, paint, dye, darker, shape.opacity, line, fine)


def outline_of(svg: Svg, shape: Node, region: Geometry, group: Node) -> Stroke:
    """The stroke that makes a part, from the lowest shape of its group."""
    stroke, settings = stroke_of(svg, shape, region), {**shape.settings, **group.settings}
    line = stroke.line if shape.fill else float(settings.get("line", 1))
    shadow = float(settings["shadow"]) if "shadow" in settings else None
    return replace(stroke, line=line, shadow=shadow)


def shapes(node: Node, *, fine: bool = False) -> Iterator[tuple[Node, bool]]:
    """Each shape of a node, and whether it or a group round it is labelled `fine`."""
    fine = fine or node.name == "fine"
    if node.path:
        yield node, fine
    for child in node.children:
        yield from shapes(child, fine=fine)


def parts(svg: Svg, layer: str, dyes: Dyes) -> Iterator[Part]:
    """One for each shape or group in the layer, where it is drawn."""
    for node in svg.layer(layer):
        first, *others = node.children or [node]
        outline = outline_of(svg, first, inked_region(first), node)
        colour = outline.part_colour(dyes)
        painted = tuple(mark for each in others for mark in marks(svg, each, dyes, colour))
        yield Part(outline.shape, colour, painted, outline.depth(1), outline.line)


def marks(svg: Svg, node: Node, dyes: Dyes, on: Pigment) -> Iterator[Mark | Grain]:
    """The shapes of a node, where they are drawn. Fine ones wait for a large picture."""

    def painted(shape: Node) -> list[Mark]:
        region = inked_region(shape)
        return [stroke_of(svg, shape, region).mark(region, dyes, on)]

    for shape, fine in shapes(node):
        yield from [partial(painted, shape)] if fine else painted(shape)


@lru_cache(maxsize=4096)
def inked_region(shape: Node) -> Geometry:
    """A stroke tapers as a brush's does, unless its ends are round."""
    return shape.region if shape.fill or shape.round_ends else brush(shape.line, shape.width)


def toned(colour: Pigment, by: float) -> Pigment:
    """Lit (above 0) or shaded (below), keeping its hue, so that black hair has a sheen too."""
    if by < 0:
        return Pigment(*(channel * (1 + by) for channel in colour.channels))
    return Pigment(*(min(1, channel + by * (0.4 + 0.6 * channel)) for channel in colour.channels))
