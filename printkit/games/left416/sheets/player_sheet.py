"""The sheet that each player keeps: the rules in brief, achievements, and room for notes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from printkit.games.left416.content import Content
from printkit.games.left416.models.achievements import Achievement
from printkit.games.left416.sheets.round_chart import round_chart
from printkit.options import Options
from printkit.plan.layout.areas import main_area
from printkit.plan.layout.measuring import Face
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, no_ids
from printkit.theme import Theme

_TITLE = "Player sheet"
# Millimetres, as in the stylesheet.
_CHART_TOP, _CHART_HEIGHT, _HEADING, _GAP = 31.5, 73.5, 7, 3.5
_TABLE_WIDTH, _NAME_WIDTH, _TICK_WIDTH, _TALLY_WIDTH = 120.5, 29.5, 5.4, 4.8
_AFTER_NAME, _HARD_MODE_WIDTH, _TOTAL_WIDTH = 1.5, 18, 48
_ROW, _TOTAL_ROW, _LINE, _LOOSEST = 4.4, 7, 3.65, 1.4
_WRITING_LINE, _GUTTER, _PARAGRAPH_GAP = 7, 5, 1.3


@dataclass(frozen=True)
class Row:
    achievement: Achievement
    lines: int
    height: float
    tally: float  # the width of all that follows its text
    long_name: bool  # too long for the column of names

    @property
    def air(self) -> float:
        """Above its text, and below."""
        return (self.height - self.lines * _LINE) / 2


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    compose = partial(_compose, content)
    yield Sheet("player-sheet", _TITLE, "CC-1", compose, copies=content.players)


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    _, _, width, height = main_area(settings.options.paper)
    chart = round_chart(width, _CHART_HEIGHT)
    rows = [_row(achievement, settings.theme) for achievement in content.achievements]
    pages: list[Page] = []
    top = _CHART_TOP + _CHART_HEIGHT + _GAP
    guide = _guide_depth(content, settings.theme, width - _TABLE_WIDTH - _GUTTER)
    while rows or not pages:
        room = height - top - _HEADING
        fitting = sum(depth <= room for depth in accumulate(row.height for row in rows))
        listed, spare = _spread(rows[:fitting], room)
        context = {
            "passages": content.passages,
            "chart": None if pages else chart,
            "top": top,
            "rows": listed,
            "spare": spare,
            "notes": math.floor((room - guide) / _WRITING_LINE),
        }
        ids = tuple(row.achievement.id for row in listed)
        pages.append(Page("left416/player-sheet.html", context, ids))
        rows, top, guide = rows[fitting:], 0, 0
    return pages


def _row(achievement: Achievement, theme: Theme) -> Row:
    tally = _TALLY_WIDTH * achievement.boxes + _TOTAL_WIDTH * achievement.running_total
    tally += _HARD_MODE_WIDTH * achievement.hard_mode
    name = Face.narrow(theme).width(achievement.name, 9) + _AFTER_NAME
    room = _TABLE_WIDTH - _TICK_WIDTH - tally
    lines = Face.body(theme).lines(achievement.text, 9, room, indent=max(name, _NAME_WIDTH))
    least = _TOTAL_ROW if achievement.running_total else _ROW
    height = max(least, _ROW + (lines - 1) * _LINE)
    return Row(achievement, lines, height, tally, long_name=name > _NAME_WIDTH)


def _guide_depth(content: Content, theme: Theme, width: float) -> float:
    """The height of the play guide, with its heading."""
    passages = content.passages.under("play")
    lines = sum(Face.body(theme).run_in_lines(each.title, each.text, 9, width) for each in passages)
    return _HEADING + lines * _LINE + (len(passages) + 1) * _PARAGRAPH_GAP


def _spread(rows: Sequence[Row], room: float) -> tuple[list[Row], int]:
    """The rows, loosened to fill the room, and how many writing lines fit beneath them."""
    spare = room - sum(row.height for row in rows)
    air = min(spare / max(len(rows), 1), _LOOSEST)
    lines = math.floor((spare - air * len(rows)) / _WRITING_LINE + 1e-6)
    return [replace(row, height=row.height + air) for row in rows], lines


PLAYER_SHEET = SheetKind("player-sheet", _TITLE, _plan, fillable=no_ids)
