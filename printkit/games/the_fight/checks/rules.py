"""The numbers must agree with each other."""

from itertools import pairwise

from printkit.games.the_fight.arithmetic import DICE, chance
from printkit.games.the_fight.checks.names import check_distinct, check_known
from printkit.games.the_fight.models.rules import MOST_ROOM, Band, Rules
from printkit.problems import Location, Problems


def check_rules(rules: Rules, home: Location, problems: Problems) -> None:
    """`home` is blamed for a fault between numbers, of which the pack may have changed either."""
    bands = [band.name for band in rules.bands]
    check_distinct(bands, "band", home, problems)
    check_distinct(rules.skills, "skill", home, problems)
    check_distinct((each.kind for each in rules.contact), "kind", home, problems)
    for rescue in (rules.medic, rules.untrained):
        check_known(rescue.skill, rules.skills, "skill", home, problems)
        check_known(rescue.band, bands, "band", home, problems)
    _check_ends(rules, problems)
    for easier, harder in pairwise(rules.bands):
        _check_step(easier, harder, problems)
    for band in rules.bands:
        _check_band(band, rules, problems)
    _check_thresholds(rules, home, problems)


def _check_ends(rules: Rules, problems: Problems) -> None:
    first, last = rules.bands[0], rules.bands[-1]
    if first.lowest > 1:
        message = f"Ratings below {first.lowest} have no band. Start {first.name} at 1."
        problems.error(first.at("lowest"), "band-gap", message)
    if last.highest is not None:
        message = f"Ratings above {last.highest} have no band. Take `highest` off {last.name}."
        problems.error(last.at("highest"), "band-gap", message)


def _check_step(easier: Band, harder: Band, problems: Problems) -> None:
    if easier.highest is None:
        message = f"Only the last band has no end. Give {easier.name} a `highest` rating."
        problems.error(easier.where, "band-overlap", message)
    elif harder.lowest != easier.highest + 1:
        problems.error(
            harder.at("lowest"),
            "band-gap" if harder.lowest > easier.highest else "band-overlap",
            f"{easier.name} ends at {easier.highest} and {harder.name} starts at {harder.lowest}; "
            f"each rating has exactly one band. Start it at {easier.highest + 1}.",
        )
    if harder.target <= easier.target:
        problems.error(
            harder.at("target"),
            "band-order",
            f"{harder.name} needs {harder.target}, so it is no harder than {easier.name}. "
            f"Targets rise from band to band: try {easier.target + 1} or more.",
        )


def _check_band(band: Band, rules: Rules, problems: Problems) -> None:
    if band.lowest not in band.ratings:
        message = f"{band.name} ends before it starts. Make `highest` {band.lowest} or more."
        problems.error(band.at("highest"), "band-order", message)
    if not chance(rules.highest_skill, band):
        problems.error(
            band.at("target"),
            "band-out-of-reach",
            f"Nobody can meet {band.target}: {DICE} and the highest skill make at most "
            f"{DICE.highest + rules.highest_skill}. Lower the target, or raise `highest_skill`.",
        )


def _check_thresholds(rules: Rules, home: Location, problems: Problems) -> None:
    if rules.threshold + rules.highest_brawn > MOST_ROOM:
        problems.error(
            home,
            "threshold-too-high",
            f"A threshold of {rules.threshold} + Brawn {rules.highest_brawn} passes the "
            f"{MOST_ROOM} boxes of a Room Left track. Lower `threshold` or `highest_brawn`.",
        )
    if rules.rescued_with > rules.threshold:
        problems.error(
            home,
            "rescue-too-high",
            f"A rescue gives {rules.rescued_with} Room Left, but a threshold may be only "
            f"{rules.threshold}. Lower `rescued_with`, or raise `threshold`.",
        )
