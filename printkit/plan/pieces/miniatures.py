"""The pages of miniatures, for any game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from printkit.art.drawing import Group, group
from printkit.art.geometry import Box
from printkit.art.miniatures.flats import flats
from printkit.art.miniatures.frames import a_frames, tents
from printkit.art.miniatures.guides import guides
from printkit.art.miniatures.layout import lay_out
from printkit.art.miniatures.model import Block, Miniature
from printkit.art.miniatures.screen_pictures import screen_pictures
from printkit.art.papercraft import AREA
from printkit.i18n import N_, gettext
from printkit.options import MiniFormat
from printkit.plan.pieces.cutting import Key, centred, cutting_page, scale_notes
from printkit.plan.sheet_ids import Names
from printkit.plan.sheets import Page, PageSettings

KIND = "minis"
TITLE = N_("Miniatures")
BATCH_SIZE = 60  # each batch is packed by itself, and packing slows faster than it grows
_UNDER_CARDS = 4  # mm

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


def listed_as(names: Names, heading: str, minis: Iterable[Miniature]) -> list[Miniature]:
    """`minis` under the ids that `--only` knows them by."""
    return [replace(mini, id=names.of(heading, mini.id)) for mini in minis]


def miniature_pages(
    minis: Sequence[Miniature], settings: PageSettings, extras: Sequence[Miniature] = ()
) -> list[Page]:
    """Pages of miniatures in the chosen format, with pictures of how to make them.

    `extras` are printed, in order, for as long as the pages have room to spare.
    """
    format_ = settings.options.minis
    pages = _laid_out(minis, extras, format_, guides(format_))
    first, *rest = (
        _page(centred(drawing), gettext(TITLE), ids, format_, scale)
        for (drawing, ids), scale in zip(pages, scale_notes(settings, len(pages)), strict=True)
    )
    return [_with_pictures(first, minis, settings), *rest]


def miniatures_under(
    cards: Page, title: str, minis: Sequence[Miniature], settings: PageSettings
) -> list[Page]:
    """A page of `cards` with the miniatures at its foot or, if they do not fit, on more pages."""
    format_ = settings.options.minis
    no_guide = group().clipped(Box(0, 0, 1, 1))
    (figures, ids), *more = _laid_out(minis, (), format_, [no_guide])
    above = cards.cutting or no_guide
    figures = centred(figures.moved(0, above.bounds.bottom + _UNDER_CARDS - figures.bounds.top))
    if more or figures.bounds.bottom > AREA.bottom:
        return [cards, *miniature_pages(minis, settings)]
    page = _page(group(above, figures), title, ids, format_, *scale_notes(settings, 1))
    return [_with_pictures(replace(page, parts=cards.parts), minis, settings)]


def _with_pictures(page: Page, minis: Sequence[Miniature], settings: PageSettings) -> Page:
    if not settings.with_pictures:
        return page
    return replace(page, pictures=tuple(screen_pictures(minis)))


def _laid_out(
    minis: Sequence[Miniature],
    extras: Sequence[Miniature],
    format_: MiniFormat,
    how: Sequence[Group],
) -> list[tuple[Group, list[str]]]:
    return lay_out(minis, extras, _MAKERS[format_], how, shelved=format_ is not MiniFormat.FLAT)


def _page(pieces: Group, title: str, ids: Sequence[str], format_: MiniFormat, scale: str) -> Page:
    legend = [Key.CUT] if format_ is MiniFormat.FLAT else [Key.CUT, Key.MOUNTAIN]
    return cutting_page(pieces, title, ids, legend, f"{scale} {gettext(_NOTES[format_])}")
