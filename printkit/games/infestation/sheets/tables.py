"""Kit lists, random tables and a pack's own rules, flowed down two columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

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
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.pages.posters import Painters
from printkit.plan.sheets import Page, PageSettings
from printkit.plan.splitting import even_parts
from printkit.wording import percent

_MOST_UNSPLIT, _ROWS_A_PART = 12, 10
_ROWS_A_PAGE, _LETTERS_A_ROW = 76, 50  # roughly
_PICTURE = Box(0, 0, 14, 5.4)


@dataclass(frozen=True)
class Entry:
    """A row: what to roll, what it gives, and how often that comes about."""

    lead: str
    result: str
    text: str = ""
    odds: str = ""
    picture: Group | None = None


@dataclass(frozen=True)
class Listing:
    title: str
    tag: str
    entries: Sequence[Entry]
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
    parties = content.optional("encounter-pdf", "encounter-slain", "encounter-criminals")
    return [*tables, *parties, *content.passages.house_rules]


def _compose(id_: str, content: Content, settings: PageSettings) -> list[Page]:
    blocks = [block for each in _subjects(content, id_) for block in _blocks(each, content)]
    context = {
        "notice": content.passages[f"notice-{id_}"],
        "blocks": blocks,
        "second_column": _halfway(blocks),
        "scene": armoury() if id_ == "kit" else wreck(settings.theme),
        "paint": Painters(settings.options.low_ink),
    }
    return [Page("infestation/tables.html", context, (id_,))]


def _blocks(subject: Role | Table | Passage, content: Content) -> Sequence[Listing | Passage]:
    """A long table is cut into parts, each under its heading."""
    if isinstance(subject, Passage):
        return [subject]
    whole = _listing(subject, content)
    if len(whole.entries) <= _MOST_UNSPLIT:
        return [whole]
    return [replace(whole, entries=part) for part in even_parts(whole.entries, _ROWS_A_PART)]


def _halfway(blocks: Sequence[Listing | Passage]) -> int | None:
    """Which should start the second column, if one page is likely to hold them all."""
    before = [*accumulate(map(_weight, blocks))]
    if before[-1] > _ROWS_A_PAGE:
        return None
    return 1 + min(range(len(blocks)), key=lambda n: abs(before[-1] - 2 * before[n]))


def _weight(block: Listing | Passage) -> float:
    """Roughly how many rows it takes."""
    if isinstance(block, Passage):
        return 2 + len(block.text) / _LETTERS_A_ROW
    return 2 + sum(1 + len(each.result + each.text) // _LETTERS_A_ROW for each in block.entries)


def _listing(subject: Role | Table, content: Content) -> Listing:
    if isinstance(subject, Role):
        entries = [
            Entry(step.lead, step.gives, odds=spoken(step.odds) if step.waits else "")
            for step in describe_steps(subject, content.tables)
        ]
        save = gettext("Save {score}+", score=subject.save) if subject.save else ""
        return Listing(subject.name, save, entries)
    entries, for_kit = [], subject.id in _kit_tables(content)
    for row in subject.rows:
        odds = percent(chance_of(row.score, subject.roll))
        picture = gear_art(content.gear[row.result], _PICTURE) if for_kit else None
        entries.append(Entry(str(row.score), row.result, row.text, odds, picture))
    return Listing(subject.name, str(subject.roll), entries, subject.house)


_SHEETS = {
    "kit": Member[Content](N_("Starting kit"), "N-2A", partial(_compose, "kit")),
    "chance": Member[Content](N_("Random tables"), "N-2B", partial(_compose, "chance")),
}


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [id_ for id_ in _SHEETS if _subjects(content, id_)]


TABLES = series("table", N_("Kit and tables"), _SHEETS, choices=_choices, in_quick=False)
