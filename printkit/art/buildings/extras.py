"""Optional parts that stand out in card: porches, awnings, helipads, signs and chimneys."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import cast

from printkit.art.buildings.blocks import LIP, Block, wing_of
from printkit.art.buildings.bodies import (
    Body,
    both,
    from_above,
    inside,
    level,
    reframed,
    without,
)
from printkit.art.buildings.design import Design, Extra, Side, Wing
from printkit.art.buildings.facades.extras import SCALLOP, SIGN_BOARD
from printkit.art.buildings.facades.layout import Bay
from printkit.art.buildings.facades.roofings import HELIPAD, THATCH
from printkit.art.buildings.model import Part, Section
from printkit.art.buildings.spec import Roof
from printkit.art.geometry import Box, Geometry, union
from printkit.art.solids.solid import Corner, Face, Solid
from printkit.i18n import N_

PORCH_DOOR = "porch"
#: The height in metres from which an awning hangs over each feature that can have one.
AWNINGS = {"shop-window": 2.3, "hatch": 2.3}

# In metres.
_PORCH_DEPTH, _PORCH_EAVES, _PORCH_PITCH, _PORCH_OVERHANG = 1.2, 2.45, 32, 0.12
_AWNING_DEPTH, _AWNING_FALL, _VALANCE = 0.75, 0.4, 0.17
_CHIMNEY_WIDTH, _CHIMNEY_LENGTH, _CHIMNEY_RISE = 0.6, 0.9, 0.7
_LONGEST_SIGN, _SIGN_LEGS, _SIGN_MARGIN, _HELIPAD_RISE = 4.2, 0.25, 0.3, 0.45
_SMALLEST_FACE = 8.0  # millimetres
_SIGN_LEAN = math.tan(math.radians(11))
_CLEAR = 0.5  # millimetres between an extra and any other part
_HOUSE_ROOFINGS = (None, "tiles", "slates", THATCH)

STEPS = {
    Section.PORCH: N_("Fold the porch, and glue its posts to the wall beside the door."),
    Section.PORCH_ROOF: N_("Glue the porch’s roof on, close up to the building."),
    Section.AWNING: N_("Fold the awning, and glue it to the wall at its marks."),
    Section.HELIPAD: N_("Fold the helipad’s legs down, and glue them to the roof."),
    Section.SIGN: N_("Fold the sign into a tent, and glue it to the roof at its marks."),
    Section.CHIMNEY: N_("Close the chimney, and glue it to the roof at its marks."),
}


def wanted(design: Design, main: Block) -> set[Extra]:
    """The extras that a design lists, or else those that suit it. Some may not fit."""
    if design.extras is not None:
        return set(design.extras)
    if main.is_ruin:
        return {Extra.SIGN} if design.facade.billboard else set()
    is_house = design.roof in (Roof.GABLE, Roof.HIP) and design.facade.roofing in _HOUSE_ROOFINGS
    suits = {Extra.CHIMNEY: is_house, Extra.SIGN: bool(design.facade.billboard)}
    return {extra for extra in Extra if suits.get(extra, extra is not Extra.LOOKOUT)}


def porch(main: Block, side: str, bay: Bay) -> Block:
    """A small open wing, which covers the printed one."""
    wing = Wing.model_construct(
        side=cast(Side, side),
        width=bay.width / 100,
        depth=_PORCH_DEPTH,
        offset=(bay.centre - bay.width / 2) / 100,
        storey_height=_PORCH_EAVES,
        roof=Roof.GABLE,
        pitch=_PORCH_PITCH,
        open=True,
    )
    block = wing_of(main, wing, "/porch")
    form = block.form.model_copy(update={"overhang": _PORCH_OVERHANG})
    return replace(block, form=form, facade=block.facade.model_copy(update={"wear": 0}))


def headroom(main: Block) -> float:
    """The height to which a part can be glued to a wall, clear of any lid or overhang."""
    return min(main.top.drip, main.body.eaves - LIP * main.form.lift_off)


def awning(main: Block, side: str, bay: Bay) -> Solid:
    metre, wall = main.metre, main.body.walls[side]
    left, right = ((bay.centre + half * bay.width) * metre / 100 for half in (-0.5, 0.5))
    high, out = AWNINGS[bay.feature] * metre, _AWNING_DEPTH * metre
    low = high - _AWNING_FALL * metre

    def at(x: float, away: float, z: float) -> Corner:
        a, b, c = (wall.at((x, -z)) + away * wall.normal).tolist()
        return a, b, c

    # Each scallop is three straight cuts.
    count, drop = max(1, round((right - left) / (SCALLOP / 100 * metre))), _VALANCE * metre
    hem = [
        at(left + (right - left) * (n + share) / count, out, low - drop * depth)
        for n in range(count)
        for share, depth in ((0, 0.6), (0.25, 1), (0.75, 1))
    ]
    outlines = {
        "top": [at(left, out, low), at(right, out, low), at(right, 0, high), at(left, 0, high)],
        "hem": [*hem, at(right, out, low - drop * 0.6), at(right, out, low), at(left, out, low)],
        "left": [at(left, 0, low), at(left, out, low), at(left, 0, high)],
        "right": [at(right, out, low), at(right, 0, low), at(right, 0, high)],
    }
    back = [at(right, 0, low), at(left, 0, low), at(left, 0, high), at(right, 0, high)]
    faces = (Face.through(c, Part.AWNING, name, Section.AWNING) for name, c in outlines.items())
    return _extra(list(faces), [Face.through(back, Part.HIDDEN, "")])


def _extra(faces: Sequence[Face], contacts: Sequence[Face]) -> Solid:
    return Solid(tuple(faces), tuple(contacts), (STEPS[Section(faces[0].section)],), optional=True)


def footprint(solids: Sequence[Solid]) -> Geometry:
    """What they cover, seen from above, and a little more."""
    faces = (face for solid in solids for face in solid.faces)
    return union(from_above(f).convex_hull.buffer(_CLEAR, 1) for f in faces)


def on_the_roof(extra: Extra, main: Block, tops: Sequence[Face]) -> Iterator[Solid]:
    """A part in each of the places that suit it, best first, where `tops` would carry it."""
    ground = union(from_above(top).buffer(0.01) for top in tops)
    makers = {Extra.HELIPAD: _helipads, Extra.SIGN: _signs, Extra.CHIMNEY: _chimneys}
    for plan, planes in makers[extra](main):
        if ground.covers(plan.polygon):
            yield _seated(planes, main, tops)


_Candidates = Iterator[tuple[Box, dict[Face, bool]]]  # planes that bound a part; True if cut out


def _seated(planes: dict[Face, bool], main: Block, tops: Sequence[Face]) -> Solid:
    """What is above the roof of the shape that the planes bound."""
    faces = []
    for plane in (plane for plane, is_cut in planes.items() if is_cut):
        region = inside(plane, [*planes, level(main.body.eaves)])
        sunk = inside(plane, main.top.body.caps.values()) if main.body.slopes else None
        face = plane.cut_to(without(region, sunk) if sunk else region)
        faces.append(reframed(face, plane.role, plane.section))
    feet = ((top, both(top.polygon, inside(top, planes))) for top in tops)
    contacts = [
        reframed(top.cut_to(foot), Part.HIDDEN, "", flipped=True)
        for top, foot in feet
        if foot.area > 0.01
    ]
    return _extra(faces, contacts)


def _named(planes: Sequence[Face], role: Part, section: Section) -> list[Face]:
    return [replace(plane, role=role, section=section) for plane in planes]


def _chimneys(main: Block) -> _Candidates:
    body, metre = main.top.body, main.metre
    narrow, wide, rise = (
        max(size * metre, _SMALLEST_FACE)
        for size in (_CHIMNEY_WIDTH, _CHIMNEY_LENGTH, _CHIMNEY_RISE)
    )
    plan, is_hipped = body.plan, len(body.slopes) > 2
    sideways = "back" in body.slopes if 0 < len(body.slopes) < 3 else plan.width >= plan.height
    for share in (0.3, 0.7, 0.5) if is_hipped else (0.17, 0.83, 0.3, 0.7, 0.5):
        across, back = (share, 0.5) if sideways else (0.5, 1 - share)
        centre = plan.left + across * plan.width, plan.top + back * plan.height
        stack = Body(
            Box.around(centre, *((narrow, wide) if sideways else (wide, narrow))), body.top + rise
        )
        planes = _named(
            [*stack.walls.values(), *stack.caps.values()], Part.CHIMNEY, Section.CHIMNEY
        )
        yield stack.plan, dict.fromkeys(planes, True)


def _signs(main: Block) -> _Candidates:
    if not (main.facade.billboard or main.facade.sign):
        return
    body, metre = main.top.body, main.metre
    top = body.top + (SIGN_BOARD / 100 + _SIGN_LEGS) * metre
    depth = 2 * _SIGN_LEAN * (top - body.eaves)
    width, margin = min(_LONGEST_SIGN * metre, body.plan.width * 0.8), _SIGN_MARGIN * metre
    (x, y), inner = body.plan.centre, body.plan.grown(-margin)
    rows = (y,) if len(body.slopes) > 1 else (inner.top + depth / 2, inner.bottom - depth / 2)
    for share, is_central, row in product((1, 0.7), (True, False), rows):
        centre = x if is_central else inner.left + width * share / 2, row
        tent = Body(
            Box.around(centre, width * share, depth), body.eaves, ("front", "back"), 1 / _SIGN_LEAN
        )
        boards = _named([*tent.caps.values()], Part.SIGN, Section.SIGN)
        ends = tent.walls["left"], tent.walls["right"]
        yield tent.plan, dict.fromkeys(boards, True) | dict.fromkeys(ends, False)


def _helipads(main: Block) -> _Candidates:
    """Eight-sided, on four legs, over the printed circle."""
    if main.facade.roofing != HELIPAD:
        return
    body = main.top.body
    across = min(body.plan.width, body.plan.height)
    plan = Box.around((body.plan.right - across / 2, body.plan.centre[1]), across, across)
    pad = Body(plan.grown(-0.035 * across - 1), body.top + _HELIPAD_RISE * main.metre)
    cut = 1 - math.sqrt(0.5)
    corners = []
    for n, wall in enumerate(pad.walls.values()):
        following = pad.walls[list(pad.walls)[(n + 1) % 4]]
        start, end = (
            wall.at(((1 - cut) * pad.plan.width, 0)),
            following.at((cut * pad.plan.width, 0)),
        )
        corners.append(Face.through([tuple(start), tuple(end), (*end[:2], 1)], Part.HIDDEN, ""))
    planes = _named([*pad.walls.values(), *pad.caps.values()], Part.HELIPAD, Section.HELIPAD)
    yield pad.plan.grown(-1), dict.fromkeys(planes, True) | dict.fromkeys(corners, False)
