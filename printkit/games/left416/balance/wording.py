"""The numbers and sentences that the terminal's report and the printed one share."""

from printkit.games.left416.balance.estimates import CONFIDENCE, Estimate
from printkit.games.left416.balance.findings import OUTLIER, VERDICTS, Findings
from printkit.games.left416.balance.trials import HORDE, PARTY
from printkit.i18n import N_, gettext, listed, ngettext
from printkit.wording import percent


def span(estimate: Estimate) -> str:
    """A chance's interval, rounded outwards."""
    low, high = estimate.low or 0, estimate.high or 0
    return f"{int(low * 100)}–{100 - int((1 - high) * 100)}%"


def chance(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({span(estimate)})"


def mean(estimate: Estimate, places: int = 2) -> str:
    margin = "?" if estimate.margin is None else f"{estimate.margin:.{places}f}"
    return f"{estimate.value:.{places}f} ±{margin}"


def table(findings: Findings) -> str:
    if findings.hard_mode:
        return ngettext("{count} player, Hard Mode", "{count} players, Hard Mode", findings.players)
    return ngettext("{count} player", "{count} players", findings.players)


def caveat(findings: Findings) -> str:
    names = listed(findings.unplayed_rules)
    unplayed = gettext("Rules in the pack’s own words were not played: {names}.", names=names)
    return f"{_sample(findings)} {unplayed}" if names else _sample(findings)


def _sample(findings: Findings) -> str:
    return ngettext(
        "These are simulated odds, for sensible play on both sides. "
        "{count} Campaign, seed {seed}, {confidence} intervals.",
        "These are simulated odds, for sensible play on both sides. "
        "{count} Campaigns, seed {seed}, {confidence} intervals.",
        findings.runs,
        seed=findings.seed,
        confidence=percent(CONFIDENCE),
    )


def basis(findings: Findings) -> str:
    """The band of chances that the verdict stands for."""
    least = VERDICTS[findings.verdict]
    above = min((each for each in VERDICTS.values() if each > least), default=101)
    return gettext(
        "“{verdict}” means {least} to {most} rescues in 100",
        verdict=gettext(findings.verdict).capitalize(),
        least=least,
        most=above - 1,
    )


def recklessness(findings: Findings) -> str:
    reckless = next(odds for odds in findings.policies if odds.survivors != findings.odds.survivors)
    if (reckless.rescue.high or 1) < (findings.odds.rescue.low or 0):
        return gettext("Reckless Survivors do clearly worse.")
    if (reckless.rescue.low or 0) > (findings.odds.rescue.high or 1):
        return gettext("Reckless Survivors do clearly better.")
    return gettext("Recklessness makes no clear difference.")


def left_out() -> str:
    return gettext(
        "The engine plays the printed rules. Its players leave out whatever the GM must improvise, "
        "the optional mods, handing things over, and anything clever."
    )


def weapon_trial(findings: Findings) -> str:
    sentence = (
        N_(
            "Tokens beaten a round by {party} who rely on it, "
            "against {horde} of Horde and one {foe}."
        )
        if findings.yardstick
        else N_("Tokens beaten a round by {party} who rely on it, against {horde} of Horde.")
    )
    return gettext(sentence, party=PARTY, horde=HORDE, foe=findings.yardstick)


def special_trial() -> str:
    return gettext(
        "Hits on {party} Survivors for each token spent, on it and {horde} of Horde.",
        party=PARTY,
        horde=HORDE,
    )


def flags() -> str:
    return gettext(
        "Each is compared with the median of its kind, and flagged if over {factor} times off.",
        factor=OUTLIER,
    )
