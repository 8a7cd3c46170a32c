"""A page of pieces as a cutting machine wants it, with its labels turned to outlines."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from printkit.art.colour import Palette
from printkit.art.drawing import Group, Shape, group
from printkit.art.geometry import IDENTITY, MM_PER_POINT, Box, Transform
from printkit.art.text.lettering import lettering
from printkit.art.text.typefaces import font_stack
from printkit.art.writers.machines import machine_files
from printkit.draw.fonts import Fonts
from printkit.draw.measured_layout import Layout
from printkit.draw.page_assets import PageAssets

_UNDERLINE = Box(0, 0.1, 1, 0.17)  # in run widths across and in ems down


def cutting_files(
    pieces: Group, layout: Layout, assets: PageAssets, fonts: Fonts, palette: Palette
) -> tuple[str, ...] | None:
    """Each SVG file, or None if the page does not show the pieces, as their labels come from it."""
    shown = {assets.pictures.get(each.element.get("src", "")): each for each in layout.pictures}
    if pieces not in shown:
        return None
    plate = shown[pieces]
    left, top, _, _ = plate.to_page.box(plate.box)
    to_pieces = IDENTITY.moved(pieces.bounds.left - left, pieces.bounds.top - top)
    _, holder, *_ = layout.lineage(plate.element)
    on_plate = set(holder.iter()) - {plate.element}
    painted = group(
        drawing.moved(each.box.left, each.box.top).transformed(each.to_page.then(to_pieces))
        for drawing, each in shown.items()
        if drawing and each.element in on_plate
    )
    labels = group(_lettering(on_plate, layout, assets, fonts, to_pieces))
    return machine_files(group(pieces, painted), labels, palette)


def _lettering(
    on_plate: set[Element], layout: Layout, assets: PageAssets, fonts: Fonts, to_pieces: Transform
) -> Iterator[Shape]:
    """Each label's lines, broken and sized as on the printed page."""
    for run in layout.runs:
        element = layout.nearest(run.element, "data-label")
        if element is None or element not in on_plate:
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
