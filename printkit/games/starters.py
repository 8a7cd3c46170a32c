"""What a game offers to someone who is starting a pack or an item."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

from pydantic import BaseModel

from printkit.art.gear import GearDrawing
from printkit.validate.pack import Pack

if TYPE_CHECKING:
    from printkit.games.figures import Likeness

#: An item as its file will hold it.
Values: TypeAlias = Mapping[str, Any]


def always(**values: object) -> Callable[[Pack, Values], Values]:
    """A draft that is legal in any pack."""
    return lambda pack, given: values


def _nothing(pack: Pack) -> Mapping[str, Any]:
    return {}


@dataclass(frozen=True)
class Option:
    """One legal value of a key, as a form offers it."""

    value: str | int
    note: str = ""
    drawing: GearDrawing | None = None
    slot: str = ""  # a list may hold only one of the options that share this
    sets: Values = field(default_factory=dict)  # the other keys that follow from it


@dataclass(frozen=True)
class Allowed:
    """What a pack's rules allow for one key."""

    rule: str  # in a sentence or two
    options: Sequence[Option] | None = None  # None if it is typed freely
    keys: Sequence[str] = ()  # of a mapping, each of which takes one of the options
    repeats: bool = False  # whether a list may name an option twice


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
    choices: Callable[[Pack], Mapping[str, Sequence[str]]] = _nothing
    #: The `--only` names of the sheets that show a new one. `{id}` stands for its id.
    shown_on: tuple[str, ...] = ()
    #: The noun of the items whose `kit` must name a new one before any page prints it.
    carried_by: str = ""
    #: For a character's form in the preview: the rules that bear on each key.
    allowed: Callable[[Pack], Mapping[str, Allowed]] = _nothing
    #: A character as the sheets draw them, given the game's content and the item.
    likeness: "Callable[[Any, Any], Likeness] | None" = None


@dataclass(frozen=True)
class Starters:
    #: The model of `rules` and `house_rules` in pack.yaml.
    rules: type[BaseModel]
    #: The first is the kind that `printkit init` offers as a spreadsheet.
    kinds: tuple[Starter, ...]
