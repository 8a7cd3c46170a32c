"""Doors, buildings and tunnels seen from the side, in figure units."""

from collections.abc import Iterable, Iterator

from printkit.art.colour import Colour, Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import (
    Box,
    Geometry,
    Point,
    Transform,
    area,
    curve,
    ellipse,
    line,
    polygon,
    towards,
    union,
)
from printkit.art.overhead import pen
from printkit.art.scenes.staging import Prop, Scene
from printkit.games.infestation.models.rules import Door

STOREY = 128
_BRICK = pen.RED.lighter(0.35)
_CONCRETE, _MURK = Pigment.of("#cfc9ba"), Pigment.of("#8d979c")


def scenery(drawing: Group, at: Point = (0, 0)) -> Prop:
    return Prop(drawing.scaled, at, 1)


def _inked(shape: Geometry | Box, fill: Colour | None, width: float = 1.1) -> Shape:
    return Shape(shape.polygon if isinstance(shape, Box) else shape, fill, Role.INK, width)


def door(sort: Door) -> Group:
    """Face on, standing on the origin."""
    leaf = Box(-25, -108, 25, 0)
    frame = _inked(Box(-31, -114, 31, 0), _CONCRETE)
    handle = _inked(ellipse((-18, -52), 3), pen.YELLOW)
    if sort is Door.VAULT:
        spokes = union(line((0, -55), at) for at in _ring(19, 6)).buffer(1.6)
        return group(
            _inked(Box(-46, -114, 46, 0), _CONCRETE),
            _inked(ellipse((0, -55), 42), pen.IRON.lighter()),
            _inked(ellipse((0, -55), 33), pen.STEEL),
            (_inked(ellipse(at, 2), pen.WHITE, 0.8) for at in _ring(37.5, 12)),
            _inked(union([spokes, ellipse((0, -55), 14).boundary.buffer(1.6)]), pen.YELLOW),
        )
    if sort is Door.STEEL:
        rivets = (ellipse((x, y), 1.2) for x in (-21, 21) for y in range(-102, 0, 12))
        return group(
            frame,
            _inked(leaf, pen.STEEL),
            _inked(Box(-11, -92, 11, -82), pen.IRON),
            _inked(Box(-25, -22, 25, -12), pen.YELLOW),
            Shape(union(rivets), Role.INK),
            _inked(Box(-18, -56, 2, -51), pen.IRON),
        )
    if sort is Door.STOUT:
        return group(
            frame,
            _inked(leaf, pen.OAK.lighter(0.15)),
            _inked(union(line((x, -108), (x, 0)) for x in (-15, -5, 5, 15)), None, 0.8),
            (_inked(Box(-12, y, 25, y + 6), pen.IRON) for y in (-90, -24)),
            handle,
        )
    panels = (Box(x, top, x + 14, top + 38) for x in (-17, 3) for top in (-99, -45))
    light = group(frame, _inked(leaf, pen.WHITE), (_inked(p, None, 0.8) for p in panels), handle)
    if sort is Door.LIGHT:
        return light
    plank = group(
        _inked(Box(-37, -6, 37, 6), pen.WOOD),
        (Shape(ellipse((x, 0), 1.2), Role.INK) for x in (-30, 30)),
    )
    return group(light, (plank.turned(a).moved(0, y) for a, y in ((9, -88), (-13, -58), (6, -26))))


def _ring(radius: float, count: int) -> Iterator[Point]:
    """About the middle of a vault door."""
    return (towards((0, -55), 360 * n / count, radius) for n in range(count))


def wall(*gaps: tuple[float, float], height: float = 122) -> Group:
    """Edge on, with gaps between pairs of heights."""
    holes = union(Box(-9, -high, 9, -low).polygon for low, high in gaps)
    masonry = Box(-7, -height, 7, 0).polygon.difference(holes)
    courses = union(line((-7, -y), (7, -y)) for y in range(0, int(height), 8))
    return group(_inked(masonry, _BRICK), _inked(courses.intersection(masonry), None, 0.7))


def doorway() -> Group:
    """A shut door in its wall, seen from almost side on."""
    masonry = Box(-48, -124, 48, 0)
    courses = union(line((-48, y), (48, y)) for y in range(-116, 0, 8))
    face_on = group(_inked(masonry, _BRICK, 1.5), _inked(courses, None, 0.9), door(Door.STOUT))
    return face_on.transformed(Transform(a=0.42, b=-0.07)).moved(0, -1)


def ladder(height: float) -> Group:
    rungs = (line((-9, -y), (9, -y)) for y in range(9, int(height), 13))
    rails = (line((x, 0), (x, -height)) for x in (-9, 9))
    return group(_inked(union([*rungs, *rails]).buffer(1.4, quad_segs=2), pen.YELLOW, 0.9))


def cutaway(width: float, storeys: int) -> Group:
    """With its front taken off. Each floor opens on the right, and has a ladder on the left."""
    height = storeys * STOREY
    floors = range(storeys)
    panes = (
        Box.sized(x, -n * STOREY - 96, 30, 44)
        for n in floors
        for x in range(62, int(width) - 40, 62)
    )
    openings = [(0, 106), *((n * STOREY + 44, n * STOREY + 104) for n in floors[1:])]
    return group(
        _inked(Box(0, -height, width, 0), Role.PAPER),
        (Shape(pane.polygon, pen.GLASS.lighter(0.45), Role.RULE, 1.2) for pane in panes),
        (_inked(Box(0, -(n + 1) * STOREY, width, 7 - (n + 1) * STOREY), _CONCRETE) for n in floors),
        ladder(height - STOREY + 30).moved(26, 0),
        wall(height=height + 10),
        wall(*openings, height=height + 10).moved(width, 0),
    )


def edge_to_edge(stage: Scene, box: Box) -> Group:
    """A scene whose scenery is its own frame, as large as fits."""
    scale = min(box.width / stage.bounds.width, box.height / stage.bounds.height)
    whole = Box(*(side * scale for side in stage.bounds))
    drawn = group(element.drawn(scale) for element in stage.elements).clipped(whole)
    edge = Shape(whole.grown(-0.15).polygon, stroke=Role.INK, width=0.3, sharp=True)
    return group(drawn, edge).fitted(box)


def tunnel(left: float, right: float) -> Group:
    """A brick vault, with a ladder to the street."""
    whole = Box(left, -140, right, 0)
    arches = union(_arch(x) for x in range(int(left) + 8, int(right), 128))
    piers = whole.polygon.difference(arches)
    courses = union(line((left, y), (right, y)) for y in range(-140, 0, 9)).intersection(piers)
    return group(
        Shape(whole.polygon, _MURK.lighter(0.35)),
        _inked(piers, _MURK),
        Shape(courses, stroke=_MURK.darker(0.3), width=0.7),
        ladder(140).moved(left + 30, 0),
    ).clipped(whole)


def _arch(left: float) -> Geometry:
    return union([Box(left, -78, left + 112, 1).polygon, ellipse((left + 56, -78), 56, 50)])


def beam(source: Point, end: float) -> Prop:
    light = polygon([source, (end, -138), (end, 0), ((source[0] + end) / 2, 0)])
    return scenery(group(Shape(light, Pigment.of("#fbeeb8"))))


def water(left: float, right: float, depth: float) -> Prop:
    waves = "".join("q5 -4 10 0t10 0" for _ in range(int((right - left) / 20)))
    surface = f"M{left} {-depth}{waves}"
    body = Shape(area(f"{surface}V0H{left}Z"), pen.TEAL.lighter(0.3))
    return scenery(group(body, _inked(curve(surface), None)))


def cloud(puffs: Iterable[tuple[float, float, float]]) -> Prop:
    shape = union(ellipse((x, y), radius) for x, y, radius in puffs)
    return scenery(group(Shape(shape, pen.SLIME.lighter(0.35), pen.GREEN, 1.1)))
