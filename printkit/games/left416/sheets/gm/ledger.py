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
    """Tokens to cross off."""

    given: int
    gained: int


class Allotment(NamedTuple):
    special: Special
    mugshot: Group
    uses: int | None  # None where its tracks go on from another column
    tracks: int


def ledger(plan: MissionPlan, room: float) -> Iterator[Block]:
    rows = math.ceil(plan.tokens / _TOKENS_ACROSS) + _GAINED_ROWS
    budget = Budget(plan.tokens, _GAINED_ROWS * _TOKENS_ACROSS)
    yield Block("tokens", 3 * _HEADING + rows * _TOKEN_ROW + _GAP, budget)
    if plan.allotments:
        yield Block("allotments", _HEADING + _GAP)
    for special, uses in plan.allotments:
        yield from _allotment(special, uses, room)


def _allotment(special: Special, uses: int, room: float) -> Iterator[Block]:
    """One block, unless its damage tracks are more than a column holds."""
    track_depth = math.ceil(special.kills / _KILLS_ACROSS) * _TRACK_ROW + _TRACK_GAP
    wanted = uses if special.kills > 1 else 0
    most = int((room - _SPECIAL_ROW) / track_depth)
    for done in range(0, max(wanted, 1), most):
        tracks = min(wanted - done, most)
        entry = Allotment(special, mugshot(special), None if done else uses, tracks)
        yield Block("special", _SPECIAL_ROW + tracks * track_depth, entry)
