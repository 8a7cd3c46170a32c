"""Crates to fold up. They are one net, printed over and over: only the undersides differ."""

from collections.abc import Sequence

from printkit.art.buildings.model import Model
from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Paragraph, Shape, group
from printkit.art.geometry import Box, ellipse, line
from printkit.art.packing import pack
from printkit.art.papercraft import AREA, fold, without_false_cuts
from printkit.art.solids.marking import draw_net
from printkit.art.solids.solid import Face, Solid
from printkit.art.solids.unfolding import nets
from printkit.art.text.lettering import lettered
from printkit.games.yonkers.content import Table
from printkit.games.yonkers.sheets.art.models import crate, crate_picture
from printkit.i18n import N_, gettext
from printkit.plan.kinds import single
from printkit.plan.pieces.cutting import Key, centred, cutting_page
from printkit.plan.pieces.pieces_in_rows import Grid, Tile, tile_pages
from printkit.plan.sheets import Page, PageSettings, Stock
from printkit.theme import Theme

_TITLE = N_("Supply crates")
_STEPS = (
    N_("Score the broken lines, then cut round the outside."),
    N_("Fold with the print outside, and glue each tab behind the edge with its number."),
    N_("Close the face with the disc last. That is the underside."),
    N_("Shuffle them, discs down. From above, nobody can tell one from another."),
)
_FOLD_FLAT = N_("Fold each on its broken line, and lay it disc down.")
_GUIDE = Box(0, 0, 186, 50)
_GAP = 2
_FLATS = Grid(4, 14)


def _underside(model: Model) -> Face:
    width, depth = model.width, model.depth
    return Face.through(
        [(0, depth, 0), (width, depth, 0), (width, 0, 0), (0, 0, 0)], "underside", "base"
    )


def _stamp(face: Face, wood: Group, number: int | None) -> Group:
    """On the same wood as every other face, so that no edge tells one crate from the next."""
    box = face.box
    side = min(box.width, box.height) * 0.78
    disc = Shape(ellipse(box.centre, side / 2), Role.PAPER, Role.INK, 0.3)
    if number is None:
        return group(wood, disc)
    x, y = box.centre
    figures = lettered(str(number), Box.around((x, y - side * 0.07), side * 0.62, side * 0.5))
    underline = Box.around((x, y + side * 0.29), side * 0.42, side * 0.06)
    return group(wood, disc, Shape(figures | underline.polygon, Role.INK))


def _guide(theme: Theme) -> Group:
    heading = Paragraph(gettext("All alike but underneath"), 1.7, "display")
    steps = (Paragraph(f"{n}. {gettext(step)}") for n, step in enumerate(_STEPS, 1))
    return group(
        Shape(_GUIDE.polygon, Role.PANEL),
        crate_picture(theme).fitted(Box(6, 5, 62, 45)),
        Label((heading, *steps), _GUIDE.grown(-3)._replace(left=70), 10.5, "body", align="left"),
    )


def _flat(lid: Group, underside: Group, box: Box) -> Tile:
    """The lid and the underside, to fold back to back without glue."""
    half = _FLATS.box._replace(right=_FLATS.box.centre[0])
    top, bottom = (
        without_false_cuts(face, box).clipped(box).fitted(half.grown(-0.5))
        for face in (lid, underside)
    )
    return Tile(_FLATS, group(top, bottom.moved(half.width, 0), fold(line(*half.corners[1:3]))))


def _instead(flats: Sequence[Tile]) -> Group:
    """The flat crates under their heading, for a table with no time to glue."""
    cell, words = _FLATS.box, Box(0, 0, _GUIDE.right, 7)
    places = (divmod(n, _FLATS.columns) for n in range(len(flats)))
    return group(
        Label(gettext("No time to glue? Use these instead"), words, 18, "display", align="left"),
        Label(gettext(_FOLD_FLAT), words._replace(top=7, bottom=13), 10.5, "body", align="left"),
        (
            flat.piece.moved(column * cell.width, 15 + row * cell.height)
            for flat, (row, column) in zip(flats, places, strict=True)
        ),
    )


def _compose(table: Table, settings: PageSettings) -> list[Page]:
    crates = table.rules.crates
    model, art = crate(settings.options.scale, settings.theme)
    underside, lid = _underside(model), next(face for face in model.faces if face.side == "top")
    numbers = [n if n <= crates.numbered else None for n in range(1, crates.count + 1)]
    stamps = {n: _stamp(underside, art[lid], n) for n in dict.fromkeys(numbers)}
    flats = [_flat(art[lid], stamps[n], lid.box) for n in numbers]
    if settings.options.quick:
        return tile_pages(flats, gettext(_TITLE), gettext(_FOLD_FLAT))
    net = next(nets([Solid((*model.faces, underside))]))
    drawn = {
        n: draw_net(net, gettext("Crate"), art | {underside: stamp}) for n, stamp in stamps.items()
    }
    pages = pack(
        [*(piece for n in numbers for piece in drawn[n]), _guide(settings.theme)], _GAP, turn=False
    )
    spare = _instead(flats).moved(0, pages[-1].bounds.bottom + 6)
    if spare.bounds.bottom <= AREA.bottom:
        pages[-1] = group(pages[-1].items, spare)
    return [
        cutting_page(
            centred(page),
            gettext(_TITLE),
            legend=(Key.CUT, Key.MOUNTAIN, Key.GLUE),
            note=gettext(
                "{scale} mm scale, sheet {number} of {total}.",
                scale=format(settings.options.scale, "g"),
                number=number,
                total=len(pages),
            ),
        )
        for number, page in enumerate(pages, 1)
    ]


CRATES = single("crates", _TITLE, "Y-7", _compose, Stock.CARD)
