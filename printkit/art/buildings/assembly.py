"""Puts a building together: its blocks in order of assembly, and then its extras."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import shapely

from printkit.art.buildings import extras, lookout, ruins
from printkit.art.buildings.blocks import Block, blocks_of, defaulted
from printkit.art.buildings.design import Design, Extra
from printkit.art.buildings.facades import layout
from printkit.art.buildings.facades.features import DOORS, FEATURES
from printkit.art.buildings.facades.spec import NONE
from printkit.art.buildings.houses import house
from printkit.art.buildings.model import Elevation, Exterior, Model, Part, Section
from printkit.art.buildings.spec import SIDES
from printkit.art.geometry import IDENTITY, Box, Geometry, union
from printkit.art.solids.solid import Face, Solid

_NOTHING = shapely.Polygon()
_STAGES: list[str] = [
    *(Section.WING, Section.INSIDE, Section.JOIST, Section.RAFTERS, Section.WING_ROOF),
    *(Section.PORCH, Section.PORCH_ROOF),
]
_AROUND_A_SIGN = Box(-130, -300, 130, 0)  # centimetres from the foot of the door below it


@lru_cache(maxsize=16)  # It is asked for by the checks, by its sheet, and for each picture of it.
def building(design: Design, metre: float) -> Model:
    main, *wings = planned(design, metre)
    wanted = extras.wanted(design, main)
    porches, awnings = _on_the_walls(main, wings, wanted)
    walls = {block: elevations(block, wings) for block in (main, *wings, *porches)}
    walls[main] = {side: _fitted(main, side, walls[main][side], porches, awnings) for side in SIDES}
    solids = {}
    for block in walls:
        kept = ruins.standing(block, _spared(block, walls[block])) if block.is_broken else {}
        made = house(block, [guest for guest in walls if guest.host is block], kept)
        solids[block] = [_as_porch(solid, block) if block in porches else solid for solid in made]
    # Every wing's walls go up before any wing's roof goes on.
    attached = [solid for block, made in solids.items() if block.host for solid in made]
    built = [*solids[main], *sorted(attached, key=lambda it: _STAGES.index(it.sections[0]))]
    if Extra.LOOKOUT in wanted and lookout.fits(main):
        tower = lookout.block(metre)
        walls[tower], solids[tower] = elevations(tower, []), lookout.solids(tower, main)
        built += solids[tower]
    added = [*awnings, *_on_the_roof(main, solids[main], built, wanted)]
    solids[main] += added
    exteriors = tuple(
        Exterior(
            b.form,
            b.facade,
            b.name,
            b.is_open,
            b.is_broken,
            ruins.roof_left(b),
            ruins.fallen_corner(b),
            walls[b],
            _faces(made),
        )
        for b, made in solids.items()
    )
    plan = main.body.plan
    return Model(
        design, metre, plan.width, plan.height, main.body.eaves, (*built, *added), exteriors
    )


def _faces(solids: Sequence[Solid]) -> tuple[Face, ...]:
    return tuple(face for solid in solids for face in solid.faces)


def planned(design: Design, metre: float) -> list[Block]:
    """Its blocks. A front door for which a wing leaves no room moves to it, with its sign."""
    main, *wings = blocks_of(design, metre)
    in_front = [wing for wing in wings if wing.side == "front" and not wing.is_open]
    if in_front and not has_its_door(main, elevation(main, wings, "front").covered):
        widest = max(in_front, key=lambda wing: wing.body.plan.width)
        own = main.facade
        facade = defaulted(widest.facade, door=own.door, sign=own.sign)
        if not widest.facade.sign:
            moved = {"sign": None, "billboard": own.billboard or own.sign}
            main = replace(main, facade=own.model_copy(update=moved))
        wings[wings.index(widest)] = replace(widest, facade=facade)
        wings = [replace(wing, host=main) for wing in wings]
    return [main, *wings]


def has_its_door(block: Block, covered: Geometry) -> bool:
    facade = block.facade
    bays = layout.placed(facade, block.form, "front", 0, covered)
    is_due = facade.door != NONE and facade.ground.front is None
    return not is_due or any(bay.feature == facade.door for bay in bays)


def elevations(block: Block, wings: Sequence[Block]) -> dict[str, Elevation]:
    return {side: elevation(block, wings, side) for side in SIDES}


def elevation(block: Block, wings: Sequence[Block], side: str) -> Elevation:
    wall = block.body.wall(side)
    others = [wing for wing in wings if wing.host is block and wing.side == side]
    if block.host and side == block.back:
        others = [block.host]
    covered = union(other.shadow_on(wall) for other in others) if others else _NOTHING
    return Elevation(_centimetres(wall.polygon, block), _centimetres(covered, block))


def _centimetres(region: Geometry, block: Block) -> Geometry:
    return IDENTITY.scaled(100 / block.metre).apply(region)


def _ground_floor(block: Block, side: str, wall: Elevation) -> list[layout.Bay]:
    return layout.placed(block.facade, block.form, side, 0, wall.covered)


def _on_the_walls(
    main: Block, wings: Sequence[Block], wanted: set[Extra]
) -> tuple[list[Block], list[Solid]]:
    """Porches and awnings, wherever their features leave them room."""
    porches, awnings = [], []
    taken: list[Geometry] = [wing.top.outer.plan.polygon for wing in wings]

    def has_room(plan: Geometry) -> bool:
        is_clear = not shapely.intersects(plan, taken).any()
        taken.extend([plan] * is_clear)
        return is_clear

    for side, wall in elevations(main, wings).items():
        for bay in _ground_floor(main, side, wall):
            if Extra.PORCH in wanted and bay.feature == extras.PORCH_DOOR:
                porch = extras.porch(main, side, bay)
                fits = porch.body.top < extras.headroom(main) or not main.form.lift_off
                if fits and not porch.has_back and has_room(porch.top.outer.plan.polygon):
                    porches.append(porch)
            elif Extra.AWNING in wanted and bay.feature in extras.AWNINGS:
                awning = extras.awning(main, side, bay)
                fits = extras.AWNINGS[bay.feature] * main.metre < extras.headroom(main)
                if fits and has_room(extras.footprint([awning]).envelope.buffer(-0.45)):
                    awnings.append(awning)
    return porches, awnings


def _as_porch(solid: Solid, porch: Block) -> Solid:
    """The solid as part of a porch, which is optional unless the main roof is cut for it."""
    section = Section.PORCH_ROOF if solid.faces[0].role == Part.ROOF else Section.PORCH
    host = porch.host or porch
    optional = porch.side not in host.body.slopes or porch.body.top < host.top.drip
    faces = tuple(replace(face, section=section) for face in solid.faces)
    return replace(solid, faces=faces, steps=(extras.STEPS[section],), optional=optional)


def _fitted(
    main: Block, side: str, wall: Elevation, porches: Sequence[Block], awnings: Sequence[Solid]
) -> Elevation:
    face = main.body.wall(side)
    backs = [back for awning in awnings for back in awning.contacts]
    behind = [
        *(porch.shadow_on(face).convex_hull for porch in porches if porch.side == side),
        *(face.seen(back.corners) for back in backs if back.normal @ face.normal < -0.5),
    ]
    return wall._replace(fitted=_centimetres(union([_NOTHING, *behind]), main))


def _spared(block: Block, walls: dict[str, Elevation]) -> dict[str, Geometry]:
    """Of each wall of a ruin, its doors and the places where other parts are glued."""
    spared = {}
    for side, wall in walls.items():
        doors: list[Geometry] = [
            Box.around((bay.centre, 0), bay.width, 2 * FEATURES[bay.feature].height).polygon
            for bay in _ground_floor(block, side, wall)
            if bay.feature in DOORS
        ]
        if doors and side == "front" and block.facade.sign:
            doors.append(IDENTITY.moved(doors[0].centroid.x, 0).apply(_AROUND_A_SIGN.polygon))
        regions = union([wall.covered & wall.outline, wall.fitted, *doors])
        spared[side] = IDENTITY.scaled(block.metre / 100).apply(regions)
    return spared


def _on_the_roof(
    main: Block, own: Sequence[Solid], built: Sequence[Solid], wanted: set[Extra]
) -> Iterator[Solid]:
    tops = [face for face in _faces(own) if face.role in (Part.ROOF, Part.DECK)]
    taken = [solid for solid in built if solid not in own]
    for extra in (Extra.HELIPAD, Extra.SIGN, Extra.CHIMNEY):
        for solid in extras.on_the_roof(extra, main, tops) if extra in wanted and tops else ():
            if not taken or not extras.footprint([solid]).intersects(extras.footprint(taken)):
                taken.append(solid)
                yield solid
                break
