"""A finished tile."""

from functools import lru_cache
from random import Random

from printkit.art.colour import Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.signs import arrow
from printkit.games.infestation.models.places import Tile
from printkit.games.infestation.terrain.plans import EXIT, Form, Plan, Setting, outwards
from printkit.games.infestation.terrain.rooms import rooms
from printkit.games.infestation.terrain.schemes import SCHEMES
from printkit.games.infestation.terrain.streets import street


@lru_cache(maxsize=32)
def draw_tile(tile: Tile, form: Form) -> Group:
    """At true size, about its centre. One tile is always furnished in one way."""
    plan = Plan(form, tile.layout)
    draw = street if tile.setting is Setting.STREET else rooms
    art = draw(plan, [SCHEMES[name] for name in tile.furnish], Random(f"{tile.id}:{form}"))
    return group(art.clipped(plan.outline), shared=True)


def exits_diagram(plan: Plan, colour: Role = Role.SIGNAL) -> Group:
    """Where models can go, at the tile's own size."""
    hall = plan.outline.buffer(-12, join_style="mitre").union(plan.mouths(13))
    ground = (hall if plan.is_open else plan.way(EXIT)).intersection(plan.outline)
    return group(
        Shape(plan.outline, Role.PANEL, Role.INK, 0.9, sharp=True),
        Shape(ground, colour, Role.INK, 0.9, sharp=True),
        (arrow(outwards(bearing, 26), outwards(bearing, 56), 4) for bearing in plan.bearings),
    )
