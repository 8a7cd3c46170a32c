"""The ids by which `--only` and a footer name sheets."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

_LONGEST_IDS = 64  # that a footer has room for


class Names:
    """The ids of a kind of sheet that prints several groups, such as Survivors and Specials.

    An id that two groups have is qualified by each: `survivor.hunter` and `special.hunter`.
    """

    def __init__(self, **groups: Collection[str]) -> None:
        self._groups = groups
        self._uses = Counter(id_ for ids in groups.values() for id_ in ids)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Names) and vars(self) == vars(other)

    def of(self, group: str, id_: str) -> str:
        return f"{group}.{id_}" if self._uses[id_] > 1 else id_

    def in_groups(self, *groups: str) -> list[str]:
        return [self.of(group, id_) for group in groups for id_ in self._groups[group]]

    def all(self) -> list[str]:
        return self.in_groups(*self._groups)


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
