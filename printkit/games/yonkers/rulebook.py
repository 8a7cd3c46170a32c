"""The rules as running text. Any player may read them, so they are made from the table alone."""

from dataclasses import replace

from printkit.games.passages import Passage
from printkit.games.yonkers.content import Table as Public
from printkit.games.yonkers.models.items import Human
from printkit.games.yonkers.victory import Grid, span
from printkit.plan.rulebook import Article, Chapter, Table, chapters

_FORCES, _CRATES, _SHOOTING, _VICTORY = "The humans", "The crates", "Shooting", "Victory"
_TOPICS = {
    "Briefing": ("brief",),
    "Setting up": ("setup",),
    _FORCES: (),
    "How zombies move": ("move", "walk"),
    _SHOOTING: ("shot", "ammo"),
    "Grabs and bites": ("grab", "bite"),
    _CRATES: ("loot",),
    _VICTORY: ("victory", "result"),
}
#: These only make sense on the sheet that they caption.
_CAPTIONS = ("cover", "roster-", "marker-", "ask-")


def rulebook(table: Public) -> list[Chapter]:
    passages = []
    for passage in table.passages:
        question = table.passages.by_id.get(passage.id.replace("move-", "ask-", 1))
        if passage.id.startswith("move-") and question:
            text = f"{question.text}. {passage.text}"
            passages.append(replace(passage, title=question.title, text=text))
        elif not (passage.id.startswith(_CAPTIONS) or passage.id.endswith("-sign-off")):
            passages.append(passage)
    standard = [each for each in passages if each not in table.house_rules]
    added = {
        _FORCES: [_forces(table)],
        _SHOOTING: _rolls(table),
        _CRATES: [Article(f"Crate {each.crate}: {each.name}", each.text) for each in table.loot],
        _VICTORY: [_victory(table)],
    }
    own = [Article(each.title, each.text) for each in table.house_rules]
    return [*chapters(standard, _TOPICS, added), *([Chapter("House rules", own)] if own else [])]


def _forces(table: Public) -> Article:
    def entry(human: Human) -> Passage:
        kit = ", ".join(table.kit[name].name for name in human.kit) or "No kit"
        return Passage(
            human.id, human.name, f"{human.role}; {human.quality} {human.counts_as}. {kit}."
        )

    return Article("Roster", points=[entry(human) for human in table.humans])


def _rolls(table: Public) -> list[Article]:
    ammunition = table.rules.ammunition
    modifiers = [(name, f"+{bonus}") for name, bonus in table.headshot_modifiers]
    stoppages = [("Single shot", f"{ammunition.single}+"), ("Burst", f"{ammunition.burst}+")]
    return [
        Article("Headshot modifiers", table=Table(("When", "Add"), modifiers)),
        Article("Running dry", table=Table(("After", "Empty on"), stoppages)),
    ]


def _victory(table: Public) -> Article:
    grid = Grid.of(table.rules.victory, table.everyone)
    columns = ("Soldiers", *(f"{span(each)} civilians" for each in grid.civilians))
    rows = [
        (span(soldiers), *(result.replace("-", " ") for result in results))
        for soldiers, results in zip(grid.soldiers, grid.results, strict=True)
    ]
    return Article("By those who escaped", table=Table(columns, rows))
