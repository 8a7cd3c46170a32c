"""A map must be a place that can be walked through."""

import math
from functools import partial
from itertools import combinations

from printkit.games.the_fight.models.maps import Map, cell_of
from printkit.problems import Problems, where_of
from printkit.validate.catalogue import Catalogue


def check_maps(maps: Catalogue[Map], problems: Problems) -> None:
    maps.check(*(partial(rule, problems=problems) for rule in (_areas, _doorways, _pins)))


def _areas(floor: Map, problems: Problems) -> None:
    for earlier, later in combinations(floor.areas, 2):
        if set(earlier.cells) & set(later.cells):
            message = f"{later.name} overlaps {earlier.name}. Move a corner of one of them."
            problems.error(later.where, "areas-overlap", message)


def _doorways(floor: Map, problems: Problems) -> None:
    entered = []
    for one, other in floor.doorways:
        sides = [floor.area_at(cell_of(square)) for square in (one, other)]
        entered += sides
        if math.dist(cell_of(one), cell_of(other)) != 1 or sides[0] == sides[1]:
            problems.error(
                where_of(one) or floor.at("doorways"),
                "doorway-without-wall",
                f"No wall parts {one} from {other}. Name two squares that share a side, one in "
                "an area and one out of it.",
            )
    for area in floor.areas:
        if area not in entered:
            message = f"{area.name} has no way in. Add a pair of squares to `doorways`."
            problems.error(area.where, "no-doorway", message)


def _pins(floor: Map, problems: Problems) -> None:
    for earlier, later in combinations(floor.pins, 2):
        if cell_of(earlier.square) == cell_of(later.square):
            message = f"{earlier.name} is already on {later.square}. Move {later.name}."
            problems.error(later.at("square"), "square-taken", message)
