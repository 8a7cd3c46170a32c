"""Finds wings and extras that a building cannot have."""

import re
from collections.abc import Iterator, Sequence

from printkit.art.buildings import assembly
from printkit.art.buildings.blocks import LIP, Block
from printkit.art.buildings.design import Design, Extra, Wing
from printkit.art.buildings.facades import layout
from printkit.art.buildings.facades.checks import Fault, faults
from printkit.art.buildings.facades.spec import NONE
from printkit.art.buildings.spec import SIDES, Roof
from printkit.art.packing import overlap

_Faults = Iterator[Fault]
_NOT_ON_POSTS = ("walls", "door", "windows", "ground", "upstairs", "gable", "graffiti", "clutter")
_NEEDS = {
    Extra.PORCH: "a `porch` as a door under `facade`, and clear wall above and beside that",
    Extra.AWNING: "a `shop-window` or `hatch` on the ground floor, and clear wall above that",
    Extra.LOOKOUT: "a whole flat roof, of 2.5 m or more each way",
    Extra.HELIPAD: "`roofing: helipad` under `facade`, and a clear roof",
    Extra.SIGN: "a `billboard` or `sign` under `facade`, a clear roof, and to be in any `extras`",
    Extra.CHIMNEY: "a clear piece of roof to stand on",
}


def idle(field: str, why: str) -> str:
    return f"`{field}` does nothing here: {why}. Leave it out."


def misfits(wing: Wing, building: Design) -> _Faults:
    """The faults of a wing that its keys show, before it is placed."""
    size = layout.size_along(wing.side)
    wall, reach = getattr(building, size), wing.offset + wing.width
    if reach > wall + 1e-6:
        yield (
            "offset" if wing.width <= wall else "width",
            f"This wing reaches {reach:g} m along the {wing.side} wall, which is {wall:g} m long. "
            f"Lower its `width` or `offset`, or raise the building’s `{size}`.",
        )
    roof = wing.roof or building.roof
    reasons = {
        "pitch": roof is Roof.FLAT and "only a gable, shed or hip `roof` slopes",
        "ridge": roof is not Roof.GABLE and "only a wing’s gable `roof` can be turned",
        "storeys": wing.open and "an open wing has one storey, as high as its `storey_height`",
    }
    for field, why in reasons.items():
        if why and getattr(wing, field) != Wing.model_fields[field].default:
            yield field, idle(field, why)
    idle_facade = {"billboard", *(_NOT_ON_POSTS if wing.open else ())}
    for field in sorted(idle_facade & wing.facade.model_fields_set):
        yield "facade", idle(field, "this wing has no place for it")


def clashes(wing: Block, wings: list[Block]) -> _Faults:
    """A fault for each earlier wing that this one meets, and for a lid that it obstructs."""
    ours = wing.top.outer.plan
    for number, other in enumerate(wings[: wings.index(wing)], 1):
        # Two that touch side by side would hide each other's windows.
        if overlap(ours.grown(0.01 if other.side == wing.side else -0.01), other.top.outer.plan):
            yield (
                "offset",
                f"This wing meets wing {number}, or their roofs do. Move it with `offset`, or "
                "make one of them smaller.",
            )
    if wing.host and wing.host.form.lift_off:
        most = wing.host.body.eaves - LIP
        if wing.body.top > most:
            yield (
                "storeys" if wing.form.storeys > 1 else "side",
                f"This wing is {wing.body.top / wing.metre:.2f} m tall, and the lid comes down to "
                f"{most / wing.metre:.2f} m. Lower the wing, or remove `lift_off`.",
            )


def missing_extras(design: Design, metre: float) -> _Faults:
    asked = [*(design.extras or ()), *[Extra.SIGN] * bool(design.facade.billboard)]
    made = {face.section for face in assembly.building(design, metre).faces} if asked else set()
    for extra in dict.fromkeys(asked):
        if extra not in made:
            yield "extras", f"There is no place for the {extra}: it needs {_NEEDS[extra]}."


def crowded_out(main: Block, wings: Sequence[Block]) -> Iterator[tuple[str, str]]:
    """Each side on which wings leave no room for what the facade asks, and a message."""
    doors = {wing.facade.door for wing in wings if wing.side == "front"}
    remedy = "Make it narrower, move it with `offset`, or take something out of `facade`."
    for side, names in _hidden(main, wings):
        if side != "front" or main.facade.ground.front or names not in doors:
            yield side, f"This wing leaves no room on the {side} wall for {names}. {remedy}"


def unshown(block: Block, wings: Sequence[Block]) -> _Faults:
    """A fault if it has more graffiti than walls that show."""
    if len(block.facade.graffiti) < len(SIDES) - len(wings):
        return
    shown = sum(wall.shows for wall in assembly.elevations(block, wings).values())
    if len(block.facade.graffiti) > shown:
        yield "graffiti", f"Only {shown} walls show, and each takes one message. Take some out."


def wing_facade_faults(wing: Block) -> _Faults:
    sides = [] if wing.is_open else [side for side in SIDES if side != wing.back]
    # A wing on the left or right has its `depth` along its front.
    swap = {"width": "depth", "depth": "width"} if wing.side in ("left", "right") else {}
    for field, message in faults(wing.facade, wing.form, sides):
        yield swap.get(field, field), re.sub(r"(?<=`)\w+", lambda m: swap.get(m[0], m[0]), message)
    yield from unshown(wing, [])
    facade = wing.facade
    has_door = wing.back == "front" and facade.door != NONE
    is_listed = facade.ground.row(wing.back) or facade.upstairs.row(wing.back)
    for side, names in _hidden(wing, []) if has_door or is_listed else ():
        yield (
            "facade",
            f"This wing’s {side} wall is against the building, which would hide {names}. "
            "List that on another wall, under `ground` or `upstairs`.",
        )


def _hidden(block: Block, wings: Sequence[Block]) -> Iterator[tuple[str, str]]:
    """Each side with doors or windows that were asked for, and that another block crowds out."""
    facade, form = block.facade, block.form
    for side in (side for side in SIDES if side in {block.back, *(it.side for it in wings)}):
        wall = assembly.elevation(block, wings, side)
        for listed, storeys in ((facade.ground, [0]), (facade.upstairs, range(1, form.storeys))):
            rows = (layout.placed(facade, form, side, storey, wall.covered) for storey in storeys)
            made = [tuple(bay.feature for bay in bays) for bays in rows]
            if (row := listed.row(side)) and made and row not in made:
                yield side, ", ".join(row)
        if side == "front" and not assembly.has_its_door(block, wall.covered):
            yield side, facade.door
