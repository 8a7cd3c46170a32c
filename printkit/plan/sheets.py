"""Sheets: what a game plans, and all that drawing and binding need to know of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Generic, TypeVar

from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.i18n import gettext
from printkit.options import Options
from printkit.plan.decks.cards import Deck
from printkit.theme import Theme

Content = TypeVar("Content")


class Stock(StrEnum):
    PAPER = "paper"
    CARD = "card"


@dataclass(frozen=True)
class Panel:
    """Part of a page that folding turns into a face of its own. Lengths are shares of the page."""

    title: str
    left: float
    top: float
    width: float
    height: float
    turned: bool = False  # printed upside down


@dataclass(frozen=True)
class Page:
    """One printed side: a template and what it shows."""

    template: str
    context: Mapping[str, object] = field(default_factory=dict)
    ids: tuple[str, ...] = ()  # the items on this page, for the manifest
    landscape: bool = False
    cutting: Group | None = None  # pieces to cut, which are also written for cutting machines
    faces: tuple[Panel, ...] = ()  # which the preview can show upright
    size: tuple[float, float] | None = None  # mm, if it is not on the build's paper
    safe: float | None = None  # mm from its edges that text keeps, if art may run off them
    #: Drawings that are of use by themselves on a screen, each with a path such as `tokens/bill`.
    pictures: tuple[tuple[str, Group], ...] = ()
    #: Likewise, boxes of `cutting` that are of use as they are printed, labels and all.
    parts: tuple[tuple[str, Box], ...] = ()


@dataclass(frozen=True)
class Entry:
    """Where a sheet's copies landed in the bound pack."""

    kind: str
    section: str  # the title of its kind
    stock: Stock
    sides: int
    gm_only: bool
    pages: range
    minutes: int = 0
    title: str = ""  # the sheet's own
    one_each: bool = False


@dataclass(frozen=True)
class PageSettings:
    """What a sheet is told when it is composed."""

    options: Options
    theme: Theme
    title: str  # the pack's
    credits: str = ""
    needs: str = ""  # the rulebook that players also need
    contents: tuple[Entry, ...] = ()  # given only to a sheet that `lists_contents`
    large: bool = False  # the page is to be enlarged on to paper of another shape
    with_pictures: bool = False  # pages are to have their `pictures`, which take time to draw

    @property
    def page_size(self) -> tuple[float, float]:
        """Upright, in millimetres. A page to be enlarged has the shape of the large paper."""
        width, height = self.options.paper.size
        across, down = self.options.paper.large_size
        return width, max(height, width * down / across) if self.large else height


@dataclass(frozen=True, eq=False)
class Sheet:
    """Something to print, of one page or more.

    `compose` runs later and perhaps in another process, so make it a `functools.partial` of a
    module-level function, and leave all drawing to it.
    """

    kind: str
    title: str  # its bookmark, already through `gettext`
    form: str  # the form number on its pages
    compose: Callable[[PageSettings], Sequence[Page]]
    ids: tuple[str, ...] = ()  # what `--only KIND:ID` must name to print it again
    stock: Stock = Stock.PAPER
    sides: int = 1
    copies: int = 1
    one_each: bool = False  # it is bound once, and the reader makes a copy for each player
    gm_only: bool = False
    lists_contents: bool = False  # a one-page sheet, composed once the others are counted
    batch: int | None = None  # which of several it is, if its kind had too many ids for one
    deck: Deck | None = None  # the cards that are on it
    section: str = ""  # the title of its kind, which `SheetKind.sheets` fills in
    art_group: str = ""  # its kind's, likewise
    light: bool = False  # likewise
    minutes: int = 0  # to cut, fold and glue it, if it works that out for itself

    @property
    def name(self) -> str:
        """The `--only` value that prints it."""
        return f"{self.kind}:{','.join(self.ids)}" if self.ids else self.kind


def no_ids(content: object, options: Options) -> Sequence[str]:
    return ()


@dataclass(frozen=True)
class SheetKind(Generic[Content]):
    """One kind of sheet that a game prints."""

    name: str
    title: str  # the bookmark over its sheets, marked with `N_`
    #: Plans the sheets for the ids wanted.
    plan: Callable[[Content, Options, Sequence[str]], Iterable[Sheet]]
    #: Every id that `--only KIND:ID` can name.
    choices: Callable[[Content, Options], Sequence[str]] = no_ids
    #: The ids that a whole pack has, if not all of them.
    usual: Callable[[Content, Options], Sequence[str]] | None = None
    #: The most ids to plan at once. A sheet is drawn on one core, with all its pages in memory.
    batch_size: int | None = None
    #: Whether a batch is so small that memory need not be swept after it.
    light: bool = False
    #: Whether the full pack has it, and whether the quick one does. `--only` can name any kind.
    in_full: bool = True
    in_quick: bool = True
    #: Whether `--extras` also prints it on large paper.
    poster: bool = False
    #: The ids that `--extras` also prints as a form to type in; `no_ids` if the kind has none.
    fillable: Callable[[Content, Options], Sequence[str]] | None = None
    #: Names kinds that show the same figures or buildings, so that one core draws them all.
    art_group: str = ""
    #: Whether its sheets seldom have a second page, so that the cover need not wait for them.
    one_page: bool = False

    def sheets(self, content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        """As planned, and under this kind's title."""
        return [
            replace(sheet, section=gettext(self.title), art_group=self.art_group, light=self.light)
            for sheet in self.plan(content, options, ids)
        ]
