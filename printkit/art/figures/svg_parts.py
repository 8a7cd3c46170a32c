"""Makes a figure's parts from the nodes of an SVG file."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.figures.painting import SHADE
from printkit.art.figures.parts import Grain, Mark, Part
from printkit.art.geometry import Geometry, brush
from printkit.art.svg import Node, Svg

Swaps = Mapping[Colour, Pigment]
USUAL_LINE = 0.3  # how wide a file draws an outline of the usual weight
_NO_SWAPS: Swaps = {}


def swaps(svg: Svg, **colours: Pigment) -> Swaps:
    """From each of a file's stand-in colours to the colour of that name."""
    return {own: colours[name] for name, own in svg.colours.items() if name in colours}


def parts(svg: Svg, layer: str, **colours: Pigment) -> tuple[Part, ...]:
    """One for each shape or group in the layer."""
    swapped = swaps(svg, **colours)
    return tuple(part(node, swapped) for node in svg.layer(layer))


def part(node: Node, colours: Swaps = _NO_SWAPS, shadow: float = 1) -> Part:
    """A group's lowest shape is the part, and the others are marks on it."""
    outline, *others = node.children or [node]
    settings = {**outline.settings, **node.settings}
    paint = outline.fill or outline.stroke or Role.INK
    own = colours.get(paint) or (paint if isinstance(paint, Pigment) else _plain(paint))
    own = toned(own, float(settings.get("tone", 0)))
    line = _weight(outline) if outline.fill else float(settings.get("line", 1))
    painted = tuple(mark for each in others for mark in marks(each, own, colours))
    return Part(outline.region, own, painted, float(settings.get("shadow", shadow)), line)


def marks(node: Node, on: Pigment, colours: Swaps = _NO_SWAPS) -> Iterator[Mark | Grain]:
    """The shapes of a node, painted on a colour. Those labelled `fine` wait for a large picture."""
    if node.name == "fine":
        yield partial(_fine, node, on, colours)
    elif node.path:
        yield _mark(node, on, colours)
    else:
        for child in node.children:
            yield from marks(child, on, colours)


@lru_cache(maxsize=4096)
def inked_region(shape: Node) -> Geometry:
    """A stroke tapers as a brush's does, unless its ends are round."""
    return shape.region if shape.fill or shape.round_ends else brush(shape.line, shape.width)


def toned(colour: Pigment, by: float) -> Pigment:
    """Lit (above 0) or shaded (below), keeping its hue, so that black hair has a sheen too."""
    if by < 0:
        return Pigment(*(channel * (1 + by) for channel in colour.channels))
    return Pigment(*(min(1, channel + by * (0.4 + 0.6 * channel)) for channel in colour.channels))


def _fine(node: Node, on: Pigment, colours: Swaps) -> list[Mark]:
    return [_mark(shape, on, colours) for shape in node.shapes()]


def _mark(shape: Node, on: Pigment, colours: Swaps) -> Mark:
    """One in the very colour of the shade, as beside a nose, runs into the shade round it."""
    paint = shape.fill or shape.stroke or Role.INK
    colour = colours.get(paint, paint)
    if shape.opacity < 1 and isinstance(colour, Pigment):
        colour = on.mixed(colour, shape.opacity)
    elif shape.opacity < 1:
        colour = toned(on, shape.opacity if colour is Role.PAPER else -shape.opacity)
    line = _weight(shape) if shape.fill else 0
    return Mark(inked_region(shape), colour, line=line, glows=colour == on.darker(SHADE))


def _weight(shape: Node) -> float:
    return round(shape.width / USUAL_LINE, 2) if shape.stroke else 0


def _plain(role: Role) -> Pigment:
    """A part is shaded and outlined, so it cannot be quite as black as ink."""
    return Pigment.of("#ffffff" if role is Role.PAPER else "#26262b")
