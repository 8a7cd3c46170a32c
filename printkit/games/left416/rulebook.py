"""The rules as running text, without anything that a pack has written for the GM."""

from collections.abc import Iterator

from printkit.games.left416.content import Content
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.terms import Range, Slot
from printkit.games.left416.passages import STANDARD
from printkit.games.passages import Passage
from printkit.games.rulebook import rule_chapters
from printkit.i18n import N_, gettext
from printkit.plan.rulebook import Article, Chapter, Table
from printkit.problems import in_place_of

_TOPICS = {
    N_("The game"): ("intro", "play", "test"),
    N_("Making a Survivor"): ("create",),
    N_("Fights"): ("fight",),
    N_("Health"): ("health", "pinned"),
    N_("Weapons and gear"): ("weapon", "fixed", "gear"),
    N_("Dangerous Actions"): ("danger",),
    N_("Revelations and Goals"): ("revelation", "goal"),
    N_("The Horde"): ("horde",),
    N_("The Special Infected"): ("special",),
    N_("Achievements"): ("achievement",),
    N_("Running the game"): ("gm", "pacing", "narration"),
    N_("Hard Mode"): ("hard",),
    N_("Other ways to play"): ("mod", "robin"),
    N_("Glossary"): ("term",),
}
_NOT_RULES = ("poster-", "marker-", "horde-headline")  # they mean nothing off their own page


def rulebook(content: Content) -> list[Chapter]:
    rules = (each for each in content.passages if not (each.is_own and STANDARD.has_gm_id(each.id)))
    achievements = [
        Passage(each.id, gettext("{title} (Hard Mode)", title=each.name), each.text)
        if each.hard_mode
        else Passage(each.id, each.name, each.text)
        for each in content.achievements
    ]
    aims = Article(gettext("What to aim for"), points=achievements)
    added = {
        **equipment(content),
        "The Special Infected": [special_rules(content, each) for each in content.specials],
        "Achievements": [aims] if achievements else [],
    }
    return rule_chapters(rules, _TOPICS, added, _NOT_RULES, content.passages.house_rules)


def special_rules(content: Content, special: Special) -> Article:
    briefing = content.briefings[special.id]
    points = (briefing.cost, briefing.roll, *briefing.steps, briefing.own, briefing.toughness)
    return Article(special.name, special.recognise, tuple(filter(None, points)))


def equipment(content: Content) -> dict[str, list[Article]]:
    """By the chapter that it belongs in."""

    def how_to_use(name: str, id_: str) -> Article:
        texts = [each.text for each in content.instructions[id_]] or [""]
        return Article(name, in_place_of(texts[0], " ".join(texts)))

    explained = (each for each in content.weapons if content.instructions[each.id])
    return {
        "Health": [how_to_use(each.name, each.id) for each in content.first_aid],
        "Weapons and gear": [*(how_to_use(g.name, g.id) for g in explained), *_kills(content)],
    }


def _kills(content: Content) -> Iterator[Article]:
    columns = (gettext("Weapon"), *(range_.label for range_ in Range))
    titles = {
        Slot.HAND: gettext("Hand weapons"),
        Slot.PISTOL: gettext("Pistols"),
        Slot.MAIN: gettext("Main weapons"),
        Slot.FIXED: gettext("Fixed weapons"),
    }
    for slot, title in titles.items():
        rows = [
            (weapon.name, *("–" if dice is None else dice for dice in weapon.ranges.values()))
            for weapon in content.weapons
            if weapon.slot is slot
        ]
        if rows:
            yield Article(title, table=Table(columns, rows))
