"""A tile underground: a channel between two ledges, or a chamber round a sump."""

from collections.abc import Iterator, Sequence
from random import Random

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, Box, Geometry, curve, ellipse, rounded, union
from printkit.art.overhead import pen
from printkit.art.overhead.edges import edges
from printkit.art.overhead.pen import flat, hatching, lines, rect
from printkit.games.infestation.terrain.ground import (
    Placer,
    anywhere_in,
    floor,
    inset,
    largest,
    shaded,
)
from printkit.games.infestation.terrain.plans import EXIT, Plan
from printkit.games.infestation.terrain.rooms import thresholds
from printkit.games.infestation.terrain.schemes import Finish, Scheme

_CHANNEL, _LINING, _BAY = 19.0, 5.0, 16.0
_SLUDGE, _BRICK, _ROCK = Pigment.of("#93ad62"), Pigment.of("#8a5f4f"), Pigment.of("#a9a39c")


def sewer(plan: Plan, schemes: Sequence[Scheme], rng: Random) -> Group:
    way, water = plan.way(EXIT), plan.way(_CHANNEL)
    if plan.is_open:
        chamber, water = rounded(inset(plan.outline, 9), 14), union([water, ellipse((0, 0), 23)])
    else:
        chamber = plan.way(EXIT + 2 * _BAY) & inset(plan.outline, 27)
    space = union([way, chamber])
    ground, rock = space & plan.outline, plan.outline - space
    water = water.buffer(5, quad_segs=4).buffer(-5, quad_segs=4) & plan.outline
    lining = inset(space, -_LINING) & rock
    placer = Placer(rng)
    placer.keep_clear(plan.mouths(8))
    for scheme in schemes:
        placer.against_walls(scheme.backed, largest(ground))
        placer.scatter(scheme.free, ground)
    shade = union([pen.shadow(rock, 3.4), placer.shadows])
    return group(
        floor(ground - water, schemes[0].finish, schemes[0].colour, shade),
        shaded(water, _SLUDGE, union([shade, pen.shadow(ground - water, 2)])),
        _scum(inset(water, 1.5), rng),
        lines(water.boundary & inset(plan.outline, 0.1), Role.INK, 0.45),
        _gratings(plan),
        thresholds(plan),
        placer.drawing,
        flat(rock, _ROCK),
        lines(union([hatching(rock, 4.5, 45), hatching(rock, 18, 135)]), _ROCK.darker(0.2)),
        _pipes(space, rock),
        floor(lining, Finish.TILES, _BRICK, union([])),
        Shape(lining, stroke=Role.INK, width=0.4, sharp=True),
    )


def _scum(water: Geometry, rng: Random) -> Iterator[Shape]:
    ripple = union([curve("M-4 0Q-2-1.4 0 0Q2 1.4 4 0"), ellipse((1, -2.4), 0.8).boundary])
    spots = (IDENTITY.moved(*anywhere_in(Box(*water.bounds), rng)) for _ in range(50))
    yield lines(union(spot.apply(ripple) for spot in spots) & water, _SLUDGE.lighter(0.55), 0.4)


def _gratings(plan: Plan) -> Iterator[Shape]:
    """A footbridge inside each exit."""
    for to_exit in plan.exits:
        deck = to_exit.apply(rect(0, 52, _CHANNEL + 5, 9))
        yield pen.outlined(deck, pen.STEEL)
        yield lines(union(hatching(inset(deck, 1), 1.8, turn) for turn in (45, 135)), pen.IRON)


def _pipes(space: Geometry, rock: Geometry) -> Iterator[Shape]:
    """Two mains that follow the tunnel, with a collar on each straight."""
    for away, colour in ((10.5, pen.TEAL), (16.5, pen.OAK)):
        run = inset(space, -away)
        yield pen.outlined(run.boundary.buffer(2, quad_segs=3) & rock, colour)
        yield lines(run.boundary & rock, colour.lighter(0.45), 0.7)
        straights = (edge for edge in edges(largest(run)) if edge.length > 20)
        collars = (edge.frame(edge.length / 2).apply(rect(0, 0, 2.4, 5.4)) for edge in straights)
        yield from (pen.part(collar, pen.STEEL) for collar in collars if rock.contains(collar))
