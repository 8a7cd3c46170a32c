"""The solids of a building: the walls and roof of each block, and whatever stiffens them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import shapely

from printkit.art.buildings import ruins
from printkit.art.buildings.blocks import LIP, LOWEST_RIM, Block
from printkit.art.buildings.bodies import (
    Body,
    along,
    both,
    from_above,
    inside,
    level,
    over,
    parts_over,
    reframed,
    without,
)
from printkit.art.buildings.model import Part, Section
from printkit.art.buildings.spec import SIDES
from printkit.art.geometry import IDENTITY, Box, Geometry, pieces, union
from printkit.art.solids.solid import CARD, Corner, Face, Solid
from printkit.i18n import N_

SMALLEST_SIDE = 18.0  # of a wall, so that fingers reach in and a lid leaves some of it showing
SHALLOWEST_WING = 12.0  # which has room for a tab at each end

_LONGEST_SPAN = 75.5  # of a flat roof between walls or joists
_INSET = 2 * CARD  # of a tray within the walls: it passes the wall itself and one tab
_JOIST_SIDE, _JOIST_SHORTFALL = 11.0, 2.0  # the second at each end, to clear the tabs
_CRACK = 1e-5
_SLIVER = 0.05  # square millimetres

_CLOSE_WALLS = N_("Close the walls, with each side tab behind its number.")
_FIX_POSTS = N_("Fold the posts, and glue them to the wall over their blank patches.")
_FIX_TRAY = N_("Glue the roof into a tray, print inside. Press it in flush on the top tabs.")
_FIX_ROOF = N_("Centre the roof on the top tabs, and glue it.")
_FIX_FLOOR = N_("Glue the floor into a tray, print inside, and into the foot of the walls.")
_FLAT_LID = N_("Glue the roof into a tray, and turn its rim down outside. It lifts off.")
_PITCHED_LID = N_("Close the rim of the lid. Do not glue it to the walls.")
_FIX_JOIST = N_("Glue each joist into a tube, then under the roof, the short way.")
_FIX_INSIDE = N_("Glue the inside into a tray, print inside. Glue it in, level with the breaks.")
_FIX_RAFTERS = N_("Glue the rafters to the back of the roof, with the broken edges together.")
_FOR_A_WING = {
    _CLOSE_WALLS: N_("Fold the wing, and glue it over its blank patch."),
    _FIX_TRAY: N_("Glue the wing’s roof into a tray, print inside, and press it in."),
    _FIX_ROOF: N_("Glue the wing’s roof on, close up to the building."),
    _FIX_JOIST: N_("Glue each joist into a tube, then under the wing’s roof."),
    _FIX_INSIDE: N_("Glue the wing’s inside into a tray, and glue it in, level with the breaks."),
    _FIX_RAFTERS: N_("Glue these rafters to the back of the wing’s roof."),
}


def house(block: Block, guests: Sequence[Block], kept: dict[str, Geometry]) -> Iterator[Solid]:
    """A block's solids. `guests` stand against it, and `kept` is what stands of broken walls."""
    if block.form.lift_off:
        yield from _lidded(block, kept)
    elif block.is_ruin:
        yield _ruined(block, kept)
    else:
        yield _whole(block, kept)
    if kept and not block.form.lift_off:
        yield _lining(block, kept)
    if block.body.slopes:
        if block.is_ruin:
            yield Solid(tuple(_rafters(block)), steps=(_step_for(block, _FIX_RAFTERS),))
        valley = [reframed(block.valley, Part.HIDDEN, "", flipped=True)] if block.valley else []
        yield Solid(tuple(_roof(block, guests)), tuple(valley), (_step_for(block, _FIX_ROOF),))
    elif not block.is_ruin:
        yield from _joists(block.body.plan, block.body.eaves, _step_for(block, _FIX_JOIST))


def _step_for(block: Block, step: str) -> str:
    return _FOR_A_WING[step] if block.host else step


def _sections(block: Block) -> tuple[Section, Section]:
    """The sections that its walls and its roof belong to."""
    return (Section.WING, Section.WING_ROOF) if block.host else (Section.WALLS, Section.ROOF)


def _walls(body: Body, section: Section, kept: dict[str, Geometry]) -> dict[str, Face]:
    walls = {side: replace(body.wall(side), section=section) for side in SIDES}
    return walls | {
        side: walls[side].cut_to(both(walls[side].polygon, kept[side])) for side in kept
    }


def _whole(block: Block, kept: dict[str, Geometry]) -> Solid:
    body, (section, roof) = block.body, _sections(block)
    walls = _walls(body, section, kept)
    contacts = []
    if not block.has_back:
        back = walls.pop(block.back)
        # The posts of an open block are glued on one by one, as nothing would hide a beam's place.
        gap = shapely.Polygon()
        if block.is_open:
            high = body.top + 1 if body.slopes else body.eaves
            gap = Box(*block.opening(block.back).bounds)._replace(top=-high).polygon
        contacts = [back.cut_to(part) for part in pieces(without(back.polygon, gap))]
    if block.is_open:
        walls = {side: f.cut_to(f.polygon - block.opening(side)) for side, f in walls.items()}
    step = _FIX_POSTS if block.is_open else _step_for(block, _CLOSE_WALLS)
    if body.slopes:
        return Solid(tuple(walls.values()), (*contacts, *_under_roof(block)), (step,))
    faces = (*walls.values(), *_roof_tray(block, roof))
    return Solid(faces, tuple(contacts), (step, _step_for(block, _FIX_TRAY)))


def _under_roof(block: Block) -> Iterator[Face]:
    body = block.top.body
    return (body.faces[cap] for cap in body.caps.values())


def _lidded(block: Block, kept: dict[str, Geometry]) -> Iterator[Solid]:
    body, lid = block.body, block.top.body
    walls = _walls(replace(body, slopes=(), parapet=0), Section.WALLS, kept)
    yield Solid(tuple(walls.values()), steps=(_CLOSE_WALLS,))
    floor = body.grown(-_INSET)
    tray = _tray(floor.ring(0), floor.ring(LOWEST_RIM), Part.SKIRTING, Part.FLOOR, Section.FLOOR)
    yield _lining(block, kept) if kept else Solid(tuple(tray), steps=(_FIX_FLOOR,))
    rim = []
    for side in SIDES:
        wall = lid.wall(side)
        corners = wall.cut_to(both(wall.polygon, wall.behind(level(body.eaves - LIP)))).corners
        # It takes the frame of the wall that it covers, so that one drawing serves both.
        origin = body.ring(0)[SIDES.index(side)]
        rim.append(Face.through([*map(tuple, corners)], Part.WALL, side, Section.LID, origin))
    if body.slopes:
        yield Solid(tuple(rim), tuple(_under_roof(block)), (_PITCHED_LID,))
    else:
        yield Solid((*rim, *_roof_tray(block, Section.LID)), steps=(_FLAT_LID,))


def _roof_tray(block: Block, section: Section) -> Iterator[Face]:
    body = block.top.body
    deck = body.grown(-_INSET).ring(body.eaves)
    return _tray(deck, body.ring(body.top), Part.PARAPET, Part.DECK, section)


def _tray(
    bottom: Sequence[Corner], rim: Sequence[Corner], edge: Part, base: Part, section: Section
) -> Iterator[Face]:
    """Printed on the inside."""
    for n, side in enumerate(SIDES):
        yield Face.through([*along(bottom, n)[::-1], *along(rim, n)], edge, side, section)
    yield Face.through(bottom, base, "top", section)


def _ruined(block: Block, kept: dict[str, Geometry]) -> Solid:
    walls = _walls(block.body, _sections(block)[0], kept)
    held = parts_over(_under_roof(block), ruins.held_roof(block)) if block.body.slopes else ()
    return Solid(tuple(walls.values()), tuple(held), (_step_for(block, _CLOSE_WALLS),))


def _lining(block: Block, kept: dict[str, Geometry]) -> Solid:
    """A tray that lines the top storey, with the outline of its broken walls."""
    inner, floor = block.body.grown(-_INSET), ruins.floor_height(block)
    if block.is_breached:
        inner = replace(inner, slopes=(), parapet=0)
    lining = []
    for side in SIDES:
        within = inner.wall(side)
        standing = both(within.polygon, IDENTITY.moved(-_INSET, 0).apply(kept[side]))
        within = within.cut_to(both(standing, within.behind(level(floor))))
        lining.append(reframed(within, Part.INSIDE, Section.INSIDE, flipped=True))
    base = Face.through(inner.ring(floor), Part.FLOOR, "top", Section.INSIDE)
    return Solid((*lining, base), steps=(_step_for(block, _FIX_INSIDE),))


def _rafters(block: Block) -> Iterator[Face]:
    inner = block.body.grown(-_INSET)
    inner = replace(inner, eaves=inner.eaves - CARD)
    caps = (inner.faces[cap] for cap in inner.caps.values())
    for face in parts_over(caps, ruins.roof_left(block)):
        yield reframed(face, Part.RAFTERS, Section.RAFTERS, flipped=True)


def _roof(block: Block, guests: Sequence[Block]) -> Iterator[Face]:
    """One sheet, folded at its ridges, and cut away where it meets another block."""
    caps, faces = block.top.body.caps.values(), block.top.faces
    plan: Geometry = block.top.outer.plan.polygon
    if block.valley:
        plan = _joined(plan, from_above(block.valley))
        faces = [cap.cut_to(both(inside(cap, caps), over(cap, plan))) for cap in caps]
    plan = ruins.roof_left(block) if block.is_ruin else plan.buffer(1)
    for guest, face in product(guests, faces):
        plan = without(plan, _notch(face, guest))
    return (reframed(face, Part.ROOF, _sections(block)[1]) for face in parts_over(faces, plan))


def _joined(one: Geometry, other: Geometry) -> Geometry:
    """Growing and shrinking closes the crack that rounding leaves between them."""
    grown = shapely.buffer([one, other], _CRACK, join_style="mitre", mitre_limit=1000)
    return union(grown).buffer(-_CRACK, join_style="mitre", mitre_limit=1000)


def _notch(roof: Face, guest: Block) -> Geometry:
    """The plan of what a wing passes through of an overhang, and of all beyond it to the edge."""
    body, back = guest.body, guest.body.walls[guest.back]
    walls, eaves = body.walls.values(), [*guest.top.outer.walls.values(), level(guest.top.drip)]
    cuts = []
    for planes in (walls, eaves) if body.slopes else (walls,):
        met = both(roof.polygon, inside(roof, [*body.caps.values(), back, *planes]))
        if met.area > _SLIVER:
            near = from_above(roof.cut_to(met))
            far = IDENTITY.moved(*back.normal[:2] * -1000).apply(near)
            cuts.append((near | far).convex_hull.buffer(_CRACK, join_style="mitre"))
    return union(cuts)


def _joists(plan: Box, deck: float, step: str) -> Iterator[Solid]:
    """Three-sided tubes, glued under a flat roof across its shorter span."""
    span, length = sorted((plan.width, plan.height))
    bays = math.ceil(length / _LONGEST_SPAN) if span > _LONGEST_SPAN else 1
    half, keel = _JOIST_SIDE / 2, deck - _JOIST_SIDE * math.sqrt(3) / 2

    def placed(along: float, across: float, z: float) -> Corner:
        x, y = (along, across) if plan.width >= plan.height else (span - across, along)
        return plan.left + x, plan.top + y, z

    for bay in range(1, bays):
        middle = length * bay / bays
        profile = [(middle - half, deck), (middle + half, deck), (middle, keel)]
        near, far = (
            [placed(x, y, z) for x, z in profile]
            for y in (_JOIST_SHORTFALL, span - _JOIST_SHORTFALL)
        )
        sides = ([near[n - 1], near[n], far[n], far[n - 1]] for n in range(3))
        faces = tuple(Face.through(side, Part.HIDDEN, "", Section.JOIST) for side in sides)
        yield Solid(faces, steps=(step,))
