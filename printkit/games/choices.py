"""Options that mean nothing in a game are refused, never ignored."""

from collections.abc import Mapping

from printkit.options import Options
from printkit.problems import Problems, UsageError
from printkit.validate.pack import Pack


def refuse_options(
    reasons: Mapping[str, str], pack: Pack, options: Options, problems: Problems
) -> None:
    """`reasons` has a sentence or two for each field of `Options` that must be left alone."""
    for option, why in reasons.items():
        if getattr(pack.options, option):
            problems.error(pack.at(option), "no-such-option", f"{why} Remove `{option}`.")
        elif getattr(options, option):
            raise UsageError(f"{why} Leave out --{option.replace('_', '-')}.")
