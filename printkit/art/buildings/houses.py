"""The solids of a building: its walls, its roof, and whatever stiffens them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.art.buildings.model import Part, Section
from printkit.art.buildings.spec import SIDES, Form, Ridge, Roof
from printkit.art.geometry import Point
from printkit.art.solids.solid import CARD, Corner, Face, Solid

_CLEARANCE = 0.5  # between a lid and the walls, on each side
LIP = 7.0  # how far a lid reaches down over the walls
_LONGEST_SPAN = 75.0  # of a flat roof between walls or joists
SMALLEST_SIDE = 18.0  # of a wall, so that fingers reach in and a lid leaves some of it showing

_PITCH, _SHED_PITCH = 35, 12  # degrees, where the form gives none
_PARAPET_METRES = 0.55
_LOWEST_RIM = 8.0  # of a tray, so that its corners have room for tabs
_INSET = 2 * CARD  # of a tray within the walls: it passes the wall itself and one tab
_JOIST_SIDE, _JOIST_SHORTFALL = 11.0, 2.0  # the second at each end, to clear the tabs
_SHORTEST_RIDGE = 8.0  # a hip roof with less comes to a point


class _Plan(NamedTuple):
    """A building's outline from above, `margin` outside its walls."""

    width: float
    depth: float
    margin: float = 0

    def grown(self, by: float) -> "_Plan":
        return self._replace(margin=self.margin + by)

    @property
    def size(self) -> Point:
        return self.width + 2 * self.margin, self.depth + 2 * self.margin

    def ring(self, z: float) -> list[Corner]:
        """Corners from the front left, anticlockwise. Side n runs from corner n to the next."""
        near, right, far = -self.margin, self.width + self.margin, self.depth + self.margin
        return [(near, near, z), (right, near, z), (right, far, z), (near, far, z)]


class _Top(NamedTuple):
    """A roof, and the upper edge of each wall from its right end to its left."""

    skylines: Sequence[Sequence[Corner]]
    faces: Sequence[Face]


def house(form: Form, width: float, depth: float, eaves: float, metre: float) -> Iterator[Solid]:
    plan = _Plan(width, depth)
    if form.lift_off:
        yield Solid.of(_walls(plan, 0, _skylines(plan.ring(eaves)), Section.WALLS))
        lid = plan.grown(_CLEARANCE + CARD)
        top = _top(form, lid, eaves, metre)
        yield Solid.of(_walls(lid, eaves - LIP, top.skylines, Section.ROOF), top.faces)
        floor = plan.grown(-_INSET)
        yield Solid.of(_tray(floor.ring(0), floor.ring(_LOWEST_RIM), Section.FLOOR))
    else:
        top = _top(form, plan, eaves, metre)
        yield Solid.of(_walls(plan, 0, top.skylines, Section.WALLS), top.faces)
    if form.roof is Roof.FLAT:
        yield from _joists(plan, eaves)


def _walls(
    plan: _Plan, foot: float, skylines: Sequence[Sequence[Corner]], section: Section
) -> Iterator[Face]:
    # A lid's walls take the frames of the walls they cover, so that one drawing serves both.
    origins = _Plan(plan.width, plan.depth).ring(0)
    for n, side in enumerate(SIDES):
        corners = [*_along(plan.ring(foot), n), *skylines[n]]
        yield Face.through(corners, Part.WALL, side, section, origins[n])


def _along(ring: Sequence[Corner], side: int) -> list[Corner]:
    return [ring[side], ring[(side + 1) % 4]]


def _skylines(ring: Sequence[Corner]) -> list[list[Corner]]:
    return [_along(ring, side)[::-1] for side in range(4)]


def _top(form: Form, plan: _Plan, eaves: float, metre: float) -> _Top:
    if form.roof is Roof.FLAT:
        rim = plan.ring(eaves + max(_PARAPET_METRES * metre, _LOWEST_RIM))
        deck = plan.grown(-_INSET).ring(eaves)
        return _Top(_skylines(rim), list(_tray(deck, rim, Section.ROOF)))
    slope = math.tan(
        math.radians(form.pitch or (_SHED_PITCH if form.roof is Roof.SHED else _PITCH))
    )
    if form.roof is Roof.HIP:
        return _hip(plan, eaves, slope)
    longer = Ridge.SIDE_TO_SIDE if plan.width >= plan.depth else Ridge.FRONT_TO_BACK
    sideways = (form.ridge or longer) is Ridge.SIDE_TO_SIDE
    return (_gable if form.roof is Roof.GABLE else _shed)(plan, eaves, slope, sideways)


def _tray(bottom: Sequence[Corner], rim: Sequence[Corner], section: Section) -> Iterator[Face]:
    """Printed on the inside."""
    edge, base = (
        (Part.PARAPET, Part.DECK) if section is Section.ROOF else (Part.SKIRTING, Part.FLOOR)
    )
    for n, side in enumerate(SIDES):
        yield Face.through([*_along(bottom, n)[::-1], *_along(rim, n)], edge, side, section)
    yield Face.through(bottom, base, "top", section)


def _slope(corners: Sequence[Corner], side: int) -> Face:
    return Face.through(corners, Part.ROOF, SIDES[side], Section.ROOF)


def _shed(plan: _Plan, eaves: float, slope: float, sideways: bool) -> _Top:
    low_side, raised = (2, (0, 1)) if sideways else (1, (0, 3))
    high = plan.ring(eaves + slope * plan.size[sideways])
    ring = [high[n] if n in raised else corner for n, corner in enumerate(plan.ring(eaves))]
    return _Top(_skylines(ring), [_slope(ring, low_side)])


def _gable(plan: _Plan, eaves: float, slope: float, sideways: bool) -> _Top:
    ring, skylines = plan.ring(eaves), _skylines(plan.ring(eaves))
    top = eaves + slope * plan.size[sideways] / 2
    peaks = {}
    for end in (1, 3) if sideways else (0, 2):
        (x0, y0, _), (x1, y1, _) = _along(ring, end)
        peaks[end] = ((x0 + x1) / 2, (y0 + y1) / 2, top)
        skylines[end].insert(1, peaks[end])
    slopes = [
        _slope([*_along(ring, n), peaks[(n + 1) % 4], peaks[(n - 1) % 4]], n)
        for n in range(4)
        if n not in peaks
    ]
    return _Top(skylines, slopes)


def _hip(plan: _Plan, eaves: float, slope: float) -> _Top:
    ring, run = plan.ring(eaves), min(plan.size) / 2
    x, y = (size / 2 - run if size - 2 * run >= _SHORTEST_RIDGE else 0 for size in plan.size)
    peaks = [
        (plan.width / 2 + across, plan.depth / 2 + back, eaves + slope * run)
        for across, back in ((-x, -y), (x, -y), (x, y), (-x, y))
    ]
    slopes = [_slope([*_along(ring, n), *_along(peaks, n)[::-1]], n) for n in range(4)]
    return _Top(_skylines(ring), slopes)


def _joists(plan: _Plan, deck: float) -> Iterator[Solid]:
    """Three-sided tubes, glued under a flat roof across its shorter span."""
    span, length = sorted(plan.size)
    bays = math.ceil(length / _LONGEST_SPAN) if span > _LONGEST_SPAN else 1
    half, keel = _JOIST_SIDE / 2, deck - _JOIST_SIDE * math.sqrt(3) / 2

    def placed(along: float, across: float, z: float) -> Corner:
        return (along, across, z) if plan.width >= plan.depth else (span - across, along, z)

    for bay in range(1, bays):
        middle = length * bay / bays
        profile = [(middle - half, deck), (middle + half, deck), (middle, keel)]
        near, far = (
            [placed(x, y, z) for x, z in profile]
            for y in (_JOIST_SHORTFALL, span - _JOIST_SHORTFALL)
        )
        yield Solid.of(
            Face.through([near[n - 1], near[n], far[n], far[n - 1]], Part.HIDDEN, "", Section.JOIST)
            for n in range(3)
        )
