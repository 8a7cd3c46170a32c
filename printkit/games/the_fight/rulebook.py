"""The rules as running text."""

from printkit.games.passages import Passage
from printkit.games.rulebook import rule_chapters, tabled
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Threat
from printkit.games.the_fight.models.rules import Rules
from printkit.plan.rulebook import Article, Chapter, Table

_EXCHANGE, _HITTING, _DOWN, _GEAR = "The exchange", "Hitting things", "Going down", "Gear"
_TOPICS = {
    _EXCHANGE: ("exchange", "step", "action"),
    _HITTING: ("hitting", "carry", "roll", "ammunition"),
    "The line and the doorway": ("line", "map"),
    _DOWN: ("down", "after"),
    _GEAR: (),
    "Threats": (),
    "House values": ("house",),
}
_CAPTIONS = ("cover", "contact", "line-breakers", "marker-")


def rulebook(content: Content) -> list[Chapter]:
    rules = content.rules
    bands = [(band.name, str(band.ratings), f"{band.target}*") for band in rules.bands]
    wounds = [(each.kind, each.wounds) for each in rules.contact]
    notches = [Passage(str(n), each.name, each.text) for n, each in enumerate(rules.wheel)]
    added = {
        _EXCHANGE: [
            tabled(content.passages["contact"].title, ("Kind", "Wounds"), wounds),
            Article("The escalation wheel*", points=notches),
        ],
        _HITTING: [tabled("Bands", ("Band", "Rating", "Target"), bands)],
        _DOWN: _staying_up(rules),
        _GEAR: _gear(content),
        "Threats": [_threat(each, rules) for each in content.threats],
    }
    return rule_chapters(content.passages, _TOPICS, added, _CAPTIONS, content.passages.house_rules)


def _staying_up(rules: Rules) -> list[Article]:
    rolls = (("With a medic", rules.medic), ("With none", rules.untrained))
    rows = [(who, roll.skill, roll.band) for who, roll in rolls]
    return [
        tabled("The rescue roll", ("Crew", "Skill", "Band"), rows),
        Article("Wound threshold", f"Room Left starts at {rules.threshold} + Brawn + perks."),
    ]


def _gear(content: Content) -> list[Article]:
    weapons = [
        (each.name, each.skill, f"{each.damage}{each.mark('damage')}") for each in content.weapons
    ]
    perks = (
        Article(
            each.name,
            f"{each.text}{each.mark('text')} It costs {each.cost}{each.mark('cost')} points.",
        )
        for each in content.perks
    )
    return [tabled("Weapons", ("Weapon", "Skill", "Damage"), weapons), *perks]


def _threat(threat: Threat, rules: Rules) -> Article:
    rows = [
        ("Rating", f"{threat.rating}{threat.mark('rating')}"),
        ("Band", rules.band_for(threat.rating).name),
        ("Toughness", f"{threat.toughness}{threat.mark('toughness')}"),
        ("Wounds", f"{rules.wounds_from(threat.kind)}{threat.mark('kind')}"),
    ]
    tell = Passage(threat.id, "Tell*", threat.tell)
    return Article(threat.name, threat.habit, [tell], Table(("Number", "Value"), rows))
