"""What is left of a ruin. Its top storey has fallen at one corner."""

import math
from collections.abc import Mapping
from itertools import pairwise
from random import Random

import numpy as np
import shapely

from printkit.art.buildings.blocks import LIP, LOWEST_RIM, Block
from printkit.art.buildings.bodies import both, length, turned
from printkit.art.buildings.spec import SIDES
from printkit.art.chance import dice
from printkit.art.geometry import IDENTITY, Box, Geometry, Point, Transform, polygon

# In metres.
_STEP, _COURSE, _STUMP, _ROUGHNESS, _MARGIN = 0.5, 0.11, 0.55, 0.24, 0.15
_SHORTEST_STEP, _LEAN = 6.0, 0.18  # millimetres that scissors can follow; a share of a step
_HELD, _RAGGED = 0.36, 0.17  # shares of the roof's length: on whole walls, and beyond them
_FAR = 5000.0  # millimetres, beyond any wall or roof
_BEAM, _LOWEST_BREACH = LIP + 1, 7.0  # millimetres of wall left over a breach, and of the breach

#: For each wall from its left end: shares of its length, and of the top storey's height. They are
#: for a fall at the front right, and are mirrored for any other.
_SKYLINES = {
    "front": ((0, 1.1), (0.45, 1), (0.62, 0.72), (0.82, 0.2), (1, 0)),
    "right": ((0, 0), (0.2, 0.15), (0.45, 0.8), (0.68, 1.3), (1, 0.8)),
    "back": ((0, 0.8), (0.3, 0.5), (0.5, 0.85), (1, 1.15)),
    "left": ((0, 1.15), (0.35, 1.2), (0.6, 0.75), (1, 1.1)),
}
# The same, reflected in the diagonal through the fallen corner.
_REFLECTED = {
    side: tuple((1 - along, up) for along, up in reversed(_SKYLINES[other]))
    for side, other in zip(SIDES, ("right", "front", "left", "back"), strict=True)
}


def floor_height(block: Block) -> float:
    return block.body.eaves * (1 - 1 / block.form.storeys)


def standing(block: Block, spared: Mapping[str, Geometry]) -> dict[str, Geometry]:
    """In each wall's frame, all that is below its broken top. What is `spared` stays whole."""
    steps = {side: _steps(block, side, spared[side]) for side in SIDES}
    for side in SIDES:
        ours, theirs = steps[side][1], steps[turned(side, 1)][1]
        ours[-1] = theirs[0] = max(ours[-1], theirs[0])
    kept = {side: _stairs(*steps[side]) for side in SIDES}
    beam = Box(-1, -_FAR, _FAR, _BEAM - block.body.eaves).polygon
    return {side: wall | beam for side, wall in kept.items()} if block.is_breached else kept


def fallen_corner(block: Block) -> tuple[int, int]:
    """1 for the right or -1 for the left, and 1 for the front or -1 for the back."""
    chance = _dice(block, "fall")
    return chance.choice((1, -1)), chance.choice((1, 1, -1))


def _skyline(block: Block, side: str) -> list[Point]:
    across, back = fallen_corner(block)
    if (back if side in ("front", "back") else across) < 0:
        side = turned(side, 2)
    points = (_SKYLINES if _keeps_left(block) else _REFLECTED)[side]
    return sorted((along if across == back else 1 - along, up) for along, up in points)


def _steps(block: Block, side: str, spared: Geometry) -> tuple[list[float], list[float]]:
    """Where a wall is divided, and the height of each part."""
    body, metre, chance = block.body, block.metre, _dice(block, side)
    wall, floor = body.wall(side), floor_height(block)
    stops = _stops(length(body.plan, side), metre, chance)
    shares, ups = zip(*_skyline(block, side), strict=True)
    stump = floor + max(_STUMP * metre, LOWEST_RIM)
    heights = []
    for start, end in pairwise(stops):
        up = float(np.interp((start + end) / 2 / stops[-1], shares, ups))
        height = stump + up * (body.eaves - stump) + metre * chance.uniform(-1, 1) * _ROUGHNESS
        strip = Box(start, -_FAR, end, 0)
        corners = shapely.get_coordinates(both(wall.polygon, strip.polygon)).tolist()
        whole = min(-y for _, y in corners if y < -1)
        course = _COURSE * metre
        height = min(course * round(height / course), whole - course * chance.randint(1, 3))
        needed = spared & strip.grown(2 * _MARGIN * metre).polygon
        if not needed.is_empty:
            height = max(height, _MARGIN * metre - needed.bounds[1])
        ground = Box.enclosing(Box(*wall.at((x, 0))[[0, 1, 0, 1]]) for x in (start, end))
        height = max(height, stump)
        if block.is_breached:
            is_whole = height > body.eaves - _BEAM - _LOWEST_BREACH
        else:
            is_whole = bool(body.slopes) and held_roof(block).intersects(ground.grown(1).polygon)
        heights.append(_FAR if is_whole else height)
    return stops, heights


def _stops(total: float, metre: float, chance: Random) -> list[float]:
    count = max(2, math.floor(total / max(_STEP * metre, _SHORTEST_STEP)))
    return [0, *(total * (n + chance.uniform(-0.22, 0.22)) / count for n in range(1, count)), total]


def _stairs(stops: list[float], heights: list[float]) -> Geometry:
    """Level treads, joined by risers that lean into the lower of the two."""
    points: list[Point] = [(-1, 1), (-1, -heights[0])]
    lean = _LEAN * stops[-1] / len(heights)
    for x, (before, after) in zip(stops[1:], pairwise(heights), strict=False):
        if max(before, after) == _FAR:
            points += [(x, -before), (x, -after)]
        else:
            points += [
                (x - lean * (before < after), -before),
                (x + lean * (before > after), -after),
            ]
    return polygon([*points, (stops[-1] + 1, -heights[-1]), (stops[-1] + 1, 1)])


def _dice(block: Block, purpose: str) -> Random:
    return dice(f"{block.form.width}/{block.form.depth}/{block.form.storeys}", purpose)


def _keeps_left(block: Block) -> bool:
    """Whether what remains of its roof is at a side, or else at the front or back."""
    body = block.body
    if len(body.slopes) in (1, 2):
        return body.slopes[0] in ("front", "back")
    return body.plan.width >= body.plan.height


def _from_kept_end(block: Block) -> tuple[Transform, float, float, float]:
    """A frame whose x runs in from the end that keeps its roof.

    Returns its transform into the plan, the plan's length and width in it, and the length of roof
    that still lies on the walls.
    """
    plan = block.body.plan
    if _keeps_left(block):
        place, long, wide = Transform(e=plan.left, f=plan.top), plan.width, plan.height
    else:
        place, long, wide = Transform(0, -1, 1, 0, plan.left, plan.bottom), plan.height, plan.width
    x, y = plan.centre
    place = place.then(IDENTITY.moved(-x, -y).scaled(*fallen_corner(block)).moved(x, y))
    # A hip breaks short of its ridge, of which a stump would be too short for a tab.
    return place, long, wide, min(_HELD * long, _HELD * wide if _is_hipped(block) else long)


def _is_hipped(block: Block) -> bool:
    return len(block.body.slopes) > 2


def held_roof(block: Block) -> Geometry:
    """The plan of the part of a pitched roof that still lies on its walls."""
    place, _, wide, held = _from_kept_end(block)
    return place.apply(Box(-_FAR, -_FAR, held, wide + _FAR).polygon)


def roof_left(block: Block) -> Geometry:
    """The plan of all that remains of a ruin's pitched roof."""
    if not block.is_ruin:
        return shapely.Polygon()
    place, long, wide, held = _from_kept_end(block)
    chance = _dice(block, "roof")
    stops = _stops(wide, block.metre * 0.9, chance)
    reach = _RAGGED * (min(long, wide) * 0.7 if _is_hipped(block) else long)
    points: list[Point] = [(-_FAR, -_FAR)]
    for n, (start, end) in enumerate(pairwise([-_FAR, *stops[1:-1], _FAR])):
        x = held + reach * (chance.uniform(0.1, 0.45) + n % 2 * chance.uniform(0.2, 0.55))
        if _is_hipped(block) and end > held and start < wide - held:
            x = held + reach / 4  # so that each hip is cut only once
        points += [(x, start), (x, end)]
    return place.apply(polygon([*points, (-_FAR, _FAR)]))
