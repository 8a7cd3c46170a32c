"""The rules as running text, with tables in place of the references' diagrams."""

from dataclasses import replace

from printkit.games.infestation.content import Content
from printkit.games.infestation.kit import describe_steps
from printkit.games.infestation.models.people import Role
from printkit.games.infestation.models.tables import Table
from printkit.games.rulebook import rule_chapters, tabled
from printkit.plan.rulebook import Article, Chapter

_TOPICS = {
    "Laying terrain": ("terrain",),
    "Buildings": ("building",),
    "Doors and walls": ("door",),
    "Encounters": ("encounter",),
    "Sewers": ("sewer",),
    "Optional rules": ("option",),
    "Characters": ("character",),
    "Random tables": (),
}
_CAPTIONS = ("notice-", "marker-")


def rulebook(content: Content) -> list[Chapter]:
    rules = content.rules
    saves = ((cover, f"{save}+") for cover, save in rules.buildings.saves.items())
    sights = ((each.aid, f'{each.clear}"', each.beyond) for each in rules.sewers.sights)
    added = {
        "Buildings": [tabled("Cover saves", ("Building", "Save"), saves)],
        "Doors and walls": [tabled("Hits to break", ("Door", "Hits"), rules.doors.hits.items())],
        "Sewers": [tabled("Shooting in the dark", ("With", "Up to", "Beyond"), sights)],
        "Characters": [_kit(role, content) for role in content.roles],
        "Random tables": [_results(table) for table in content.tables],
    }
    return rule_chapters(content.passages, _TOPICS, added, _CAPTIONS, content.passages.house_rules)


def _kit(role: Role, content: Content) -> Article:
    steps = ((step.lead, ", ".join(step.names)) for step in describe_steps(role, content.tables))
    return tabled(role.name, ("Chance", "Kit"), steps)


def _results(table: Table) -> Article:
    rows = ((str(row.score), row.result, row.text) for row in table.rows)
    article = tabled(table.name, (str(table.roll), "Result", "Notes"), rows)
    return replace(article, text="A house table.") if table.house else article
