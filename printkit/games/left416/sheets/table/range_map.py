"""The range map: a street with a stretch for each range, and the track for HA."""

from collections.abc import Sequence
from functools import partial

from printkit.art.colour import Role
from printkit.art.overhead import things
from printkit.art.overhead.street import Street, Stretch
from printkit.games.left416.content import Content
from printkit.games.left416.models.effects import Distract
from printkit.games.left416.models.terms import Range
from printkit.options import Options, Paper
from printkit.plan.sheets import Page, Press, Sheet, SheetKind, Stock

_TITLE = "Range map"
_STRETCHES = [
    Stretch(Range.CLOSE.label, Role.DANGER, Role.PAPER),
    Stretch(Range.NEAR.label, Role.WASH, Role.INK),
    Stretch(Range.FAR.label, Role.PAPER, Role.INK),
]
_RULES = {"fight-attack": "crosshair", "fight-hits": "hit", "fight-move": "run"}
# Across, down, and the junction's share of that: the page's main area below the track.
_ROOM = {Paper.A4: (188.0, 234.0, 52.0), Paper.LETTER: (193.9, 216.4, 43.0)}
_EXIT_DEPTH = 15.0
_ROOF_WIDTHS = (19.0, 45.0)


def track(content: Content) -> dict[int, list[str]]:
    """Every value that HA can take, with what brings it there."""
    horde = content.rules.horde
    causes = [(horde.ability, "Start")]
    if not horde.per_token:
        causes += [(horde.current(1), "1 attacker"), (horde.current(0), "No attacker")]
    for weapon in content.weapons:
        if distract := weapon.effect(Distract):
            causes.append((distract.ability, weapon.name))
    values = [value for value, _ in causes]
    return {
        value: [cause for at, cause in causes if at == value]
        for value in range(min(values), max(horde.ceiling, *values) + 1)
    }


def _compose(content: Content, press: Press) -> list[Page]:
    width, height, junction = _ROOM[press.options.paper]
    street = Street(width, height, _STRETCHES, junction, _EXIT_DEPTH, _ROOF_WIDTHS)
    context = {
        "street": street,
        "scene": street.drawing(),
        "fittings": [things.fan(), things.skylight(), things.fan()],
        "track": track(content),
        "start": content.rules.horde.ability,
        "tokens": content.tokens,
        "passages": content.passages,
        "rules": [(content.passages[id_], icon) for id_, icon in _RULES.items()],
    }
    return [Page("left416/range-map.html", context)]


def _plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
    return [Sheet("range-map", _TITLE, "CC-8", partial(_compose, content), stock=Stock.CARD)]


RANGE_MAP = SheetKind("range-map", _TITLE, _plan)
