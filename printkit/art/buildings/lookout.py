"""A watchtower that stands on a flat roof."""

from dataclasses import replace

import numpy as np

from printkit.art.buildings.blocks import Block, blocks_of
from printkit.art.buildings.bodies import both, level
from printkit.art.buildings.design import Design
from printkit.art.buildings.houses import house
from printkit.art.buildings.model import Part, Section
from printkit.art.solids.solid import Face, Solid

# In metres. It is drawn with two storeys, and most of the lower one is cut off.
_SIDE, _SUNK, _MARGIN = 1.7, 1.5, 0.4
_DESIGN = {
    "width": _SIDE,
    "depth": _SIDE,
    "storeys": 2,
    "storey_height": 2.25,
    "roof": "hip",
    "pitch": 32,
    "overhang": 0.35,
    "facade": {
        "walls": "planks",
        "colour": "timber",
        "roofing": "sheet",
        "windows": "window",
        "ground": {"front": ["ladder"], "right": ["blank"], "back": ["blank"], "left": ["blank"]},
        "wear": 0,
    },
}


def fits(main: Block) -> bool:
    room = min(main.body.plan.width, main.body.plan.height) / main.metre
    return not main.body.slopes and not main.is_ruin and room > _SIDE + 2 * _MARGIN - 1e-6


def block(metre: float) -> Block:
    """On the ground, with its corner at the origin."""
    [tower] = blocks_of(Design.model_validate(_DESIGN), metre)
    return replace(tower, name="/lookout")


def solids(tower: Block, main: Block) -> list[Solid]:
    """Its walls and roof, in the back left corner of the building's roof."""
    sunk, margin = _SUNK * main.metre, _MARGIN * main.metre
    back = main.body.plan.bottom - margin - tower.body.plan.height
    move = np.array([margin, back, main.body.eaves - sunk])

    def placed(solid: Solid, section: Section) -> Solid:
        faces, contacts = (
            tuple(replace(face, section=section, origin=face.origin + move) for face in run)
            for run in (solid.faces, solid.contacts)
        )
        return Solid(faces, contacts, optional=True)

    walls, roof = house(tower, [], {})
    above = tuple(face.cut_to(both(face.polygon, face.behind(level(sunk)))) for face in walls.faces)
    foot = Face.through(tower.body.ring(sunk)[::-1], Part.HIDDEN, "")
    walls = Solid(above, (foot, *walls.contacts))
    return [placed(walls, Section.LOOKOUT), placed(roof, Section.LOOKOUT_ROOF)]
