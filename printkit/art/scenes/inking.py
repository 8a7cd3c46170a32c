"""Finishes flat artwork as the figures are finished: weighted lines, cel shadows and grime."""

from collections.abc import Iterable, Iterator
from random import Random

from printkit.art.buildings.pen import BLOOD, WHITE, segments
from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import HAIRLINE, Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, Transform, polygon, union
from printkit.art.svg import Node, Svg

#: Lamps and flames, which nothing shades.
GLOWING = frozenset(map(Pigment.of, ("#fdf3c0", "#fbeeb5", "#fbe48e", "#f0a868", "#ee8a3c")))

#: The settings' views are drawn faintly, to go behind figures. These take their full strength.
_STRONGER: dict[Colour | None, Colour] = {
    Pigment.of("#55524a"): Role.INK,
    Pigment.of("#cf6a5c"): BLOOD,
    Role.PAPER: WHITE,
}
_SHADED_FROM, _GRIMY_FROM = 6, 110  # square millimetres
_BOXY = 0.7  # of its bounds, which a wall fills and a tree does not


def inked(nodes: Iterable[Node], place: Transform, line: float, dice: Random) -> Iterator[Shape]:
    """Flat shapes, in millimetres. `line` is the width of an outline on its lit side."""
    for node in nodes:
        if "speck" in node.settings:
            continue
        yield from inked(node.children, place, line, dice)
        fill = _STRONGER.get(node.fill, node.fill)
        if fill and not node.area.is_empty:
            area = place.apply(node.area)
            yield from _solid(area, fill, line, dice) if node.stroke else [Shape(area, fill)]
        elif node.stroke:
            colour = _STRONGER.get(node.stroke, node.stroke)
            width = max(node.width * place.magnification, HAIRLINE)
            yield Shape(place.apply(node.line), stroke=colour, width=width)


def inked_to_fit(svg: Svg, box: Box) -> Group:
    """As large as fits the box, and centred."""
    place, line = svg.drawing.bounds.fitting(box), 0.12 + box.width / 200
    return group(inked(svg.root.children, place, line, Random(0)))


def _solid(area: Geometry, fill: Colour, line: float, dice: Random) -> Iterator[Shape]:
    if area.area < _SHADED_FROM or fill in GLOWING or not isinstance(fill, Pigment):
        yield Shape(area, fill, Role.INK, max(line * 0.8, HAIRLINE))
        return
    depth = min(area.area / area.length * 0.7, 4)
    shade = area - IDENTITY.moved(-depth, -depth * 0.45).apply(area)
    yield Shape(IDENTITY.moved(line * 0.7, line * 0.6).apply(area), Role.INK, Role.INK, line)
    yield Shape(area, fill)
    if area.area > _GRIMY_FROM:
        yield from grime(area, fill, dice)
    yield Shape(shade, fill.darker(0.27))
    if depth > 1.5:
        yield Shape(_hatching(Box(*shade.bounds), dice) & shade, stroke=Role.INK)
    yield Shape(area, stroke=Role.INK, width=line)


def grime(area: Geometry, colour: Pigment, dice: Random) -> Iterator[Shape]:
    """Streaks from the top of a wall and damp from its foot, or dapples on anything rounder."""
    left, top, right, bottom = box = Box(*area.bounds)
    if area.area > _BOXY * box.width * box.height:
        xs = [left + n * 1.3 for n in range(int(box.width / 1.3) + 2)]
        reach = min(box.height * 0.45, 16)
        runs = [
            (x, top + reach * (dice.random() ** 3 if n % 2 else 0.04)) for n, x in enumerate(xs)
        ]
        damp = [(x, bottom - reach * dice.uniform(0.12, 0.34)) for x in xs[::2]]
        marks = [
            polygon([(left, top), *runs, (xs[-1], top)]),
            polygon([(left, bottom), *damp, (xs[-1] + 1, bottom)]),
        ]
    else:
        count = min(int(box.width * box.height / 28), 30)
        spots = ((dice.uniform(left, right), dice.uniform(top, bottom)) for _ in range(count))
        marks = [
            polygon([(x, y), (x + 1.2, y + 1.5), (x + 3, y - 0.3), (x + 1.3, y + 0.6)])
            for x, y in spots
        ]
    yield Shape(union(marks) & area, colour.darker(0.15))


def _hatching(box: Box, dice: Random) -> Geometry:
    """Slanting strokes, in bursts."""
    rows = (box.top + n * 1.1 for n in range(int((box.height + box.width / 2) / 1.1)))
    first = dice.randrange(11)
    ends = [
        [(box.left, y), (box.right, y - box.width / 2)]
        for n, y in enumerate(rows, first)
        if n % 11 < 4
    ]
    return segments(ends)
