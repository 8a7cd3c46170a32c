"""The range map: a setting with a stretch for each range, and the track for HA."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from printkit.art.colour import Role
from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.art.overhead.ranges import Stretch, ranges
from printkit.art.signs import sign
from printkit.games.left416.content import Content
from printkit.games.left416.models.effects import Distract
from printkit.games.left416.models.scenarios import Fight, Scenario
from printkit.games.left416.models.set_pieces import Hazard
from printkit.games.left416.models.terms import Range
from printkit.games.left416.set_pieces import set_piece_rules
from printkit.i18n import N_, gettext, ngettext
from printkit.options import Options
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock

_MOST_NAMED = 2  # grenades in one box of the track
_KIND, _TITLE, _GENERAL = "range-map", N_("Range map"), "general"
_RANGES = (
    (Range.CLOSE, Role.DANGER, Role.PAPER),
    (Range.NEAR, Role.WASH, Role.INK),
    (Range.FAR, Role.PAPER, Role.INK),
)


class _Numbered(NamedTuple):
    scenario: Scenario
    mission: int
    number: int
    fight: Fight

    @property
    def setting(self) -> str:
        mission = self.scenario.missions[self.mission - 1]
        return self.fight.setting or mission.setting or self.scenario.setting

    @property
    def title(self) -> str:
        return gettext("Mission {mission}, Fight {fight}", mission=self.mission, fight=self.number)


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


def _board(
    setting: str, hazard: Hazard | None, low_ink: bool, box: Box, junction: Box, way_out: Box
) -> Group:
    stretches = [
        Stretch(range_.label, colour, ink, hazard is not None and hazard.range is range_)
        for range_, colour, ink in _RANGES
    ]
    lane = way_out._replace(top=junction.bottom, bottom=way_out.top)
    return ranges(setting, stretches, box, lane, sparing=low_ink)


def _fights(content: Content, scenario: Scenario) -> dict[str, _Numbered]:
    """By id. Ids and pages have numbers, since a Fight's name may give something away."""
    return {
        f"{scenario.id}-{mission.number}-{number}": _Numbered(
            scenario, mission.number, number, plan.fight
        )
        for mission in content.missions(scenario)
        for number, plan in enumerate(mission.fights, 1)
    }


def _plan(content: Content, options: Options, ids: Sequence[str]) -> Iterator[Sheet]:
    named = (each for each in content.scenarios if any(id_.startswith(each.id) for id_ in ids))
    fights = {id_: at for each in named for id_, at in _fights(content, each).items()}
    for id_ in ids:
        at = fights.get(id_)
        title = gettext("Range map: {fight}", fight=at.title) if at else gettext(_TITLE)
        yield Sheet(_KIND, title, "CC-8", partial(_compose, content, id_, at), (id_,), Stock.CARD)


def _compose(
    content: Content, id_: str, at: _Numbered | None, settings: PageSettings
) -> list[Page]:
    setting = at.setting if at else content.scenario.setting
    pieces = set_piece_rules(at.fight, content.players, content.rules) if at else []
    context = {
        "content": content,
        "fight": at and at.title,
        "board": partial(
            _board, setting, at.fight.hazard if at else None, settings.options.low_ink
        ),
        "hazard": next((each for each in pieces if isinstance(each.piece, Hazard)), None),
        "warning": sign("warning", "exclamation", 13),
        "track": _track(content),
    }
    return [Page("left416/range-map.html", context, (id_,))]


def _all(content: Content, options: Options) -> Sequence[str]:
    return (_GENERAL, *(id_ for each in content.scenarios for id_ in _fights(content, each)))


def _usual(content: Content, options: Options) -> Sequence[str]:
    """A full pack adds the first Fight with a hazard, and the last, if it has a look of its own."""
    *earlier, (last, finale) = _fights(content, content.scenario).items()
    own = [id_ for id_, at in earlier if at.fight.hazard][:1]
    if finale.fight.hazard or finale.setting != content.scenario.setting:
        own.append(last)
    return (_GENERAL,) if options.quick else (_GENERAL, *own)


RANGE_MAP = SheetKind(_KIND, _TITLE, _plan, _all, _usual, one_page=True)
