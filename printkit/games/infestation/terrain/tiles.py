"""A finished tile."""

from functools import lru_cache
from random import Random

from printkit.art.drawing import Group, group
from printkit.games.infestation.models.places import Tile
from printkit.games.infestation.terrain.plans import Form, Plan, Setting
from printkit.games.infestation.terrain.rooms import rooms
from printkit.games.infestation.terrain.schemes import SCHEMES
from printkit.games.infestation.terrain.sewers import sewer
from printkit.games.infestation.terrain.streets import street

_PAINTERS = {Setting.STREET: street, Setting.ROOMS: rooms, Setting.SEWER: sewer}


@lru_cache(maxsize=32)
def draw_tile(tile: Tile, form: Form) -> Group:
    """At true size, about its centre. One tile is always furnished in one way."""
    plan = Plan(form, tile.layout)
    draw = _PAINTERS[tile.setting]
    art = draw(plan, [SCHEMES[name] for name in tile.furnish], Random(f"{tile.id}:{form}"))
    return group(art.clipped(plan.outline), shared=True)
