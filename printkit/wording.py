"""The turns of phrase that messages and pages share."""

from fractions import Fraction

_ONE_PER_CENT = Fraction(1, 100)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def percent(chance: float | Fraction, under: str = "<", over: str = ">") -> str:
    """Rounding never turns a rare thing into an impossible one, or a likely one into a sure one."""
    if 0 < chance < _ONE_PER_CENT:
        return f"{under}1%"
    return f"{over}99%" if 1 - _ONE_PER_CENT < chance < 1 else f"{float(chance):.0%}"
