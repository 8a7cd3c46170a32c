"""What a game offers to someone who is starting a pack or an item."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from pydantic import BaseModel

from printkit.validate.pack import Pack

#: An item as its file will hold it.
Values: TypeAlias = Mapping[str, Any]


def always(**values: object) -> Callable[[Pack, Values], Values]:
    """A draft that is legal in any pack."""
    return lambda pack, given: values


def _no_choices(pack: Pack) -> Mapping[str, Sequence[str]]:
    return {}


@dataclass(frozen=True)
class Starter:
    """One kind of item that `printkit new` writes.

    Its functions are given a pack that may have faults, since the new item may be the cure.
    """

    noun: str  # as in `printkit new survivor`
    folder: str
    #: An item that is legal in this pack and suits the values given, which are laid over it.
    draft: Callable[[Pack, Values], Values]
    #: As `draft`, but all by chance, a name included. One seed always gives one item.
    roll: Callable[[Pack, Values, str], Values] | None = None
    #: The keys to ask for in a terminal.
    questions: tuple[str, ...] = ()
    #: The values that this pack allows, for keys whose model cannot list them.
    choices: Callable[[Pack], Mapping[str, Sequence[str]]] = _no_choices
    #: The `--only` names of the sheets that show a new one. `{id}` stands for its id.
    shown_on: tuple[str, ...] = ()
    #: The noun of the items whose `kit` must name a new one before any page prints it.
    carried_by: str = ""


@dataclass(frozen=True)
class Starters:
    #: The model of `rules` and `house_rules` in pack.yaml.
    rules: type[BaseModel]
    #: The first is the kind that `printkit init` offers as a spreadsheet.
    kinds: tuple[Starter, ...]
