"""The rules as running text, with tables in place of the references' diagrams."""

from dataclasses import replace

from printkit.games.infestation.content import Content
from printkit.games.infestation.kit import describe_steps
from printkit.games.infestation.models.people import Profile, Role
from printkit.games.infestation.models.tables import Table
from printkit.games.infestation.words import COVERS, hits_to_break, sights
from printkit.games.rulebook import rule_chapters, tabled
from printkit.i18n import N_, gettext
from printkit.plan.rulebook import Article, Chapter

_TOPICS = {
    N_("The turn"): ("turn", "zombie"),
    N_("Laying terrain"): ("terrain",),
    N_("Buildings"): ("building",),
    N_("Doors and walls"): ("door",),
    N_("Encounters"): ("encounter",),
    N_("Sewers"): ("sewer",),
    N_("Optional rules"): ("option",),
    N_("House rulings"): ("ruling",),
    N_("Characters"): ("character",),
    N_("Random tables"): (),
}
_CAPTIONS = ("notice-", "marker-")


def rulebook(content: Content) -> list[Chapter]:
    rules = content.rules
    saves = ((gettext(COVERS[cover]), f"{save}+") for cover, save in rules.buildings.saves.items())
    dark = ((each.aid, f'{each.clear}"', each.beyond) for each in sights(rules.sewers))
    added = {
        "Buildings": [
            tabled(gettext("Cover saves"), (gettext("Building"), gettext("Save")), saves)
        ],
        "Doors and walls": [
            tabled(
                gettext("Hits to break"),
                (gettext("Door"), gettext("Hits")),
                hits_to_break(rules.doors),
            )
        ],
        "Sewers": [
            tabled(
                gettext("Shooting in the dark"),
                (gettext("With"), gettext("Up to"), gettext("Beyond")),
                dark,
            )
        ],
        "Characters": [*_profiles(content), *(_kit(role, content) for role in content.roles)],
        "Random tables": [_results(table) for table in content.tables],
    }
    return rule_chapters(content.passages, _TOPICS, added, _CAPTIONS, content.passages.house_rules)


def _profiles(content: Content) -> list[Article]:
    blank = Profile()
    headings = (gettext("Name"), *blank.over(blank), gettext("Save"), gettext("Notes"))
    rows = (
        (
            each.name,
            *("–" if score is None else score for score in each.profile.over(blank).values()),
            f"{each.save}+" if each.save else "–",
            getattr(each, "text", ""),
        )
        for kind in (content.roles, content.zombies)
        for each in kind
    )
    gear = ((each.name, each.rule) for each in content.gear if each.rule)
    return [
        tabled(gettext("House profiles"), headings, rows),
        tabled(gettext("House values for kit"), (gettext("Kit"), gettext("Notes")), gear),
    ]


def _kit(role: Role, content: Content) -> Article:
    steps = ((step.lead, step.gives) for step in describe_steps(role, content.tables))
    return tabled(role.name, (gettext("Chance"), gettext("Kit")), steps)


def _results(table: Table) -> Article:
    rows = ((str(row.score), row.result, row.text) for row in table.rows)
    article = tabled(table.name, (str(table.roll), gettext("Result"), gettext("Notes")), rows)
    return replace(article, text=gettext("A house table.")) if table.house else article
