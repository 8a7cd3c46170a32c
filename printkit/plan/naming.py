"""The ids by which `--only` and a footer name sheets."""

from collections.abc import Collection, Iterable, Sequence

_LONGEST_IDS = 64  # that a footer has room for


def fit_a_footer(ids: Iterable[str]) -> bool:
    return len(",".join(ids)) <= _LONGEST_IDS


def footer_ids(ids: Sequence[str], usual: Sequence[str]) -> tuple[str, ...]:
    """None for the usual set, which the kind's name prints, or for too many to list."""
    return tuple(ids) if set(ids) != set(usual) and fit_a_footer(ids) else ()


def blank_id(taken: Collection[str], suffix: str = "-2") -> str:
    """The id of a blank to fill in, which gives way to a pack's item that is called Blank."""
    name = "blank"
    while name in taken:
        name += suffix
    return name
