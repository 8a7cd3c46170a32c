"""Splits a balance study into batches for workers, and turns their results into findings."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from printkit.games.left416.balance import trials
from printkit.games.left416.balance.estimates import Estimate, Key, Samples, Tallies, gather, merge
from printkit.games.left416.balance.findings import Comparison, Findings, Odds, compared
from printkit.games.left416.balance.report import BalanceReport
from printkit.games.left416.balance.runs import ALL_POLICIES, USUAL, Policies, campaign_samples
from printkit.games.left416.content import Content
from printkit.games.left416.fight.campaigns import Campaign
from printkit.games.left416.fight.dice import Die, seeded
from printkit.games.left416.fight.events import Fate
from printkit.games.left416.models.terms import Slot
from printkit.games.study import Study
from printkit.i18n import N_
from printkit.problems import UsageError
from printkit.validate.models import Item

_BATCH = 50  # runs; it never depends on the cores, so neither does the order of adding up
_SIDE_SHARE = 4  # each other pair of policies, and each trial, gets one run in this many
_CHANCES = ("dies", "wipe", "lost")  # the other measures are means
_MORE_IS_STRONGER = N_("weak"), N_("strong")
_MORE_IS_WEAKER = N_("strong"), N_("weak")


def study(content: Content, runs: int, seed: int) -> Study[Tallies]:
    if not content.cast:
        raise UsageError("This pack has no Survivors to play. Try `printkit new survivor NAME`.")
    campaign, fewer = Campaign.of(content), math.ceil(runs / _SIDE_SHARE)
    work: list[tuple[Callable[[Die], Samples], int]] = [
        (partial(campaign_samples, campaign, policies), runs if policies == USUAL else fewer)
        for policies in ALL_POLICIES
    ]
    work += [(partial(trials.weapon_trial, campaign, each), fewer) for each in content.weapons]
    work += [(partial(trials.special_trial, campaign, each), fewer) for each in content.specials]
    batches = [
        partial(_play, play, seed, range(start, min(start + _BATCH, count)))
        for play, count in work
        for start in range(0, count, _BATCH)
    ]
    return Study(batches, partial(_conclude, content, runs, seed))


def _play(play: Callable[[Die], Samples], seed: int, runs: range) -> Tallies:
    return gather(sample for index in runs for sample in play(seeded(f"{seed}:{index}")))


def _conclude(content: Content, runs: int, seed: int, batches: Sequence[Tallies]) -> BalanceReport:
    tallies = merge(batches)
    foe = trials.toughest_special(Campaign.of(content))
    survivors = [
        _comparison(tallies, "survivor", survivor, ["goes", "attacks", "hits", "dies"])
        for survivor in content.cast
        if ("survivor", survivor.id, "hits") in tallies
    ]
    weapons = [
        replace(_comparison(tallies, "weapon", weapon, ["pace", "hits"]), group=slot)
        for slot in Slot
        for weapon in content.weapons
        if weapon.slot is slot
    ]
    infected = [_comparison(tallies, "special", special, ["hits"]) for special in content.specials]
    findings = Findings(
        scenario=content.scenario.id,
        name=content.scenario.name,
        players=content.players,
        hard_mode=content.hard_mode,
        runs=runs,
        seed=seed,
        yardstick=foe.name if foe else None,
        policies=tuple(_odds(tallies, policies) for policies in ALL_POLICIES),
        missions=compared(list(_missions(content, tallies))),
        survivors=compared(survivors, goes=_MORE_IS_STRONGER, hits=_MORE_IS_WEAKER),
        weapons=compared(weapons, pace=_MORE_IS_STRONGER, hits=_MORE_IS_WEAKER),
        infected=compared(infected, hits=_MORE_IS_STRONGER),
        unplayed_rules=tuple(x.name for x in content.specials if x.rules)
        + tuple(x.name for x in content.weapons if x.rules),
    )
    return BalanceReport(findings, content.scenario)


def _odds(tallies: Tallies, policies: Policies) -> Odds:
    return Odds(
        *policies,
        rescue=tallies[*policies, Fate.RESCUED].chance(),
        wipe=tallies[*policies, Fate.WIPED].chance(),
        missed=tallies[*policies, Fate.MISSED].chance(),
        stranded=tallies[*policies, Fate.STRANDED].chance(),
        everybody_lives=tallies[*policies, "everybody-lives"].chance(),
        deaths=tallies[*policies, "deaths"].mean(),
        revelations=tallies[*policies, "revelations"].mean(),
        hours=tallies[*policies, "hours"].mean(),
    )


def _missions(content: Content, tallies: Tallies) -> Iterator[Comparison]:
    for number, mission in enumerate(content.scenario.missions, 1):
        key = ("mission", str(number))
        if (*key, "hits") in tallies:
            measures = _measures(
                tallies, key, ["hits", "rounds", "revelations", "deaths", "wipe", "lost"]
            )
            yield Comparison(
                str(number), mission.name, "mission", measures, not mission.where.bundled
            )


def _comparison(tallies: Tallies, kind: str, item: Item, names: Sequence[str]) -> Comparison:
    measures = _measures(tallies, (kind, item.id), names)
    return Comparison(item.id, item.name, kind, measures, own=not item.where.bundled)


def _measures(tallies: Tallies, key: Key, names: Sequence[str]) -> dict[str, Estimate]:
    return {
        name: tallies[*key, name].chance() if name in _CHANCES else tallies[*key, name].mean()
        for name in names
    }
