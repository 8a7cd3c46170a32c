"""Tent cards: two to a landscape page, each folded across its middle to stand on the table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.options import Paper
from printkit.plan.sheets import Page, Panel

BATCH_SIZE = 12  # even, so that only the last page can have a spare card
#: Millimetres, beside a short name. Own pictures are checked for sharpness at this size.
PORTRAIT_SIZE = {Paper.A4: (57.9, 86.5), Paper.LETTER: (53.7, 89.5)}

_FACES = tuple(
    Panel(title, left, top, 0.5, 0.5, turned=not top)
    for left in (0, 0.5)
    for title, top in (("Facing the table", 0), ("Facing its player", 0.5))
)


@dataclass(frozen=True)
class Front:
    """The face of a card that the other players see."""

    name: str
    role: str
    quote: str
    about: str
    emblem: str | Path
    portrait: Callable[[float, float], Group]  # given a width and a height

    def paint_portrait(self, box: Box) -> Group:
        return self.portrait(box.width, box.height)


@dataclass(frozen=True)
class Tent:
    id: str
    details: object  # whatever the game's template prints on the back
    front: Front | None = None  # None on a blank


def tent_pages(
    template: str, tents: Sequence[Tent], spare: Tent, context: Mapping[str, object]
) -> Iterator[Page]:
    """`template` extends `tents.html`. `spare` fills the half page that an odd card leaves."""
    for pair in zip(tents[::2], [*tents[1::2], spare], strict=False):
        ids = tuple(dict.fromkeys(tent.id for tent in pair))
        shown = {**context, "tents": pair, "portrait_size": PORTRAIT_SIZE}
        yield Page(template, shown, ids, landscape=True, faces=_FACES)
