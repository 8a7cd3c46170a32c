"""Victory bands give every outcome one result, and never punish an extra escapee."""

from collections.abc import Mapping, Sequence

from printkit.games.yonkers.models.rules import Rules
from printkit.games.yonkers.models.victory import Band, Outcome, Result
from printkit.games.yonkers.victory import Grid, claims
from printkit.problems import Location, Problems

MOST_LINES = 11  # rows or columns that the page has room for


def check_victory(rules: Rules, everyone: Outcome, home: Location, problems: Problems) -> None:
    """`home` is blamed if the bands are sound, but the pack has left out too many humans."""
    covering = claims(rules.victory, everyone)
    _overlaps(covering, problems)
    _punishments({each: bands[0] for each, bands in covering.items() if len(bands) == 1}, problems)
    if missed := [outcome for outcome, bands in covering.items() if not bands]:
        problems.error(
            rules.at("victory"),
            "victory-gap",
            f"No band gives a result for {_some(missed)} of {len(covering)}. Every outcome has "
            "one: add a band, or widen one, as in `7+`.",
        )
    else:
        _printable(rules, Grid.of(rules.victory, everyone), home, problems)


def _some(outcomes: Sequence[Outcome]) -> str:
    if len(outcomes) == 1:
        return f"{outcomes[0]} escaping: 1 outcome"
    return f"{outcomes[0]} escaping, and others: {len(outcomes)} outcomes"


def _overlaps(covering: Mapping[Outcome, Sequence[Band]], problems: Problems) -> None:
    """Each band that repeats earlier ones is reported once."""
    repeats: dict[Location, list[Outcome]] = {}
    for outcome, bands in covering.items():
        for band in bands[1:]:
            repeats.setdefault(band.where, []).append(outcome)
    for where, outcomes in repeats.items():
        problems.error(
            where,
            "victory-overlap",
            f"The band on line {covering[outcomes[0]][0].where.line} already covers "
            f"{_some(outcomes)}. Each has exactly one result: narrow one of the bands.",
        )


def _punishments(bands: Mapping[Outcome, Band], problems: Problems) -> None:
    worse: dict[Band, str] = {}
    for outcome, band in bands.items():
        soldiers, civilians = outcome
        for fewer in (Outcome(soldiers - 1, civilians), Outcome(soldiers, civilians - 1)):
            if fewer in bands and bands[fewer].result.rank > band.result.rank:
                worse.setdefault(
                    band,
                    f"{outcome} escaping is `{band.result}`, but only {fewer} is "
                    f"`{bands[fewer].result}`. An extra escapee never makes things worse: raise "
                    f"this result, or lower the one on line {bands[fewer].where.line}.",
                )
    for band, message in worse.items():
        problems.error(band.where, "victory-punishes", message)


def _printable(rules: Rules, grid: Grid, home: Location, problems: Problems) -> None:
    if max(len(grid.soldiers), len(grid.civilians)) > MOST_LINES:
        problems.error(
            rules.at("victory"),
            "victory-size",
            f"These bands make a grid of {len(grid.soldiers)} by {len(grid.civilians)}, and the "
            f"page has room for {MOST_LINES} each way. Use fewer, wider bands.",
        )
    elif grid.results[-1][-1] is not Result.COMPLETE_HUMAN:
        problems.warn(
            home if rules.at("victory").bundled else rules.at("victory"),
            "victory-out-of-reach",
            f"Even if everybody escapes, the result is only `{grid.results[-1][-1]}`. Add humans, "
            "or set your own `house_rules: victory`.",
        )
