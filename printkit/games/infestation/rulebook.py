"""The rules as running text, with tables in place of the references' diagrams."""

from collections.abc import Sequence

from printkit.games.infestation.content import Content
from printkit.games.infestation.kit import describe_steps
from printkit.plan.rulebook import Article, Chapter, Table, chapters

_TOPICS = {
    "Laying terrain": ("terrain",),
    "Buildings": ("building",),
    "Doors and walls": ("door",),
    "Encounters": ("encounter",),
    "Sewers": ("sewer",),
    "Optional rules": ("option",),
    "Characters": ("character",),
    "House rules": ("house",),
    "Random tables": (),
}
_NOT_RULES = ("notice-", "marker-")


def rulebook(content: Content) -> list[Chapter]:
    rules = content.rules
    sights = [(each.aid, f'{each.clear}"', each.beyond) for each in rules.sewers.sights]
    kits = (
        (
            role,
            [(step.lead, ", ".join(step.names)) for step in describe_steps(role, content.tables)],
        )
        for role in content.roles
    )
    added = {
        "Buildings": [
            _tabled(
                "Cover saves",
                ("Building", "Save"),
                [(c, f"{n}+") for c, n in rules.buildings.saves.items()],
            )
        ],
        "Doors and walls": [
            _tabled("Hits to break", ("Door", "Hits"), list(rules.doors.hits.items()))
        ],
        "Sewers": [_tabled("Shooting in the dark", ("With", "Up to", "Beyond"), sights)],
        "Characters": [_tabled(role.name, ("Chance", "Kit"), rows) for role, rows in kits],
        "Random tables": [
            Article(
                table.name,
                "A house table." if table.house else "",
                table=Table(
                    (str(table.roll), "Result", "Notes"),
                    [(str(row.score), row.result, row.text) for row in table.rows],
                ),
            )
            for table in content.tables
        ],
    }
    passages = (each for each in content.passages if not each.id.startswith(_NOT_RULES))
    return chapters(passages, _TOPICS, added)


def _tabled(title: str, columns: Sequence[str], rows: Sequence[Sequence[object]]) -> Article:
    return Article(title, table=Table(columns, rows))
