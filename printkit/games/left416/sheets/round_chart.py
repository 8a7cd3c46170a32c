"""The round of a Fight as a flowchart: where each step goes, and the lines between them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.signs.flowcharts import connector, decision

_STEPS = ("opening", "round", "declare", "roll")
_OUTCOMES = ("attack", "actions", "hits")
_GUTTER, _FORK, _JOIN = 4, 6.5, 3  # mm between columns, and above and below the outcomes
_MOVE_HEIGHT, _QUESTION_HEIGHT = 13, 9
_STEP_SHARE = 0.53  # of the height left for both rows: the steps have more to say


@dataclass(frozen=True)
class RoundChart:
    boxes: Mapping[str, Box]  # by the name of a `fight-` passage, but for `question`
    lines: Group


def round_chart(width: float, height: float) -> RoundChart:
    """Four steps along the top fork into three outcomes, which lead back to the second step."""
    across = (width - 3 * _GUTTER) / 4
    lefts = [column * (across + _GUTTER) for column in range(4)]
    rows = height - _FORK - _JOIN - _MOVE_HEIGHT
    deep = rows * _STEP_SHARE
    lower = deep + _FORK
    boxes = {name: Box.sized(x, 0, across, deep) for name, x in zip(_STEPS, lefts, strict=True)}
    for name, x in zip(_OUTCOMES, lefts[1:], strict=True):
        boxes[name] = Box.sized(x, lower, across, rows - deep)
    boxes["move"] = Box(lefts[1], height - _MOVE_HEIGHT, width, height)
    boxes["question"] = Box.sized(0, lower, across - _GUTTER, _QUESTION_HEIGHT)
    boxes["recover"] = Box(0, lower + _QUESTION_HEIGHT + 5, across - _GUTTER, height)
    lines = group(decision(boxes["question"]), _connectors(boxes))
    return RoundChart(boxes, lines.clipped(Box(0, 0, width, height)))


def _connectors(boxes: Mapping[str, Box]) -> Iterator[Group]:
    for first, second in pairwise(boxes[name] for name in _STEPS):
        yield connector((first.right, first.centre[1]), (second.left, first.centre[1]))
    roll, move, question = boxes["roll"], boxes["move"], boxes["question"]
    fork = roll.bottom + _FORK / 2.4
    for outcome in (boxes[name] for name in _OUTCOMES):
        start, x = roll.centre[0], outcome.centre[0]
        yield connector((start, roll.bottom), (start, fork), (x, fork), (x, outcome.top))
        yield connector((x, outcome.bottom), (x, move.top))
    (x, y), lane, start = question.centre, move.left - _GUTTER / 1.6, boxes["round"].left + 8
    yield connector(
        (move.left, move.centre[1]), (lane, move.centre[1]), (lane, y), (question.right, y)
    )
    again = roll.bottom + _FORK / 1.7
    yield connector(
        (x, question.top), (x, again), (start, again), (start, roll.bottom), colour=Role.DANGER
    )
    yield connector((x, question.bottom), (x, boxes["recover"].top))
