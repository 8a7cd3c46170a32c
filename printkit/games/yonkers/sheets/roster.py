"""The roster: each human's kit, with boxes for ammunition and for what becomes of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from printkit.art.drawing import Group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.items import Human, Kit, Use
from printkit.games.yonkers.sheets import cast
from printkit.options import Options
from printkit.plan.layout.areas import main_area
from printkit.plan.layout.flowing import Block, depth_of, flow
from printkit.plan.layout.measuring import Face
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind

_TITLE = "Roster"
# Millimetres, as in roster.css.
_HEADING, _LINE, _TEXT_LINE, _FIND = 13.0, 5.2, 3.2, 12.0
_ARMED_BARE, _UNARMED = 28.0, 50.0  # the depth of a card with no kit on it
_KIT_WIDTH = 60.0
_MOST_SLACK = 10.0  # that a row takes, of the room left on its page
_LETTERS_A_LINE, _LETTERS_A_BOX = 31, 3
_PORTRAIT = (25, 27)
_ICON = Box(0, 0, 13, 4.6)
_FIND_ICON = Box(0, 0, 20, 9)


@dataclass(frozen=True)
class Line:
    """A piece of kit that has boxes to tick."""

    kit: Kit
    picture: Group
    boxes: int
    crates: Sequence[int]  # that reload it, or that it is found in

    @property
    def crowded(self) -> bool:
        """Whether it needs the depth of two."""
        return (
            len(self.kit.name) + 2 * len(self.crates) + _LETTERS_A_BOX * self.boxes
            > _LETTERS_A_LINE
        )


@dataclass(frozen=True)
class Card:
    human: Human
    portrait: Group
    emblem: str
    found_in: int | None
    lines: Sequence[Line]
    rest: Sequence[tuple[Kit, int]]

    def depth(self, face: Face) -> float:
        if not self.human.kit:
            return _UNARMED
        words = ", ".join(
            f"{kit.name} ({kit.counts_as})" if kit.counts_as else kit.name for kit, _ in self.rest
        )
        return max(
            _PORTRAIT[1] + 11,
            _ARMED_BARE
            + _LINE * sum(1 + line.crowded for line in self.lines)
            + _TEXT_LINE * face.lines(words, 7.5, _KIT_WIDTH),
        )


def _card(table: Table, human: Human) -> Card:
    lines, rest = [], []
    for kit, count in table.carried(human).items():
        picture = gear_picture(kit.picture, _ICON).clipped(_ICON.grown(0.3))
        if kit.use is Use.GUN:
            crates = [loot.crate for loot in table.loot if loot.refills(kit)]
            lines += [Line(kit, picture, len(crates) + 1, crates)] * count
        elif kit.use is Use.ONE_SHOT:
            lines.append(Line(kit, picture, count, ()))
        else:
            rest.append((kit, count))
    who = cast.likeness(table, human)
    return Card(human, who.portrait(*_PORTRAIT), who.emblem, table.found_in(human), lines, rest)


def _rows(table: Table, settings: PageSettings) -> Iterator[Block]:
    cards = [_card(table, human) for human in table.humans]
    for kind, across, equipped in (("armed", 2, True), ("unarmed", 3, False)):
        alike = [card for card in cards if bool(card.human.kit) is equipped]
        for row in (alike[n : n + across] for n in range(0, len(alike), across)):
            yield Block(kind, max(card.depth(Face.body(settings.theme)) for card in row), row)
    finds = ((loot.crate, supply) for loot in table.loot for supply in loot.gives)
    for n, (crate, supply) in enumerate(finds):
        kit = table.kit[supply.kit]
        line = Line(kit, gear_picture(kit.picture, _FIND_ICON), supply.count, [crate])
        yield Block("find" if n else "first-find", _FIND if n else _FIND + 8, line)


def _paged(rows: Sequence[Block], room: float) -> list[list[Block]]:
    """The armed have pages to themselves, unless that takes more paper."""
    armed = [row for row in rows if row.kind == "armed"]
    apart = [page for run in (armed, rows[len(armed) :]) if run for page in flow(run, room)]
    together = flow(rows, room)
    return apart if len(apart) <= len(together) else together


def _compose(table: Table, settings: PageSettings) -> list[Page]:
    room = main_area(settings.options.paper).height - _HEADING
    pages = []
    for blocks in _paged(list(_rows(table, settings)), room):
        people = [block.subject for block in blocks if isinstance(block.subject, list)]
        slack = min((room - depth_of(blocks)) / max(len(people), 1), _MOST_SLACK)
        context = {"blocks": blocks, "slack": slack, "how": table.passages["roster-ammunition"]}
        ids = tuple(card.human.id for row in people for card in row)
        pages.append(Page("yonkers/roster.html", context, ids))
    return pages


def _plan(table: Table, options: Options, ids: Sequence[str]) -> list[Sheet]:
    compose = partial(_compose, table)
    return [Sheet("roster", _TITLE, "Y-3", compose, copies=options.players)]


ROSTER = SheetKind("roster", _TITLE, _plan)
