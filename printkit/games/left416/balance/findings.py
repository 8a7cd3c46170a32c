"""The results of a balance study, with its outliers flagged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median

from printkit.games.left416.balance.estimates import Estimate
from printkit.i18n import N_

#: How many times better or worse than its peers something must be, to be flagged.
OUTLIER = 1.5
#: Each verdict, with the least chance of rescue, in whole per cent as printed, that earns it.
VERDICTS = {
    N_("trivial"): 98,
    N_("gentle"): 90,
    N_("fair"): 80,
    N_("tough"): 65,
    N_("brutal"): 30,
    N_("hopeless"): 0,
}


def verdict_for(rescue: float) -> str:
    return next(word for word, least in VERDICTS.items() if round(100 * rescue) >= least)


@dataclass(frozen=True)
class Odds:
    """The odds of a whole Campaign, under one pair of policies."""

    survivors: str
    gm: str
    rescue: Estimate
    wipe: Estimate
    missed: Estimate  # alive, but a set piece lost the rescue
    stranded: Estimate
    everybody_lives: Estimate
    deaths: Estimate
    revelations: Estimate  # spent by each player
    hours: Estimate  # at a guessed pace


@dataclass(frozen=True)
class Comparison:
    """One Mission, Survivor, weapon or Special, beside the others of its `group`."""

    id: str
    name: str
    group: str
    measures: Mapping[str, Estimate]  # the first is the one that is charted
    own: bool = False  # not one of printkit's
    ratio: float | None = None  # of that measure to the median of its group
    outlier: str | None = None

    @property
    def main_measure(self) -> Estimate:
        return next(iter(self.measures.values()))


def compared(comparisons: Sequence[Comparison], **words: tuple[str, str]) -> tuple[Comparison, ...]:
    """Flags each that is far from its group on a measure named, and not just by chance.

    `words` has what to call a low outlier and a high one, for each measure.
    """

    def judged(comparison: Comparison) -> Comparison:
        group = [each for each in comparisons if each.group == comparison.group]
        if len(group) == 1:
            return comparison
        # One wild design must not shift the norm, and so get its neighbours flagged.
        peers = [each for each in group if not each.own] or group
        flags = (
            _flag(comparison.measures[name], median(s.measures[name].value for s in peers), *pair)
            for name, pair in words.items()
        )
        usual = median(peer.main_measure.value for peer in peers)
        ratio = comparison.main_measure.value / usual if usual else None
        return replace(comparison, ratio=ratio, outlier=next(filter(None, flags), None))

    return tuple(map(judged, comparisons))


def _flag(estimate: Estimate, usual: float, low: str, high: str) -> str | None:
    if estimate.low is None or estimate.high is None:
        return None
    if estimate.value > usual * OUTLIER and estimate.low > usual:
        return high
    return low if estimate.value < usual / OUTLIER and estimate.high < usual else None


@dataclass(frozen=True)
class Findings:
    scenario: str
    name: str
    players: int
    hard_mode: bool
    runs: int
    seed: int
    yardstick: str | None  # the Special that weapons were tried against
    policies: tuple[Odds, ...]  # the usual pair first
    missions: tuple[Comparison, ...]  # those that any run reached
    survivors: tuple[Comparison, ...]
    weapons: tuple[Comparison, ...]
    infected: tuple[Comparison, ...]
    unplayed_rules: tuple[str, ...] = ()  # the names of those with rules in their own words

    @property
    def odds(self) -> Odds:
        return self.policies[0]

    @property
    def verdict(self) -> str:
        return verdict_for(self.odds.rescue.value)
