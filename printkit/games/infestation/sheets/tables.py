"""Kit lists, random tables and a pack's own rules, flowed down two columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.games.infestation.content import CORRIDOR, DOOR, JUNCTION, Content
from printkit.games.infestation.kit import describe_steps
from printkit.games.infestation.models.chances import chance_of, spoken
from printkit.games.infestation.models.people import Role
from printkit.games.infestation.models.tables import Table
from printkit.games.infestation.sheets.art.cast import gear_art
from printkit.games.infestation.sheets.art.scenes import armoury, wreck
from printkit.games.passages import Passage
from printkit.games.series import Member, series
from printkit.options import Options
from printkit.plan.layout.areas import GUTTER, main_area
from printkit.plan.layout.flowing import Block, balanced, depth_of, flow
from printkit.plan.layout.ruler import Ruler
from printkit.plan.pages.house_rules import house_rule_pages
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings
from printkit.wording import percent

# Millimetres, as in tables.html.
_HEADING, _LEAST_BANNER, _PADDING, _LEAD, _TAIL = 7.0, 18.0, 2.4, 15.0, 16.0
_BOLD = 0.93  # of a line, that the same words fill before they are made bold
_PICTURE = Box(0, 0, 14, 5.4)


@dataclass(frozen=True)
class Entry:
    """A row: what to roll, what it gives, and how often that comes about."""

    lead: str
    names: Sequence[str]
    text: str = ""
    odds: str = ""
    picture: Group | None = None


@dataclass(frozen=True)
class Listing:
    title: str
    tag: str
    entries: Sequence[Block]
    house: bool = False


def _kit_tables(content: Content) -> set[str]:
    return {content.tables[d.table].id for role in content.roles for d in role.kit if d.table}


def _subjects(content: Content, id_: str) -> list[Role | Table | Passage]:
    for_kit = _kit_tables(content)
    if id_ == "kit":
        tables = (table for table in content.tables if table.id in for_kit)
        return [*content.roles, content.passages["character-kit"], *tables]
    elsewhere = {CORRIDOR, DOOR, JUNCTION, *for_kit}
    tables = (table for table in content.tables if table.id not in elsewhere)
    return [*tables, *content.passages.house_rules]


def _compose(id_: str, content: Content, settings: PageSettings) -> list[Page]:
    main = main_area(settings.options.paper)
    lister = _Lister(content, Ruler.of(settings.theme), (main.width - GUTTER) / 2)
    room = main.height - _LEAST_BANNER - GUTTER
    subjects = _subjects(content, id_)
    # A passage that no column can hold gets the width of a page.
    long = [each for each in subjects if isinstance(each, Passage) and lister.depth(each) > room]
    blocks = [block for each in subjects if each not in long for block in lister.blocks(each, room)]
    columns = balanced(blocks, room, across=2) if blocks else []
    notice = content.passages[f"notice-{id_}"]
    pages = [
        poster_page(
            settings,
            "infestation/tables.html",
            id_,
            {
                "notice": notice,
                "columns": pair,
                "depth": max(map(depth_of, pair)),
                "scene": armoury() if id_ == "kit" else wreck(settings.theme),
            },
        )
        for pair in (columns[n : n + 2] for n in range(0, len(columns), 2))
    ]
    if long:
        pages += (replace(page, ids=(id_,)) for page in house_rule_pages(long, settings))
    return pages


@dataclass(frozen=True)
class _Lister:
    content: Content
    ruler: Ruler
    width: float

    def blocks(self, subject: Role | Table | Passage, room: float) -> list[Block]:
        """A listing that is deeper than a column is carried on under the same heading."""
        if isinstance(subject, Passage):
            return [Block("passage", self.depth(subject), subject)]
        listing = self._role(subject) if isinstance(subject, Role) else self._table(subject)
        return [
            Block("listing", _HEADING + depth_of(part) + GUTTER, replace(listing, entries=part))
            for part in flow(listing.entries, room - _HEADING - GUTTER)
        ]

    def depth(self, passage: Passage) -> float:
        return self.ruler.depth([passage], self.width) + GUTTER

    def _role(self, role: Role) -> Listing:
        entries = [
            Entry(step.lead, step.names, odds=spoken(step.odds) if step.waits else "")
            for step in describe_steps(role, self.content.tables)
        ]
        return Listing(
            role.name, f"Save {role.save}+" if role.save else "", self._measured(entries)
        )

    def _table(self, table: Table) -> Listing:
        for_kit = table.id in _kit_tables(self.content)
        entries = []
        for row in table.rows:
            entry = Entry(str(row.score), [row.result], row.text)
            if for_kit:
                picture = gear_art(self.content.gear[row.result], _PICTURE)
                entries.append(replace(entry, picture=picture))
            else:
                entries.append(replace(entry, odds=percent(chance_of(row.score, table.roll))))
        return Listing(table.name, str(table.roll), self._measured(entries), table.house)

    def _measured(self, entries: Sequence[Entry]) -> list[Block]:
        width = self.width - _LEAD - _TAIL
        return [
            Block(
                "entry",
                self.ruler.text(", ".join(entry.names), width * _BOLD)
                + (self.ruler.text(entry.text, width) if entry.text else 0)
                + _PADDING,
                entry,
            )
            for entry in entries
        ]


_SHEETS = {
    "kit": Member[Content]("Starting kit", "N-2A", partial(_compose, "kit")),
    "chance": Member[Content]("Random tables", "N-2B", partial(_compose, "chance")),
}


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [id_ for id_ in _SHEETS if _subjects(content, id_)]


TABLES = series("table", "Kit and tables", _SHEETS, choices=_choices, in_quick=False)
