"""The posters: the exchange, the line and the doorway, hitting things, and going down."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from printkit.art.scenes.staging import Scene
from printkit.fields import slug
from printkit.games.series import Member, series
from printkit.games.the_fight import arithmetic
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Weapon
from printkit.games.the_fight.sheets import scenes
from printkit.games.the_fight.sheets.art import standoffs
from printkit.games.the_fight.sheets.art.dials import clock_face
from printkit.games.the_fight.sheets.art.things import tally
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings

Context = Mapping[str, object]

_MOST_BREAKERS, _MOST_TOUGHNESSES, _MOST_CLOCKS = 3, 4, 2


@dataclass(frozen=True)
class Exhibit:
    title: str
    text: str
    scene: Scene


def _exchange(content: Content) -> Context:
    kinds = []
    for contact in content.rules.contact:
        alike = (each for each in content.threats if slug(each.kind) == slug(contact.kind))
        example = next(alike, None)
        kinds.append((contact, example and scenes.specimen(example)))
    return {"scenes": scenes.exchange(content), "kinds": kinds, "tally": tally}


def _line(content: Content) -> Context:
    foe, rules = content.commonest, content.rules
    wounds = partial(arithmetic.contact_wounds, foe.kind, standoffs.CROWD, rules)
    breakers = [each for each in content.threats if each.breaks_doorway][:_MOST_BREAKERS]
    return {
        "hero": scenes.line(content),
        "standoffs": [
            ("line-doorway", standoffs.at_a_doorway(rules.doorway), wounds(doorway=True)),
            ("line-yard", standoffs.in_the_open(), wounds(doorway=False)),
        ],
        "framed": standoffs.framed,
        "breakers": [Exhibit(each.name, each.habit, scenes.specimen(each)) for each in breakers],
    }


def _hitting(content: Content) -> Context:
    by_damage: dict[int, list[Weapon]] = {}
    for weapon in sorted(content.weapons, key=lambda each: (each.damage, not each.fires)):
        by_damage.setdefault(weapon.damage, []).append(weapon)
    ladder = [alike[0] for alike in by_damage.values()]
    examples = [ladder[n] for n in sorted({0, len(ladder) // 2, len(ladder) - 1})]
    return {
        "hero": scenes.hitting(content),
        "examples": [(weapon, scenes.carrying(content, weapon)) for weapon in examples],
        "ladder": ladder,
        "foe": content.commonest,
        "toughnesses": sorted({each.toughness for each in content.threats})[:_MOST_TOUGHNESSES],
        "carry": arithmetic.carry,
        "chance": arithmetic.chance,
        "percent": arithmetic.percent,
    }


def _down(content: Content) -> Context:
    rules = content.rules
    longer = [
        (perk, arithmetic.clock_length([perk], rules)) for perk in content.perks if perk.bleed_out
    ]
    return {
        "scenes": scenes.going_down(content),
        "clocks": [(None, rules.bleed_out), *longer][:_MOST_CLOCKS],
        "clock_face": clock_face,
        "percent": arithmetic.percent,
    }


def _compose(
    id_: str,
    title: str,
    own: Callable[[Content], Context],
    content: Content,
    settings: PageSettings,
) -> list[Page]:
    context = {"topic": id_, "subject": title, "say": content.passages, "rules": content.rules}
    return [poster_page(settings, f"the_fight/{id_}.html", id_, {**context, **own(content)})]


_POSTERS = {
    id_: Member[Content](title, form, partial(_compose, id_, title, own))
    for id_, title, form, own in (
        ("exchange", "The exchange", "F-2A", _exchange),
        ("line", "The line and the doorway", "F-2B", _line),
        ("hitting", "Hitting things", "F-2C", _hitting),
        ("down", "Going down", "F-2D", _down),
    )
}


POSTER = series("poster", "Posters", _POSTERS, poster=True)
