"""The three forms of a report: tables for the terminal, JSON and a page.

The first two are worded in a fresh `Context`, where no pack's language is active.
"""

from collections.abc import Iterator, Mapping
from contextvars import Context
from dataclasses import asdict, dataclass
from functools import partial

from printkit.games.left416.balance import page, wording
from printkit.games.left416.balance.advice import advice
from printkit.games.left416.balance.estimates import CONFIDENCE
from printkit.games.left416.balance.findings import Comparison, Findings
from printkit.games.left416.balance.wording import chance, mean
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.study import Grid
from printkit.i18n import gettext
from printkit.plan.sheets import Sheet
from printkit.wording import percent


@dataclass(frozen=True)
class BalanceReport:
    findings: Findings
    scenario: Scenario

    def paragraphs(self) -> Iterator[str | Grid]:
        return iter(Context().run(list, self._paragraphs()))

    def _paragraphs(self) -> Iterator[str | Grid]:
        findings, odds = self.findings, self.findings.odds
        yield (
            f"{findings.name}, {wording.table(findings)}: {findings.verdict}.\n"
            f"Rescued: {chance(odds.rescue)}. {wording.recklessness(findings)}\n"
            f"Each player spends {mean(odds.revelations)} Revelations. "
            f"Deaths: {mean(odds.deaths)}. About {odds.hours.value:.1f} hours."
        )
        yield "\n".join(["What to change:", *advice(findings, self.scenario)])
        yield _missions(findings)
        yield from _comparisons(findings)
        yield f"{wording.flags()} {wording.caveat(findings)} {wording.left_out()}"

    def as_json(self) -> Mapping[str, object]:
        findings = self.findings
        return {
            "note": Context().run(wording.caveat, findings),
            "confidence": CONFIDENCE,
            "verdict": findings.verdict,
            "advice": Context().run(advice, findings, self.scenario),
            "odds": asdict(findings.odds),
            **asdict(findings),
        }

    def sheet(self) -> Sheet:
        compose = partial(page.compose, self.findings, self.scenario)
        return Sheet("balance", gettext("Balance report"), "CC-13", compose)


def _missions(findings: Findings) -> Grid:
    return Grid(
        ("Mission", "Hits each", "Revelations", "Rounds", "Lost here"),
        [
            (
                each.name,
                mean(each.main_measure, places=1),
                mean(each.measures["revelations"]),
                f"{each.measures['rounds'].value:.0f}",
                percent(each.measures["lost"].value),
            )
            for each in findings.missions
        ],
        "Of the parties that reach each Mission.",
    )


def _comparisons(findings: Findings) -> Iterator[Grid]:
    yield Grid(
        ("Survivor", "Useful goes", "Compared", "Hits taken", "Dies"),
        [
            (*_cells(each), mean(each.measures["hits"]), percent(each.measures["dies"].value))
            for each in findings.survivors
        ],
        "Goes and hits are for one Fight. Dying is for the Campaign.",
    )
    yield Grid(
        ("Weapon", "Tokens", "Compared", "Hits each", "Slot"),
        [(*_cells(each), mean(each.measures["hits"]), each.group) for each in findings.weapons],
        wording.weapon_trial(findings),
    )
    if findings.infected:
        yield Grid(
            ("Special", "Hits", "Compared"),
            [_cells(each) for each in findings.infected],
            wording.special_trial(),
        )


def _cells(comparison: Comparison) -> tuple[str, str, str]:
    ratio = (
        "" if comparison.ratio is None else f"x{comparison.ratio:.2f} {comparison.outlier or ''}"
    )
    return comparison.name, mean(comparison.main_measure), ratio
