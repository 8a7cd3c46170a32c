"""Places the blocks of a building, and works out how each wing meets the main one."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from printkit.art.buildings.bodies import Body, Roofed, beside, hull, inside, length, turned
from printkit.art.buildings.design import Design, Wing
from printkit.art.buildings.facades.roofings import HELIPAD
from printkit.art.buildings.facades.spec import NONE, Facade
from printkit.art.buildings.spec import SIDES, Form, Ridge, Roof
from printkit.art.geometry import IDENTITY, Box, Geometry, union
from printkit.art.solids.solid import CARD, Face

LIP = 7.0  # how far a lid reaches down over the walls
LOWEST_RIM = 8.0  # of a tray, so that its corners have room for tabs
RUIN = 3  # the wear at which the outline breaks

_LID_MARGIN = 0.5 + CARD  # which leaves half a millimetre of clearance on each side
_PITCH, _SHED_PITCH = 35, 12  # degrees, where the form gives none
_TOUCHING = 0.01
# In metres.
_PARAPET = 0.55
_MOST_DROOP = 0.3  # of an overhang below the eaves, which keeps it clear of the windows
_LOWEST_LEAN_TO, _UNDER_THE_EAVES = 2.3, 0.3
_POST, _BEAM = 0.24, 0.36
_THINNEST_POST = 3.8  # millimetres


@dataclass(frozen=True, eq=False)
class Block:
    """The main body of a building, or something that stands against its `side`."""

    form: Form
    facade: Facade
    body: Body
    metre: float
    host: "Block | None" = None
    side: str = ""
    is_open: bool = False
    name: str = ""  # which varies its art

    @property
    def back(self) -> str:
        """Its own side that is towards its host."""
        return turned(self.side, 2) if self.host else ""

    @property
    def is_broken(self) -> bool:
        return self.facade.wear >= RUIN and not self.is_open

    @property
    def is_breached(self) -> bool:
        """Whether it is broken under a roof that stays, for a lid or a helipad."""
        return self.is_broken and (self.form.lift_off or self.facade.roofing == HELIPAD)

    @property
    def is_ruin(self) -> bool:
        return self.is_broken and not self.is_breached

    @cached_property
    def top(self) -> Roofed:
        """What carries the roof: its body, or a lid that is a little larger."""
        body = self.body.grown(_LID_MARGIN) if self.form.lift_off else self.body
        most = _MOST_DROOP / body.steepness if body.slopes else 0
        reach = self.metre * min(self.form.overhang, most)
        overhang = dict.fromkeys(SIDES, reach)
        if self.host:
            behind = self.host.body.steepness * reach - self.host.body.wall(self.side).box.top
            if Roofed(body, overhang).drip < behind + 1:
                overhang[self.back] = 0
        return Roofed(body, overhang)

    @cached_property
    def valley(self) -> Face | None:
        """The part of its host's roof that its own runs on over, if it makes a cross gable."""
        host, flanks = self.host, {turned(self.side or "front", n) for n in (1, 3)}
        if not host or self.side not in host.body.slopes or host.is_ruin or self.is_ruin:
            return None
        if self.back in self.body.slopes or not flanks <= {*self.body.slopes}:
            return None
        slope = host.body.faces[host.body.caps[self.side]]
        covered = inside(slope, [*self.body.caps.values(), host.body.walls[self.side]])
        covered &= inside(slope, [self.body.walls[flank] for flank in flanks])
        is_low = self.body.eaves < host.body.eaves + _TOUCHING and covered.area > _TOUCHING
        return slope.cut_to(covered) if is_low and _covers(slope, covered) else None

    @cached_property
    def has_back(self) -> bool:
        """Whether any of the wall that is towards its host shows."""
        if not self.host or self.is_broken:
            return True
        wall = self.host.body.wall(self.side)
        return not self.valley and not _covers(wall, wall.seen(self.body.wall(self.back).corners))

    def opening(self, side: str) -> Geometry:
        """The gap between the posts of an open block, in that wall's frame."""
        post = max(_POST * self.metre, _THINNEST_POST)
        high = self.body.eaves - self.metre * (_BEAM if self.body.slopes else _BEAM / 4)
        return Box(post, -high, length(self.body.plan, side) - post, 1).polygon

    def shadow_on(self, wall: Face) -> Geometry:
        """What it hides of a wall, seen square on."""
        body = self.body
        if not self.is_open:
            sheets = (np.vstack([f.corners, f.corners - (0, 0, CARD)]) for f in self.top.faces)
            outlines = (
                (corners - wall.origin) @ wall.axes.T for corners in (body.corners, *sheets)
            )
            return union(map(hull, outlines))
        # Only its posts and its roof come near the wall.
        back, gap = body.wall(self.back), self.opening(self.back)
        if body.slopes and not self.has_back:
            lowered = IDENTITY.moved(0, _BEAM / 4 * self.metre).apply(back.polygon)
            gap |= lowered & Box(*gap.bounds)._replace(top=-body.top).polygon
        return wall.seen(back.corners) - wall.seen(back.cut_to(gap).corners)


def _covers(face: Face, region: Geometry) -> bool:
    return face.polygon.buffer(_TOUCHING).covers(region)


def blocks_of(design: Design, metre: float) -> list[Block]:
    """The main block, and then its wings."""
    plan = Box(0, 0, metre * (design.width or 0), metre * (design.depth or 0))
    longer = Ridge.SIDE_TO_SIDE if plan.width >= plan.height else Ridge.FRONT_TO_BACK
    falls = "back" if (design.ridge or longer) is Ridge.SIDE_TO_SIDE else "right"
    slopes = {Roof.SHED: (falls,), Roof.GABLE: _gable(falls), Roof.HIP: SIDES}
    main = Block(
        design, design.facade, _body(design, plan, slopes.get(design.roof, ()), metre), metre
    )
    return [main, *(wing_of(main, wing, f"/{n}") for n, wing in enumerate(design.wings))]


def _gable(side: str) -> tuple[str, ...]:
    return tuple(each for each in SIDES if each in (side, turned(side, 2)))


def _steepness(form: Form) -> float:
    usual = _SHED_PITCH if form.roof is Roof.SHED else _PITCH
    return math.tan(math.radians(form.pitch or usual))


def _body(form: Form, plan: Box, slopes: tuple[str, ...], metre: float) -> Body:
    eaves = metre * form.storeys * form.storey_height
    if slopes:
        return Body(plan, eaves, slopes, _steepness(form))
    return Body(plan, eaves, parapet=max(_PARAPET * metre, LOWEST_RIM))


def wing_of(host: Block, wing: Wing, name: str) -> Block:
    metre, side, form = host.metre, wing.side, _form(host.form, wing)
    plan = beside(
        host.body, side, *(metre * size for size in (wing.offset, wing.width, wing.depth))
    )
    ridges = {Ridge.SIDE_TO_SIDE: "front", Ridge.FRONT_TO_BACK: "right", None: turned(side, 1)}
    is_tower = form.storeys * form.storey_height * metre > host.body.eaves + _TOUCHING
    slopes = {
        Roof.SHED: (side,),
        Roof.GABLE: _gable(ridges[wing.ridge]),
        Roof.HIP: tuple(each for each in SIDES if is_tower or each != turned(side, 2)),
    }
    body = _body(form, plan, slopes.get(form.roof, ()), metre)
    # Its materials are settled when it is painted, since the building's may be left to chance.
    wear = min(host.facade.wear, RUIN - 1)
    facade = defaulted(wing.facade, door=NONE, windows=host.facade.windows, wear=wear)
    return Block(form, facade, body, metre, host, side, wing.open, name)


def _form(main: Form, wing: Wing) -> Form:
    roof = wing.roof or main.roof
    sizes = (wing.width, wing.depth)
    width, depth = sizes if wing.side in ("front", "back") else sizes[::-1]
    form = Form(
        width=width,
        depth=depth,
        storeys=wing.storeys,
        storey_height=wing.storey_height or main.storey_height,
        roof=roof,
        pitch=wing.pitch
        or (main.pitch if (roof is Roof.SHED) == (main.roof is Roof.SHED) else None),
        overhang=main.overhang,
    )
    if roof is Roof.SHED and not wing.storey_height and wing.storeys <= main.storeys:
        # A lean-to is lowered until its roof meets the wall.
        room = main.storeys * main.storey_height - _UNDER_THE_EAVES - wing.depth * _steepness(form)
        height = min(form.storey_height, max(_LOWEST_LEAN_TO, room / wing.storeys))
        return form.model_copy(update={"storey_height": height})
    return form


def defaulted(facade: Facade, **values: Any) -> Facade:
    """With other values for the keys that its author left out."""
    given = facade.model_fields_set
    left_out = {key: value for key, value in values.items() if key not in given}
    return Facade.model_construct(given, **dict(facade) | left_out)
