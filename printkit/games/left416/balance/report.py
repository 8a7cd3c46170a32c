"""The three forms of a report: tables for the terminal, JSON and a page.

The first two are worded in a fresh `Context`, where no pack's language is active.
"""

from collections.abc import Iterator, Mapping
from contextvars import Context
from dataclasses import asdict, dataclass
from functools import partial

from printkit.games.left416.balance import page, wording
from printkit.games.left416.balance.estimates import CONFIDENCE
from printkit.games.left416.balance.findings import Comparison, Findings
from printkit.games.left416.balance.wording import chance, mean
from printkit.games.left416.fight.assumptions import ASSUMPTIONS
from printkit.games.study import Grid
from printkit.i18n import gettext
from printkit.plan.sheets import Sheet


@dataclass(frozen=True)
class BalanceReport:
    findings: Findings

    def paragraphs(self) -> Iterator[str | Grid]:
        return iter(Context().run(list, self._paragraphs()))

    def _paragraphs(self) -> Iterator[str | Grid]:
        findings = self.findings
        yield f"{findings.name}, {wording.table(findings)}: {findings.verdict}."
        yield wording.caveat(findings)
        yield from _campaign(findings)
        yield from _comparisons(findings)
        yield _outliers(findings)
        for heading, sentences in ASSUMPTIONS.items():
            yield f"{heading}: {' '.join(sentences)}"

    def as_json(self) -> Mapping[str, object]:
        findings = self.findings
        return {
            "note": Context().run(wording.caveat, findings),
            "confidence": CONFIDENCE,
            "verdict": findings.verdict,
            "middle_chance": findings.middle_chance,
            "odds": asdict(findings.odds),
            **asdict(findings),
            "assumptions": ASSUMPTIONS,
        }

    def sheet(self) -> Sheet:
        return Sheet(
            "balance", gettext("Balance report"), "CC-13", partial(page.compose, self.findings)
        )


def _campaign(findings: Findings) -> Iterator[str | Grid]:
    yield Grid(
        ("Survivors/GM", "Rescue", "Wipe", "Everybody lives", "Deaths"),
        [
            (
                f"{odds.survivors}/{odds.gm}",
                *map(chance, (odds.rescue, odds.wipe, odds.everybody_lives)),
                mean(odds.deaths),
            )
            for odds in findings.policies
        ],
        f"{wording.basis(findings)} All that follows is for sensible play on both sides.",
    )
    if findings.odds.stranded.value:
        yield f"Stranded, alive but unable to end a Mission: {chance(findings.odds.stranded)}."
    yield Grid(
        ("Mission", "Hits each", "Rounds", "Deaths", "Wipe"),
        [
            (
                f"{each.id} {each.name}",
                mean(each.main_measure),
                mean(each.measures["rounds"], places=1),
                mean(each.measures["deaths"]),
                chance(each.measures["wipe"]),
            )
            for each in findings.missions
        ],
        "Of the parties that reach each Mission.",
    )


def _comparisons(findings: Findings) -> Iterator[Grid]:
    yield Grid(
        ("Survivor", "Attacks landed", "Against the rest", "Hits taken", "Dies"),
        [
            (*_cells(each), mean(each.measures["hits"]), chance(each.measures["dies"]))
            for each in findings.survivors
        ],
        "Attacks and hits are for one Fight, and dying is for the Campaign.",
    )
    yield Grid(
        ("Weapon", "Tokens a round", "Against its slot", "Hits each", "Slot"),
        [(*_cells(each), mean(each.measures["hits"]), each.group) for each in findings.weapons],
        wording.weapon_trial(findings),
    )
    if findings.infected:
        yield Grid(
            ("Special", "Hits a token", "Against the rest"),
            [_cells(each) for each in findings.infected],
            wording.special_trial(),
        )


def _cells(comparison: Comparison) -> tuple[str, str, str]:
    ratio = (
        "" if comparison.ratio is None else f"x{comparison.ratio:.2f} {comparison.outlier or ''}"
    )
    return comparison.name, mean(comparison.main_measure), ratio


def _outliers(findings: Findings) -> str:
    named = "; ".join(f"{each.name} is {each.outlier}" for each in findings.outliers)
    return f"Outliers: {named or 'none'}. {wording.flags()}"
