"""How the terminal and the page both put a report's numbers."""

from printkit.games.left416.balance.estimates import CONFIDENCE, Estimate
from printkit.games.left416.balance.findings import OUTLIER, Findings
from printkit.games.left416.balance.trials import ESCORT, HORDE, PARTY


def percent(chance: float) -> str:
    """Rounding never turns a rare thing into an impossible one, or a likely one into a sure one."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def span(estimate: Estimate) -> str:
    """A chance's interval, rounded outwards."""
    low, high = estimate.low or 0, estimate.high or 0
    return f"{int(low * 100)}–{100 - int((1 - high) * 100)}%"


def chance(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({span(estimate)})"


def mean(estimate: Estimate) -> str:
    places = 2 if estimate.value < 10 else 1
    margin = "?" if estimate.margin is None else f"{estimate.margin:.{places}f}"
    return f"{estimate.value:.{places}f} ±{margin}"


def table(findings: Findings) -> str:
    players = f"{findings.players} player" + "s" * (findings.players != 1)
    return players + ", Hard Mode" * findings.hard_mode


def caveat(findings: Findings) -> str:
    campaigns = f"{findings.runs:,} Campaign" + "s" * (findings.runs != 1)
    return (
        "These are simulated odds, under the assumptions below. "
        f"{campaigns}, seed {findings.seed}, {CONFIDENCE:.0%} confidence intervals."
    )


def weapon_trial(findings: Findings) -> str:
    foe = f" and one {findings.yardstick}" if findings.yardstick else ""
    return f"Tokens beaten a round by {PARTY} who rely on it, against {HORDE} of Horde{foe}."


SPECIAL_TRIAL = f"Hits on {PARTY} Survivors for each token spent, on it and {ESCORT} of Horde."
FLAGS = f"An outlier is surely {OUTLIER:g} times above or below the median of its kind."
