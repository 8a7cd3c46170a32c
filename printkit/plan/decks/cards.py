"""What is on a card, and what makes cards a deck."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printkit.art.colour import Role
from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.fields import PICTOGRAM_MARK
from printkit.problems import Location, in_place_of

SAFE_MARGIN = 3.175  # mm inside the trim, which print shops want free of text
FACE_TEMPLATE = "deck-card.html"

Values = Sequence[tuple[str, str]]  # headings, each with its value

_LONGEST_STAT = 12  # letters
_MARKDOWN_MARK = re.compile(r"(?m)[*_\\|]|^[-+](?=\s)|(?<=^\d)[.)](?=\s)")


@dataclass(frozen=True)
class Picture:
    paint: Callable[[Box], Group]
    fills: bool = False  # It is painted to the card's edges, and not stood within them.


@dataclass(frozen=True, eq=False)
class Card:
    """Its words, but for the name, are Markdown. A card with no name is a blank to write on."""

    id: str
    name: str = ""
    type: str = ""
    icon: str = ""  # a pictogram beside the type
    colour: Role = Role.BANNER
    number: str = ""  # printed beside the name
    picture: Picture | None = None
    rules: Sequence[str] = ()
    flavour: str = ""
    stats: Values = ()  # short, and set in boxes if there is room
    notes: Values = ()  # On a blank, each is a line to write on.
    copies: int = 1
    #: Each cell of its row by key, for a pack's own template.
    columns: Mapping[str, str] = field(default_factory=dict)
    where: Location | None = None

    def __getitem__(self, key: str) -> str:
        """A template's `card.cost` comes here."""
        return self.columns[key]


@dataclass(frozen=True, eq=False)
class Deck:
    id: str
    title: str
    size: tuple[float, float]  # mm
    cards: Sequence[Card]
    gm_only: bool = False
    colour: Role = Role.BANNER  # of its back
    back: Picture | None = None  # in place of the emblem, or of the whole back if it fills
    prints_backs: bool = False
    titled: bool = False  # Each face has the deck's title at its foot.
    margin: float = SAFE_MARGIN
    template: str = FACE_TEMPLATE
    files: Sequence[Path] = ()  # the pictures that it names
    where: Location | None = None


def blank(
    id_: str,
    type_: str,
    lines: Sequence[str],
    boxes: Sequence[str] = (),
    copies: int = 1,
    icon: str = "pencil",
) -> Card:
    """A card to fill in, with a caption for each of its `lines` and `boxes`."""
    stats, notes = ([(caption, "") for caption in captions] for captions in (boxes, lines))
    return Card(id_, "", type_, icon, Role.PANEL, stats=stats, notes=notes, copies=copies)


def fits_a_box(stat: str) -> bool:
    """Whether a value is short enough to be set large. A pictogram counts as a letter."""
    return len(PICTOGRAM_MARK.sub("M", stat)) <= _LONGEST_STAT and "\n" not in stat


def literal(text: str) -> str:
    """Markdown that prints as `text` was typed."""
    return in_place_of(text, _MARKDOWN_MARK.sub(r"\\\g<0>", text))
