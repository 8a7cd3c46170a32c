"""The report as one page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.signs import pictogram
from printkit.games.left416.balance import wording
from printkit.games.left416.balance.findings import VERDICTS, Findings, Odds, Standing
from printkit.games.left416.fight.assumptions import ASSUMPTIONS
from printkit.plan.layout.measuring import Face
from printkit.plan.pages.posters import poster_page
from printkit.plan.sheets import Page, PageSettings
from printkit.problems import in_place_of
from printkit.wording import percent

_MOST_SURVIVORS, _MOST_INFECTED, _MOST_WEAPONS = 8, 7, 19
_ICON, _ICON_PITCH, _ICON_ROWS = 4, 4.6, 5


class Ending(NamedTuple):
    """One way for a Campaign to end, and how many in a hundred do."""

    times: int
    name: str
    icon: Group


class Chart(NamedTuple):
    rows: list[Standing]
    left_out: int

    @property
    def scale(self) -> float:
        """The value at which a bar is full."""
        return max((row.chief.high or row.chief.value for row in self.rows), default=0) or 1


@dataclass(frozen=True)
class Trimmer:
    face: Face

    def to(self, name: str, width: float, size: float) -> str:
        """What fits one line of a chart. The terminal and the JSON have the whole name."""
        length = len(name)
        while length > 1 and self.face.width(_cut(name, length), size) > width:
            length -= 1
        return in_place_of(name, _cut(name, length))


def compose(findings: Findings, settings: PageSettings) -> list[Page]:
    endings = _endings(findings.odds)
    context = {
        "findings": findings,
        "endings": endings,
        "hundred": _hundred(endings),
        "grades": list(VERDICTS),
        "missions": Chart(list(findings.missions), 0),
        "survivors": _chart(findings.survivors, _MOST_SURVIVORS),
        "infected": _chart(findings.infected, _MOST_INFECTED),
        "weapons": _chart(findings.weapons, _MOST_WEAPONS),
        "assumptions": ASSUMPTIONS,
        "trim": Trimmer(Face.body(settings.theme)),
        "percent": percent,
        "span": wording.span,
        "mean": wording.mean,
        "words": {
            "table": wording.table(findings),
            "caveat": wording.caveat(findings),
            "basis": wording.basis(findings),
            "weapons": wording.weapon_trial(findings),
            "infected": wording.SPECIAL_TRIAL,
            "flags": wording.FLAGS,
        },
    }
    return [poster_page(settings, "left416/balance.html", findings.scenario, context)]


def _endings(odds: Odds) -> list[Ending]:
    whole, rescued = round(100 * odds.everybody_lives.value), round(100 * odds.rescue.value)
    return [
        Ending(whole, "All live", group(pictogram("people", _ICON, Role.SAFE), shared=True)),
        Ending(rescued - whole, "Some die", group(pictogram("person", _ICON), shared=True)),
        Ending(
            100 - rescued, "No rescue", group(pictogram("skull", _ICON, Role.DANGER), shared=True)
        ),
    ]


def _hundred(endings: Sequence[Ending]) -> Group:
    icons = [ending.icon for ending in endings for _ in range(ending.times)]
    places = (divmod(index, _ICON_ROWS) for index in range(len(icons)))
    return group(
        icon.moved(column * _ICON_PITCH, row * _ICON_PITCH)
        for icon, (column, row) in zip(icons, places, strict=True)
    )


def _chart(standings: Sequence[Standing], room: int) -> Chart:
    """Where not all fit, the outliers and then the pack's own come first."""
    kept = sorted(standings, key=lambda each: (not each.outlier, not each.own))[:room]
    groups = list(dict.fromkeys(each.group for each in standings))
    kept.sort(key=lambda each: (groups.index(each.group), each.chief.value))
    return Chart(kept, len(standings) - len(kept))


def _cut(name: str, length: int) -> str:
    return str(name) if length == len(name) else name[:length].rstrip() + "…"
