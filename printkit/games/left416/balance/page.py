"""The report as a sheet to print."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.art.colour import Role
from printkit.art.drawing import Group, group
from printkit.art.signs import pictogram
from printkit.games.left416.balance import wording
from printkit.games.left416.balance.advice import advice
from printkit.games.left416.balance.findings import VERDICTS, Comparison, Findings, Odds
from printkit.games.left416.models.scenarios import Scenario
from printkit.i18n import N_, gettext
from printkit.plan.sheets import Page, PageSettings
from printkit.wording import percent

_ICON, _ICON_PITCH, _ICON_ROWS = 4, 4.6, 5


class Ending(NamedTuple):
    """One way for a Campaign to end, and how many in a hundred do."""

    times: int
    caption: str
    icon: Group


def compose(findings: Findings, scenario: Scenario, settings: PageSettings) -> list[Page]:
    endings = _endings(findings.odds)
    context = {
        "findings": findings,
        "endings": endings,
        "hundred": _hundred(endings),
        "grades": list(VERDICTS),
        "survivors": _ranked(findings.survivors),
        "infected": _ranked(findings.infected),
        "weapons": _ranked(findings.weapons),
        "full_bar": _full_bar,
        "advice": advice(findings, scenario),
        "percent": percent,
        "span": wording.span,
        "mean": wording.mean,
        "words": {
            "table": wording.table(findings),
            "caveat": wording.caveat(findings),
            "recklessness": wording.recklessness(findings),
            "left_out": wording.left_out(),
            "basis": wording.basis(findings),
            "weapons": wording.weapon_trial(findings),
            "infected": wording.special_trial(),
            "flags": wording.flags(),
        },
    }
    return [Page("left416/balance.html", context, (findings.scenario,))]


def _endings(odds: Odds) -> list[Ending]:
    whole, rescued = round(100 * odds.everybody_lives.value), round(100 * odds.rescue.value)
    wiped = min(round(100 * odds.wipe.value), 100 - rescued)
    endings = (
        (whole, N_("All saved: {times}"), "people", Role.SAFE),
        (rescued - whole, N_("Some saved: {times}"), "person", Role.INK),
        (100 - rescued - wiped, N_("Left behind: {times}"), "clock", Role.DANGER),
        (wiped, N_("All die: {times}"), "skull", Role.DANGER),
    )
    return [
        Ending(times, gettext(words, times=times), group(pictogram(icon, _ICON, ink), shared=True))
        for times, words, icon, ink in endings
    ]


def _hundred(endings: Sequence[Ending]) -> Group:
    icons = [ending.icon for ending in endings for _ in range(ending.times)]
    places = (divmod(index, _ICON_ROWS) for index in range(len(icons)))
    return group(
        icon.moved(column * _ICON_PITCH, row * _ICON_PITCH)
        for icon, (column, row) in zip(icons, places, strict=True)
    )


def _ranked(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """Each group in its turn, from the lowest to the highest."""
    groups = [each.group for each in comparisons]
    return sorted(comparisons, key=lambda each: (groups.index(each.group), each.main_measure.value))


def _full_bar(comparisons: Sequence[Comparison]) -> float:
    return (
        max((each.main_measure.high or each.main_measure.value for each in comparisons), default=0)
        or 1
    )
