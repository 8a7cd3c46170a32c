"""The range map: a street with a stretch for each range, and the track for HA."""

from printkit.art.colour import Role
from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.art.overhead import things
from printkit.art.overhead.street import Street, Stretch
from printkit.games.left416.content import Content
from printkit.games.left416.models.effects import Distract
from printkit.games.left416.models.terms import Range
from printkit.i18n import N_, gettext, ngettext
from printkit.plan.kinds import single
from printkit.plan.sheets import Page, PageSettings, Stock

_MOST_NAMED = 2  # grenades in one box of the track


def _track(content: Content) -> dict[int, list[str]]:
    """Every value that HA can take, with what brings it there."""
    horde = content.rules.horde
    causes = [(horde.ability, gettext("Start"))]
    if not horde.per_token:
        causes.append((horde.current(1), gettext("1 attacker")))
        causes.append((horde.current(0), gettext("No attacker")))
    grenades: dict[int, list[str]] = {}
    for weapon in content.weapons:
        if effect := weapon.effect(Distract):
            grenades.setdefault(effect.ability, []).append(weapon.name)
    for value, names in grenades.items():
        counted = ngettext("{count} grenade", "{count} grenades", len(names))
        causes += ((value, name) for name in (names if len(names) <= _MOST_NAMED else [counted]))
    named = [value for value, _ in causes]
    values = range(min(named), max(horde.ceiling, *named) + 1)
    return {value: [name for at, name in causes if at == value] for value in values}


def _street(box: Box, junction: Box, way_out: Box) -> Group:
    stretches = [
        Stretch(Range.CLOSE.label, Role.DANGER, Role.PAPER),
        Stretch(Range.NEAR.label, Role.WASH, Role.INK),
        Stretch(Range.FAR.label, Role.PAPER, Role.INK),
    ]
    roofs = way_out.left, box.right - way_out.right
    return Street(
        box.width, box.height, stretches, junction.height, way_out.height, roofs
    ).drawing()


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    context = {
        "content": content,
        "street": _street,
        "fittings": [things.fan(), things.skylight(), things.fan()],
        "track": _track(content),
    }
    return [Page("left416/range-map.html", context)]


RANGE_MAP = single("range-map", N_("Range map"), "CC-8", _compose, Stock.CARD)
