"""How the terminal and the page both put a report's numbers."""

from printkit.games.left416.balance.estimates import CONFIDENCE, Estimate
from printkit.games.left416.balance.findings import OUTLIER, Findings
from printkit.games.left416.balance.trials import HORDE, PARTY
from printkit.wording import counted, percent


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
    players = counted(findings.players, "player")
    return players + ", Hard Mode" * findings.hard_mode


def caveat(findings: Findings) -> str:
    campaigns = counted(findings.runs, "Campaign")
    return (
        "These are simulated odds, for sensible play and the assumptions below. "
        f"{campaigns}, seed {findings.seed}, {CONFIDENCE:.0%} intervals."
    )


def basis(findings: Findings) -> str:
    share = percent(findings.middle_chance)
    return f"The verdict is for a party half way from reckless to sensible: {share} rescued."


def weapon_trial(findings: Findings) -> str:
    foe = f" and one {findings.yardstick}" if findings.yardstick else ""
    return f"Tokens beaten a round by {PARTY} who rely on it, against {HORDE} of Horde{foe}."


SPECIAL_TRIAL = f"Hits on {PARTY} Survivors for each token spent, on it and {HORDE} of Horde."
FLAGS = f"Each is compared with the median of its kind, and flagged if over {OUTLIER:g} times off."
