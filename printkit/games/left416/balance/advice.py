"""What a designer could change, given a study's findings."""

from collections.abc import Iterator

from printkit.games.left416.balance.findings import Findings
from printkit.games.left416.models.scenarios import Difficulty, Scenario
from printkit.i18n import N_, gettext, listed

#: How many times the first Mission's hits a finale should cost.
FINALE = 1.2
_EARLY_LOSSES = 0.1  # in any Mission but the last


def advice(findings: Findings, scenario: Scenario) -> list[str]:
    """Whole sentences, the weightiest first."""
    changes = [*_difficulty(findings, scenario), *_pacing(findings, scenario), *_items(findings)]
    return changes or [
        gettext("Nothing needs mending for this table."),
        gettext(
            "For a harder game, give {fight} a shorter clock, a longer task or a hazard. For an "
            "easier one, give it a machine or fewer Specials.",
            fight=scenario.missions[-1].fights[-1].name,
        ),
    ]


def _difficulty(findings: Findings, scenario: Scenario) -> Iterator[str]:
    odds, last = findings.odds, scenario.missions[-1].fights[-1]
    if odds.stranded.value:
        yield gettext("Some parties can never end a Mission. Give them a weapon that can kill.")
    if findings.verdict == "trivial" and not last.deadline:
        yield gettext(
            "Nothing is at stake. Give the last Fight, {fight}, a task and a rescue-leaves clock.",
            fight=last.name,
        )
    elif findings.verdict == "trivial":
        yield gettext("To make it harder, shorten the clock of {fight}.", fight=last.name)
    elif findings.verdict == "hopeless" or (
        findings.verdict == "brutal" and scenario.difficulty is not Difficulty.BRUTAL
    ):
        if odds.missed.value > odds.wipe.value:
            yield gettext(
                "Most losses are to a set piece. Lengthen its clock, or ask less of its task."
            )
        else:
            yield gettext(
                "Most losses are deaths. Split the largest Fights, or give them fewer Specials."
            )


def _pacing(findings: Findings, scenario: Scenario) -> Iterator[str]:
    for mission in findings.missions[: len(scenario.missions) - 1]:
        if (mission.measures["lost"].low or 0) > _EARLY_LOSSES:
            yield gettext(
                "Many evenings end early, in {mission}. Give its largest Fight a machine, or "
                "a way-opens clock.",
                mission=mission.name,
            )
    first, last = findings.missions[0], findings.missions[-1]
    reached = len(findings.missions) == len(scenario.missions) > 1
    if reached and last.main_measure.value < FINALE * (first.main_measure.low or 0):
        yield gettext(
            "The finale should hurt more than the opening. Add waves or a hazard to {finale}, "
            "or take a Special out of {opening}.",
            finale=last.name,
            opening=first.name,
        )


def _items(findings: Findings) -> Iterator[str]:
    """Only a pack's own, as the bundled ones have the game's numbers."""
    sentences = (
        (findings.weapons, "strong", N_("Give fewer kills to: {names}.")),
        (findings.weapons, "weak", N_("Give more kills to: {names}.")),
        (findings.infected, "strong", N_("Raise the cost of: {names}.")),
        (findings.infected, "weak", N_("Lower the cost of, or add an effect to: {names}.")),
    )
    for items, flag, sentence in sentences:
        if names := [each.name for each in items if each.own and each.outlier == flag]:
            yield gettext(sentence, names=listed(names))
