"""What the GM ticks off in a Mission: tokens, uses of each Special, and kills against them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from printkit.art.drawing import Group
from printkit.games.left416.missions import MissionPlan
from printkit.games.left416.models.infected import Special
from printkit.games.left416.sheets.gm.pictures import mugshot
from printkit.plan.layout.flowing import Block

_TOKENS_ACROSS, _GAINED_ROWS, _KILLS_ACROSS = 6, 2, 10

# Millimetres, as in mission.css.
_HEADING, _GAP = 5.6, 2
_TOKEN_ROW, _SPECIAL_ROW, _TRACK_ROW, _TRACK_GAP = 9.2, 14, 4.8, 1.4


class Budget(NamedTuple):
    given: list[range]  # the tokens' numbers, in rows
    gained: list[range]


class Allotment(NamedTuple):
    special: Special
    mugshot: Group
    uses: int | None  # None where its tracks go on from another column
    tracks: int
    kills: list[range]  # the boxes of one track, in rows


def ledger(plan: MissionPlan, room: float) -> Iterator[Block]:
    given = _rows(plan.tokens, _TOKENS_ACROSS)
    gained = _rows(_GAINED_ROWS * _TOKENS_ACROSS, _TOKENS_ACROSS)
    depth = 3 * _HEADING + (len(given) + len(gained)) * _TOKEN_ROW + _GAP
    yield Block("tokens", depth, Budget(given, gained))
    if plan.allotments:
        yield Block("allotments", _HEADING + _GAP)
    for special, uses in plan.allotments:
        yield from _allotment(special, uses, room)


def _allotment(special: Special, uses: int, room: float) -> Iterator[Block]:
    """One block, unless its damage tracks are more than a column holds."""
    kills = _rows(special.kills, _KILLS_ACROSS)
    track_depth = len(kills) * _TRACK_ROW + _TRACK_GAP
    wanted = uses if special.kills > 1 else 0
    most = int((room - _SPECIAL_ROW) / track_depth)
    for done in range(0, max(wanted, 1), most):
        tracks = min(wanted - done, most)
        entry = Allotment(special, mugshot(special), None if done else uses, tracks, kills)
        yield Block("special", _SPECIAL_ROW + tracks * track_depth, entry)


def _rows(count: int, across: int) -> list[range]:
    numbers = range(1, count + 1)
    return [numbers[row * across :][:across] for row in range(math.ceil(count / across))]
