"""The pages of miniatures, for any game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from printkit.art.miniatures.flats import flats
from printkit.art.miniatures.frames import a_frames, tents
from printkit.art.miniatures.guides import guides
from printkit.art.miniatures.layout import lay_out
from printkit.art.miniatures.model import Block, Miniature
from printkit.i18n import N_, gettext
from printkit.options import MiniFormat
from printkit.plan.pieces.cutting import Key, centred, cutting_page, scale_notes
from printkit.plan.sheet_ids import Names
from printkit.plan.sheets import Page, PageSettings

KIND = "minis"
TITLE = N_("Miniatures")
BATCH_SIZE = 60  # each batch is packed by itself, and packing slows faster than it grows

_MAKERS: dict[MiniFormat, Callable[..., list[Block]]] = {
    MiniFormat.A_FRAME: a_frames,
    MiniFormat.STRIPS: partial(a_frames, strips=True),
    MiniFormat.TENT: tents,
    MiniFormat.FLAT: flats,
}
_NOTES = {
    MiniFormat.A_FRAME: N_("A-frames. Score, cut, fold at the head, and glue the floor flaps."),
    MiniFormat.STRIPS: N_(
        "Strips. Fold and glue each strip whole; the other figures are A-frames."
    ),
    MiniFormat.TENT: N_("Tents. Cut, fold at the head, and stand. They need no glue."),
    MiniFormat.FLAT: N_(
        "Flats. Fold at the head, glue back to back, trim, and stand each on a coin."
    ),
}


def listed_as(names: Names, group: str, minis: Iterable[Miniature]) -> list[Miniature]:
    """`minis` under the ids that `--only` knows them by."""
    return [replace(mini, id=names.of(group, mini.id)) for mini in minis]


def miniature_pages(
    minis: Sequence[Miniature], settings: PageSettings, extras: Sequence[Miniature] = ()
) -> list[Page]:
    """Pages of miniatures in the chosen format, with pictures of how to make them.

    `extras` are printed, in order, for as long as the pages have room to spare.
    """
    format_ = settings.options.minis
    is_flat = format_ is MiniFormat.FLAT
    pages = lay_out(minis, extras, _MAKERS[format_], guides(format_), shelved=not is_flat)
    legend = [Key.CUT] if is_flat else [Key.CUT, Key.MOUNTAIN]
    title, how = gettext(TITLE), gettext(_NOTES[format_])
    return [
        cutting_page(centred(drawing), title, ids, legend, f"{scale} {how}")
        for (drawing, ids), scale in zip(pages, scale_notes(settings, len(pages)), strict=True)
    ]
