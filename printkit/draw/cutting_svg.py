"""A page of pieces as a cutting machine wants it, with its labels turned to outlines."""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from printkit.art.colour import Colour, Palette, Pigment, Role
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box, Transform, line, rounded, union
from printkit.art.text.lettering import lettering
from printkit.art.text.numerals import Numeral
from printkit.art.text.typefaces import font_stack
from printkit.art.writers.machines import machine_files
from printkit.draw.fonts import Fonts
from printkit.draw.measured_layout import Layout, Panel, Placement, Rgb, Run
from printkit.draw.page_assets import PageAssets
from printkit.draw.reuse_labels import with_copies

_SEMIBOLD = 600
_ColourOf = Callable[[Rgb | None], Colour | None]


def cutting_files(
    pieces: Group, layout: Layout, assets: PageAssets, fonts: Fonts, palette: Palette
) -> tuple[str, ...] | None:
    """Each SVG file, or None if the page does not show the pieces, as their labels come from it."""
    shown = {assets.pictures.get(each.element.get("src", "")): each for each in layout.pictures}
    if pieces not in shown:
        return None
    plate, layout = shown[pieces], with_copies(layout)
    left, top, _, _ = plate.to_page.box(plate.box)
    to_pieces = IDENTITY.moved(pieces.bounds.left - left, pieces.bounds.top - top)
    _, holder, *_ = layout.lineage(plate.element)
    on_plate = set(holder.iter()) - {plate.element}
    roles = {palette.resolve(role).hex: role for role in Role}

    def colour_of(rgb: Rgb | None) -> Colour | None:
        """Styles have their ink already, which a pigment would be given again."""
        return rgb and roles.get(Pigment(*rgb).hex, Pigment(*rgb))

    marks: list[tuple[Placement, Group]] = [
        *((each, group(_panel(each, colour_of))) for each in layout.panels),
        *(
            (each, drawing.fitted(each.box))
            for each in layout.pictures
            if (drawing := assets.pictures.get(each.element.get("src", "")))
        ),
    ]
    order = {element: number for number, element in enumerate(holder.iter())}
    painted = group(
        drawing.transformed(each.to_page.then(to_pieces))
        for each, drawing in sorted(marks, key=lambda mark: order.get(mark[0].element, 0))
        if each.element in on_plate
    )
    labels = group(
        _lettering(on_plate, layout, assets, fonts, to_pieces, colour_of),
        (each.drawn.transformed(to) for each, to in pieces.labels() if isinstance(each, Numeral)),
    )
    return machine_files(group(pieces, painted), labels, palette)


def _panel(panel: Panel, colour_of: _ColourOf) -> Iterator[Shape]:
    """The plain background and solid borders that a card's styles give a box."""
    box, radius = panel.box, min(max(panel.radii), panel.box.width / 2.01, panel.box.height / 2.01)
    quarters = (Box.enclosing([Box(*at, *at), Box(*box.centre, *box.centre)]) for at in box.corners)
    square = (each.polygon for each, own in zip(quarters, panel.radii, strict=True) if not own)
    outline = union([rounded(box.polygon, radius), *square]) if radius else box.polygon
    if panel.fill:
        yield Shape(outline, colour_of(panel.fill))
    if len(set(panel.borders)) == 1:
        width, rgb = panel.borders[0]
        yield Shape(outline - outline.buffer(-width), colour_of(rgb))
        return
    for (width, rgb), *ends in zip(
        panel.borders, box.corners, (*box.corners[1:], box.corners[0]), strict=True
    ):
        yield Shape(line(*ends).buffer(width) & outline, colour_of(rgb))


def _face(run: Run, fonts: Fonts) -> str:
    if run.families[0] == fonts.families("display")[0]:
        return "display" if run.weight > _SEMIBOLD else "narrow"
    return "italic" if run.italic else "bold" if run.weight >= _SEMIBOLD else "body"


def _lettering(
    on_plate: set[Element],
    layout: Layout,
    assets: PageAssets,
    fonts: Fonts,
    to_pieces: Transform,
    colour_of: _ColourOf,
) -> Iterator[Shape]:
    """Each label's lines, broken and sized as on the printed page."""
    for run in layout.runs:
        element = layout.nearest(run.element, "data-label")
        if element is None or element not in on_plate:
            continue
        label = assets.labels[int(element.attrib["data-label"])]
        em = run.size * MM_PER_POINT
        face = _face(run, fonts) if label.inset else label.face
        letters = lettering(
            run.text, font_stack(fonts.theme, face), right_to_left=run.right_to_left
        )
        place = IDENTITY.scaled(em).moved(*run.origin).then(run.to_page).then(to_pieces)
        yield Shape(place.apply(letters), colour_of(run.colour) if label.inset else label.colour)
