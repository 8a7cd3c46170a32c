"""A page of pieces as a cutting machine wants it, with its labels turned to outlines."""

from collections.abc import Iterator

from printkit.art.colour import Palette, Role
from printkit.art.drawing import Group, Layer, Shape, group
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box
from printkit.art.papercraft import AREA, TICK_ROOM
from printkit.art.text.lettering import lettered, lettering
from printkit.art.text.typefaces import font_stack
from printkit.art.writers.svg import to_layered_svg
from printkit.draw.fonts import Fonts
from printkit.draw.layout import Layout, Placement
from printkit.draw.page_assets import PageAssets

REFERENCE_SIDE = 10  # mm
_UNDERLINE = Box(0, 0.1, 1, 0.17)  # in run widths across and in ems down


def cutting_file(
    pieces: Group, layout: Layout, assets: PageAssets, fonts: Fonts, palette: Palette
) -> str | None:
    """None if the page does not show these pieces, and so cannot say where their labels are."""
    shown = {assets.pictures.get(each.element.get("src", "")): each for each in layout.pictures}
    if pieces not in shown:
        return None
    labels = _lettering(pieces, shown[pieces], layout, assets, fonts)
    room = AREA.grown(TICK_ROOM)
    square = Box.sized(AREA.left, room.bottom + 1, REFERENCE_SIDE, REFERENCE_SIDE)
    caption = Shape(lettered(f"{REFERENCE_SIDE} mm", square.grown(-1.5)), Role.INK)
    reference = Shape(square.polygon, stroke=Role.INK, sharp=True, layer=Layer.REFERENCE)
    drawing = group(pieces, labels, reference, caption)
    return to_layered_svg(drawing, Box.enclosing([room, square.grown(1)]), palette)


def _lettering(
    pieces: Group, plate: Placement, layout: Layout, assets: PageAssets, fonts: Fonts
) -> Iterator[Shape]:
    """Each label's lines, broken and sized as on the printed page."""
    left, top, _, _ = plate.to_page.box(plate.box)
    to_pieces = IDENTITY.moved(pieces.bounds.left - left, pieces.bounds.top - top)
    _, holder, *_ = layout.lineage(plate.element)
    for run in layout.runs:
        element = layout.nearest(run.element, "data-label")
        if element is None or element not in list(holder):
            continue
        label = assets.labels[int(element.attrib["data-label"])]
        em = run.size * MM_PER_POINT
        letters = lettering(
            run.text, font_stack(fonts.theme, label.face), right_to_left=run.right_to_left
        )
        outline = IDENTITY.scaled(em).apply(letters)
        if label.underline:
            outline = outline.union(IDENTITY.scaled(run.width, em).box(_UNDERLINE).polygon)
        place = IDENTITY.moved(*run.origin).then(run.to_page).then(to_pieces)
        yield Shape(place.apply(outline), label.colour)
