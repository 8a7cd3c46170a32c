"""The sheet that each player keeps: the rules in brief, achievements, and room for notes."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.signs.flowcharts import connector, decision
from printkit.games.left416.content import Content
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, no_ids

_TITLE = N_("Player sheet")


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    compose = partial(_compose, content)
    yield Sheet("player-sheet", gettext(_TITLE), "CC-1", compose, copies=content.players)


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    context = {
        "passages": content.passages,
        "achievements": content.achievements,
        "arrows": _arrows,
    }
    return [Page("left416/player-sheet.html", context)]


def _arrows(box: Box, **steps: Box) -> Group:
    """The round of a Fight: four steps fork into three outcomes, which lead back to the second."""
    first = [steps[name] for name in ("opening", "round", "declare", "roll")]
    outcomes = [steps[name] for name in ("attack", "actions", "hits")]
    roll, move, question = steps["roll"], steps["move"], steps["question"]
    gap = question.top - roll.bottom
    fork, back = roll.bottom + gap * 0.42, roll.bottom + gap * 0.59
    (x, y), start = question.centre, roll.centre[0]
    lane, again = (question.right + 2 * move.left) / 3, first[1].left + first[1].width / 5
    routes = [
        *([(a.right, a.centre[1]), (b.left, a.centre[1])] for a, b in pairwise(first)),
        [(move.left, move.centre[1]), (lane, move.centre[1]), (lane, y), (question.right, y)],
        [(x, question.bottom), (x, steps["recover"].top)],
    ]
    for outcome in outcomes:
        middle = outcome.centre[0]
        routes.append([(start, roll.bottom), (start, fork), (middle, fork), (middle, outcome.top)])
        routes.append([(middle, outcome.bottom), (middle, move.top)])
    loop = (x, question.top), (x, back), (again, back), (again, roll.bottom)
    return group(
        decision(question),
        (connector(*route) for route in routes),
        connector(*loop, colour=Role.DANGER),
    )


PLAYER_SHEET = SheetKind("player-sheet", _TITLE, _plan, fillable=no_ids)
