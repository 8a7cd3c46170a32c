"""What the GM ticks off in a Mission: tokens, uses of each Special, and kills against them."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from printkit.art.colour import Role
from printkit.art.drawing import Group, Item, Label, Shape, group
from printkit.art.geometry import Box, ellipse
from printkit.games.left416.missions import MissionPlan
from printkit.games.left416.models.infected import Special
from printkit.games.left416.sheets.gm.pictures import mugshot
from printkit.plan.layout.flowing import Block
from printkit.plan.layout.numerals import numeral

_TOKENS_ACROSS, _GAINED_ROWS, _KILLS_ACROSS = 6, 2, 10

# Millimetres, as in mission.css.
_HEADING, _GAP = 5.6, 2
_WIDTH, _SPECIAL_ROW, _TRACK_GAP = 57, 14, 1.4

_TOKEN, _TOKEN_ROW = 8.2, 9.2
_NUMBER_SIZE = 10  # points
_KILL, _TRACK_ROW, _TRACK_CAPTION = 4.2, 4.8, 9
_FIVE, _KILL_STEP, _BETWEEN_FIVES = 5, 4.7, 1.4


class Budget(NamedTuple):
    """Tokens to cross off."""

    given: Group
    gained: Group


class Allotment(NamedTuple):
    special: Special
    mugshot: Group
    uses: int | None  # None where its tracks go on from another column
    tracks: list[Group]


def ledger(plan: MissionPlan, room: float) -> Iterator[Block]:
    budget = Budget(_given(plan.tokens), _gained())
    circles = budget.given.bounds.height + budget.gained.bounds.height
    yield Block("tokens", 3 * _HEADING + circles + _GAP, budget)
    if plan.allotments:
        yield Block("allotments", _HEADING + _GAP)
    for special, uses in plan.allotments:
        yield from _allotment(special, uses, room)


def _allotment(special: Special, uses: int, room: float) -> Iterator[Block]:
    """One block, unless its damage tracks are more than a column holds."""
    track = _track(special.kills)
    track_depth = track.bounds.height + _TRACK_GAP
    wanted = uses if special.kills > 1 else 0
    most = int((room - _SPECIAL_ROW) / track_depth)
    for done in range(0, max(wanted, 1), most):
        tracks = min(wanted - done, most)
        entry = Allotment(special, mugshot(special), None if done else uses, [track] * tracks)
        yield Block("special", _SPECIAL_ROW + tracks * track_depth, entry)


@cache
def _given(tokens: int) -> Group:
    circles = [_circle(place) for place in range(tokens)]
    rings = (_ring(circle, Role.INK, 0.32) for circle in circles)
    numbers = (
        Shape(numeral(n, circle.centre, _NUMBER_SIZE, "narrow"), Role.MUTED)
        for n, circle in enumerate(circles, 1)
    )
    return _in_column(group(rings, numbers), circles[-1].top + _TOKEN_ROW)


@cache
def _gained() -> Group:
    circles = map(_circle, range(_GAINED_ROWS * _TOKENS_ACROSS))
    rings = group(_ring(circle, Role.MUTED, 0.25, (0.7, 0.85)) for circle in circles)
    return _in_column(rings, _GAINED_ROWS * _TOKEN_ROW)


def _circle(place: int) -> Box:
    row, column = divmod(place, _TOKENS_ACROSS)
    step = (_WIDTH - _TOKEN) / (_TOKENS_ACROSS - 1)
    return Box.sized(column * step, row * _TOKEN_ROW, _TOKEN, _TOKEN)


def _ring(box: Box, colour: Role, width: float, dash: tuple[float, ...] = ()) -> Shape:
    outline = ellipse(box.centre, box.width / 2 - width)
    return Shape(outline, stroke=colour, width=width, dash=dash)


@cache
def _track(kills: int) -> Group:
    """A box for each kill. Every fifth has its number, and the last stands out."""
    items: list[Item] = [
        Label("KILLS", Box(0, 0, _TRACK_CAPTION, _KILL), 7, "bold", Role.MUTED, "left")
    ]
    for kill in range(1, kills + 1):
        row, column = divmod(kill - 1, _KILLS_ACROSS)
        left = _TRACK_CAPTION + column * _KILL_STEP + column // _FIVE * _BETWEEN_FIVES
        box, last = Box.sized(left, row * _TRACK_ROW, _KILL, _KILL), kill == kills
        fill = Role.SIGNAL if last else None
        items.append(Shape(box.grown(-0.11).polygon, fill, Role.INK, 0.22, sharp=True))
        if last:
            items.append(Label(str(kill), box, 7, "bold", Role.ON_SIGNAL))
        elif kill % _FIVE == 0:
            items.append(Label(str(kill), box, 7, "body", Role.MUTED))
    return _in_column(group(items), math.ceil(kills / _KILLS_ACROSS) * _TRACK_ROW)


def _in_column(drawing: Group, depth: float) -> Group:
    """As wide as the ledger, and with the gap below its last row."""
    return group(drawing.clipped(Box(0, 0, _WIDTH, depth)), shared=True)
