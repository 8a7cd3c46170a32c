"""The rules as running text."""

from printkit.games.passages import Passage
from printkit.games.rulebook import rule_chapters, tabled
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Threat
from printkit.games.the_fight.models.rules import Rules
from printkit.i18n import N_, gettext, ngettext
from printkit.plan.rulebook import Article, Chapter, Table

_EXCHANGE, _HITTING = N_("The exchange"), N_("Hitting things")
_DOWN, _GEAR, _THREATS = N_("Going down"), N_("Gear"), N_("Threats")
_TOPICS = {
    _EXCHANGE: ("exchange", "step", "action"),
    _HITTING: ("hitting", "carry", "roll", "ammunition"),
    N_("The line and the doorway"): ("line", "map"),
    _DOWN: ("down", "after"),
    _GEAR: (),
    _THREATS: (),
    N_("House values"): ("house",),
    N_("House rulings"): ("ruling",),
}
_CAPTIONS = ("cover", "contact", "line-breakers", "marker-")


def rulebook(content: Content) -> list[Chapter]:
    rules = content.rules
    bands = [(band.name, str(band.ratings), f"{band.target}*") for band in rules.bands]
    wounds = [(each.kind, each.wounds) for each in rules.contact]
    notches = [Passage(str(n), each.name, each.text) for n, each in enumerate(rules.wheel)]
    added = {
        _EXCHANGE: [
            tabled(content.passages["contact"].title, (gettext("Kind"), gettext("Wounds")), wounds),
            Article(gettext("The escalation wheel*"), points=notches),
        ],
        _HITTING: [
            tabled(gettext("Bands"), (gettext("Band"), gettext("Rating"), gettext("Target")), bands)
        ],
        _DOWN: _staying_up(rules),
        _GEAR: _gear(content),
        _THREATS: [_threat(each, rules) for each in content.threats],
    }
    return rule_chapters(content.passages, _TOPICS, added, _CAPTIONS, content.passages.house_rules)


def _staying_up(rules: Rules) -> list[Article]:
    rolls = ((gettext("With a medic"), rules.medic), (gettext("With none"), rules.untrained))
    rows = [(who, roll.skill, roll.band) for who, roll in rolls]
    return [
        tabled(
            gettext("The rescue roll"), (gettext("Crew"), gettext("Skill"), gettext("Band")), rows
        ),
        Article(
            gettext("Wound threshold"),
            gettext("Room Left starts at {base} + Brawn + perks.", base=rules.threshold),
        ),
    ]


def _gear(content: Content) -> list[Article]:
    weapons = [
        (each.name, each.skill, f"{each.damage}{each.mark('damage')}") for each in content.weapons
    ]
    perks = (
        Article(
            each.name,
            each.text
            + each.mark("text")
            + " "
            + ngettext(
                "It costs {count}{mark} point.",
                "It costs {count}{mark} points.",
                each.cost,
                mark=each.mark("cost"),
            ),
        )
        for each in content.perks
    )
    return [
        tabled(
            gettext("Weapons"), (gettext("Weapon"), gettext("Skill"), gettext("Damage")), weapons
        ),
        *perks,
    ]


def _threat(threat: Threat, rules: Rules) -> Article:
    rows = [
        (gettext("Rating"), f"{threat.rating}{threat.mark('rating')}"),
        (gettext("Band"), rules.band_for(threat.rating).name),
        (gettext("Toughness"), f"{threat.toughness}{threat.mark('toughness')}"),
        (gettext("Wounds"), f"{rules.wounds_from(threat.kind)}{threat.mark('kind')}"),
        (gettext("Moves"), f"{threat.moves}{threat.mark('moves')}"),
    ]
    tell = Passage(threat.id, gettext("Tell*"), threat.tell)
    return Article(
        threat.name, threat.habit, [tell], Table((gettext("Number"), gettext("Value")), rows)
    )
