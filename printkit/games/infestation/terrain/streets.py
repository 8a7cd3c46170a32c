"""A tile out of doors: a road between buildings, or a square or a yard."""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from random import Random

import shapely
from shapely.ops import substring

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Geometry, ellipse, line, rounded, union
from printkit.art.overhead import litter, pen
from printkit.art.overhead.edges import Edge, edges
from printkit.art.overhead.pen import flat, hatching, lines, rect
from printkit.games.infestation.terrain.ground import (
    Placer,
    floor,
    inset,
    largest,
    lots,
    parts,
    shaded,
    wear,
)
from printkit.games.infestation.terrain.plans import ACROSS, EXIT, OPEN_MOUTH, Layout, Plan
from printkit.games.infestation.terrain.roofs import flat_roof, garden, pitched_roof
from printkit.games.infestation.terrain.schemes import Scheme

_PAVEMENT, _KERB = 9.5, 1.4
_FRONTAGES = EXIT + 2 * _PAVEMENT  # from wall to wall
_LARGEST_LOT, _SMALLEST_LOT = 1900, 150  # square millimetres
_STRAIGHT_KERB = 20  # long enough for a car to line up with
_ASPHALT, _PAVING = Pigment.of("#96979b"), Pigment.of("#dcd7c9")


def street(plan: Plan, schemes: Sequence[Scheme], rng: Random) -> Group:
    road, built = _ground(plan)
    plots = [lot for lot in lots(built, _LARGEST_LOT, rng) if lot.area > _SMALLEST_LOT]
    styles = [flat_roof, pitched_roof, garden, pitched_roof, flat_roof]
    start = rng.randrange(len(styles))
    drawn = list(zip(plots, cycle(styles[start:] + styles[:start])))
    paved = plan.outline.difference(union([road, *plots]))
    placer = _furnished(plan, road, paved, union(plots), schemes, rng)
    tall = union(lot for lot, style in drawn if style is not garden)
    shade = union([pen.shadow(tall, 5), placer.shadows])
    first = schemes[0]
    return group(
        shaded(road, _ASPHALT, shade),
        floor(paved, first.finish, first.colour, shade)
        if plan.is_open
        else _pavement(plan, paved, shade),
        _mosaic(first.colour, shade) if plan.layout is Layout.ROOM else (),
        _markings(plan, road),
        _kerbs(road, paved),
        wear((paved if plan.is_open else road).difference(plan.mouths(6)), _ASPHALT, rng),
        (style(lot, rng) for lot, style in drawn),
        placer.drawing,
    )


def _ground(plan: Plan) -> tuple[Geometry, Geometry]:
    """The road, and what is built on."""
    outline = plan.outline
    if plan.layout is Layout.ROOM:
        road, built = rounded(plan.mouths(15), 6), shapely.Polygon()
        return road.intersection(outline), built
    if plan.layout is Layout.DEAD_END:
        court = union([inset(outline, 21), plan.mouths(30, _FRONTAGES)])
        return rounded(plan.mouths(34), 6).intersection(outline), outline.difference(court)
    road = rounded(plan.way(EXIT), 12).buffer(7, quad_segs=6).buffer(-7, quad_segs=6)
    return road.intersection(outline), outline.difference(plan.way(_FRONTAGES))


def _furnished(
    plan: Plan,
    road: Geometry,
    paved: Geometry,
    built: Geometry,
    schemes: Sequence[Scheme],
    rng: Random,
) -> Placer:
    placer = Placer(rng)
    placer.keep_clear(plan.mouths(4, _FRONTAGES))
    free = [make for scheme in schemes for make in scheme.free]
    if plan.is_open:
        placer.keep_clear(plan.mouths(OPEN_MOUTH))
        court = largest(inset(plan.outline.difference(built), 1.5))
        placer.put(free[0](), court, [IDENTITY])
        placer.against_walls([make for scheme in schemes for make in scheme.backed] * 3, court)
        placer.scatter(free[1:], paved)
        return placer
    carriageway = largest(road)
    headings = [edge.angle + 90 for edge in edges(carriageway) if edge.length > _STRAIGHT_KERB]
    placer.scatter(free, road.buffer(2.5), headings)
    placer.against_walls([litter.drain] * 2, carriageway)
    placer.scatter(
        [litter.bags, litter.cone], union(parts(paved)).buffer(1.5).intersection(plan.outline)
    )
    return placer


def _pavement(plan: Plan, paved: Geometry, shade: Geometry) -> Group:
    joints = []
    for route in plan.routes:
        for leg in map(Edge._make, pairwise(route.coords)):
            beside = line(*leg).buffer(_FRONTAGES / 2, cap_style="flat").intersection(paved)
            joints.append(hatching(beside, ACROSS / 16, leg.angle + 90))
    return group(shaded(paved, _PAVING, shade), (lines(j, _PAVING.darker(0.3)) for j in joints))


def _mosaic(stone: Pigment, shade: Geometry) -> Group:
    """Rings of setts, for the middle of a square."""
    rings = [ellipse((0, 0), radius) for radius in (33, 29, 23, 19)]
    spokes = union(IDENTITY.turned(7.5 * n).apply(line((0, 0), (33, 0))) for n in range(48))
    brick = stone.mixed(pen.RED, 0.35)
    return group(
        (shaded(ring, (brick, stone)[n % 2], shade) for n, ring in enumerate(rings)),
        lines(union([spokes, *(ring.boundary for ring in rings)]), brick.darker()),
    )


def _kerbs(road: Geometry, paved: Geometry) -> Shape:
    stones = road.buffer(_KERB).intersection(paved).buffer(-0.02)
    return Shape(stones, _PAVING.lighter(0.5), Role.INK, 0.25)


def _markings(plan: Plan, road: Geometry) -> Iterator[Shape]:
    kerbside = plan.outline.difference(road).buffer(-0.1).buffer(2).boundary
    yield lines(kerbside.intersection(road), pen.YELLOW, 0.55)
    if plan.is_open:
        return
    if len(plan.routes) == 1:
        middle = line(*plan.routes[0].intersection(plan.outline).coords)
        step = middle.length / 8
        dashes = (substring(middle, (n + 0.22) * step, (n + 0.78) * step) for n in range(8))
        yield flat(union(dash.buffer(0.75, cap_style="flat") for dash in dashes), pen.WHITE)
        return
    zebra = union([rect(0, 57, 1.5, 6), *(rect(5.6 * n, 46, 3.2, 11) for n in range(-3, 4))])
    stripes = (IDENTITY.turned(bearing).apply(zebra) for bearing in plan.bearings)
    yield flat(union(stripes), pen.WHITE)
