"""What a footer calls a sheet that holds many items."""

from collections.abc import Sequence

_LONGEST_IDS = 64  # that a footer has room for


def footer_ids(ids: Sequence[str], usual: Sequence[str]) -> tuple[str, ...]:
    """None for the usual set, which the kind's name prints, or for too many to list."""
    return () if set(ids) == set(usual) or len(",".join(ids)) > _LONGEST_IDS else tuple(ids)
