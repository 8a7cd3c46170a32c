"""The rules as running text. Any player may read them, so they are made from the table alone."""

from dataclasses import replace

from printkit.games.passages import Passage
from printkit.games.rulebook import rule_chapters, tabled
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.models.items import Human, Side
from printkit.games.yonkers.victory import RESULT_NAMES, Grid
from printkit.i18n import N_, gettext, listed
from printkit.plan.rulebook import Article, Chapter

_FORCES, _CRATES = N_("The humans"), N_("The crates")
_SHOOTING, _VICTORY = N_("Shooting"), N_("Victory")
_TOPICS = {
    N_("Briefing"): ("brief",),
    N_("Setting up"): ("setup",),
    _FORCES: (),
    N_("How zombies move"): ("move", "walk"),
    _SHOOTING: ("shot", "ammo"),
    N_("Grabs and bites"): ("grab", "bite"),
    _CRATES: ("loot",),
    _VICTORY: ("victory", "result"),
    N_("House rulings"): ("ruling",),
}
_CAPTIONS = ("cover", "roster-", "marker-", "ask-")


def rulebook(table: Table) -> list[Chapter]:
    added = {
        _FORCES: [_forces(table)],
        _SHOOTING: _rolls(table),
        _CRATES: [
            Article(gettext("Crate {number}: {name}", number=each.crate, name=each.name), each.text)
            for each in table.loot
        ],
        _VICTORY: [_victory(table)],
    }
    passages = (_with_its_question(each, table) for each in table.passages)
    return rule_chapters(passages, _TOPICS, added, _CAPTIONS, table.passages.house_rules)


def _with_its_question(passage: Passage, table: Table) -> Passage:
    """An outcome of the flowchart means nothing without the question that leads to it."""
    topic, _, step = passage.id.partition("-")
    question = table.passages.by_id.get(f"ask-{step}")
    if topic != "move" or question is None or passage in table.passages.house_rules:
        return passage
    return replace(passage, title=question.title, text=f"{question.text}. {passage.text}")


def _forces(table: Table) -> Article:
    def entry(human: Human) -> Passage:
        kit = listed(table.kit[name].name for name in human.kit) or gettext("No kit")
        words = (
            N_("{role}; {quality} soldier. {kit}.")
            if human.counts_as is Side.SOLDIER
            else N_("{role}; {quality} civilian. {kit}.")
        )
        return Passage(
            human.id, human.name, gettext(words, role=human.role, quality=human.quality, kit=kit)
        )

    return Article(gettext("Roster"), points=[entry(human) for human in table.humans])


def _rolls(table: Table) -> list[Article]:
    ammunition = table.rules.ammunition
    modifiers = [(name, f"+{bonus}") for name, bonus in table.headshot_modifiers]
    stoppages = [
        (gettext("Single shot"), f"{ammunition.single}+"),
        (gettext("Burst"), f"{ammunition.burst}+"),
    ]
    return [
        tabled(gettext("Headshot modifiers"), (gettext("When"), gettext("Add")), modifiers),
        tabled(gettext("Running dry"), (gettext("After"), gettext("Empty on")), stoppages),
    ]


def _victory(table: Table) -> Article:
    grid = Grid.of(table.rules.victory, table.everyone)
    columns = (
        gettext("Soldiers"),
        *(gettext("Civilians: {span}", span=each) for each in grid.civilians),
    )
    rows = [
        (str(soldiers), *(gettext(RESULT_NAMES[result]) for result in results))
        for soldiers, results in zip(grid.soldiers, grid.results, strict=True)
    ]
    return tabled(gettext("By those who escaped"), columns, rows)
