"""The posters: the exchange, the line and the doorway, hitting things, and going down."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from printkit.fields import slug
from printkit.games.passages import Passage
from printkit.games.series import Member, series
from printkit.games.the_fight import arithmetic
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Weapon
from printkit.games.the_fight.sheets import scenes
from printkit.games.the_fight.sheets.art import standoffs
from printkit.games.the_fight.sheets.art.dials import clock_face
from printkit.games.the_fight.sheets.art.things import tally
from printkit.i18n import N_
from printkit.options import Options
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings
from printkit.plan.splitting import even_parts

Context = Mapping[str, object]

_BREAKERS_ABREAST, _TOUGHNESSES_ABREAST = 5, 7  # Any more go on a further page.
_ACTIONS_ABREAST = 3
_in_rows = partial(even_parts, longest_first=True)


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
    breakers = [each for each in content.threats if each.breaks_doorway]
    captions = [Passage(each.id, each.name, each.habit) for each in breakers]
    first, *more = _in_rows(captions, _BREAKERS_ABREAST) or [[]]
    return {
        "hero": scenes.line(content),
        "standoffs": [
            ("line-doorway", standoffs.at_a_doorway(rules.doorway), wounds(doorway=True)),
            ("line-yard", standoffs.in_the_open(), wounds(doorway=False)),
        ],
        "framed": standoffs.framed,
        "scenes": {each.id: scenes.specimen(each) for each in breakers},
        "breakers": first,
        "more_breakers": [each for row in more for each in row],
    }


def _hitting(content: Content) -> Context:
    by_damage: dict[int, list[Weapon]] = {}
    for weapon in sorted(content.weapons, key=lambda each: (each.damage, not each.fires)):
        by_damage.setdefault(weapon.damage, []).append(weapon)
    ladder = [alike[0] for alike in by_damage.values()]
    toughnesses = sorted({each.toughness for each in content.threats})
    # Nothing carries over from a body that no single hit can drop.
    droppable = [n for n in toughnesses if arithmetic.carry(max(by_damage), n, doubled=True).down]
    examples = [ladder[n] for n in sorted({0, len(ladder) // 2, len(ladder) - 1})]
    return {
        "hero": scenes.hitting(content),
        "examples": [(weapon, scenes.carrying(content, weapon)) for weapon in examples],
        "ladder": ladder,
        "foe": content.commonest,
        "toughnesses": _in_rows(droppable or toughnesses[:1], _TOUGHNESSES_ABREAST),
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
        "clocks": [(None, rules.bleed_out), *longer],
        "clock_face": clock_face,
        "percent": arithmetic.percent,
    }


def _actions(content: Content) -> Context:
    pictured = scenes.actions(content)
    shown = content.passages.kept(*pictured)
    return {
        "topic": "house",
        "scenes": pictured,
        "framed": _in_rows(shown, _ACTIONS_ABREAST),
        "notes": content.passages.kept("house-doorway", "house-line", "house-rescue"),
    }


def _compose(
    id_: str, own: Callable[[Content], Context], content: Content, settings: PageSettings
) -> list[Page]:
    context = {"topic": id_, "say": content.passages, "rules": content.rules}
    return [poster_page(settings, f"the_fight/{id_}.html", id_, {**context, **own(content)})]


_POSTERS = {
    id_: Member[Content](title, form, partial(_compose, id_, own))
    for id_, title, form, own in (
        ("exchange", N_("The exchange"), "F-2A", _exchange),
        ("line", N_("The line and the doorway"), "F-2B", _line),
        ("hitting", N_("Hitting things"), "F-2C", _hitting),
        ("down", N_("Going down"), "F-2D", _down),
        ("actions", N_("Moving, reloading and dodging"), "F-2E", _actions),
    )
}


def _choices(content: Content, options: Options) -> Sequence[str]:
    """A pack that leaves out the house rules has no poster of them."""
    return [id_ for id_ in _POSTERS if id_ != "actions" or content.passages.kept("house-headline")]


POSTER = series("poster", N_("Posters"), _POSTERS, choices=_choices, poster=True)
