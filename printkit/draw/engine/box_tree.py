"""Reads WeasyPrint's box tree into a `Layout`."""

from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes
from weasyprint.layout.replaced import replacedbox_layout

from printkit.art.geometry import IDENTITY, MM_PER_INCH, Box, Transform
from printkit.draw.form_fields import is_blank
from printkit.draw.measured_layout import Layout, Overflow, Panel, Placement, Rgb, Run
from printkit.draw.row_heights import WRAPPERS

MM_PER_PIXEL = MM_PER_INCH / 96
POINTS_PER_PIXEL = 72 / 96
_SLACK = 0.25  # mm by which contents may pass their box: rounding, and collapsed borders
_SIDES = ("top", "right", "bottom", "left")
_TABLE_PARTS = (boxes.TableBox, boxes.TableRowGroupBox, boxes.TableRowBox)


def read_layout(root: Element, page: Any) -> Layout:
    paper = page._page_box
    layout = Layout(root, _content(paper))
    for box in paper.children:
        _visit(box, root, IDENTITY, layout)
    return layout


def _visit(box: Any, block: Element, outer: Transform, layout: Layout) -> Box | None:
    """Record a box and all in it. Returns the room that it takes in its parent's flow."""
    box = getattr(box, "_box", box)  # absolute boxes are wrapped
    if box.style["visibility"] != "visible":
        return None
    if isinstance(box, boxes.TextBox):
        return _visit_text(box, block, outer, layout)
    edge = _mm(box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height())
    if isinstance(box, boxes.LineBox):
        return _visit_line(box, edge, box.element, outer, layout)
    own = _transform(box)
    to_page = own.then(outer)
    if box.element is not None:
        _record(box, edge, to_page, layout)
    if isinstance(box, boxes.InlineBox):
        return _visit_line(box, edge, block, to_page, layout)
    contents = [room for child in box.children if (room := _visit(child, block, to_page, layout))]
    if box.element_tag in WRAPPERS:  # Rows are moved out of these, so their holder is checked.
        return Box.enclosing([edge, *contents])
    if contents and not isinstance(box, _TABLE_PARTS):
        _check_room(box, contents, layout)
    return None if box.is_absolutely_positioned() else own.box(edge)


def _visit_line(
    box: Any, edge: Box, block: Element, to_page: Transform, layout: Layout
) -> Box | None:
    """Tight leading lets letters stand out of their line, so only their width counts."""
    contents, floats = [], []
    for child in box.children:
        if room := _visit(child, block, to_page, layout):
            contents.append(room)
            if child.is_floated():
                floats.append(room)
    left, _, right, _ = contents[0] if len(contents) == 1 else Box.enclosing(contents or [edge])
    if left == right and not edge.height:  # a line with only empty elements on it
        return None
    reach = Box(left, edge.top, right, edge.bottom)
    return Box.enclosing([reach, *floats]) if floats else reach


def _visit_text(box: Any, block: Element, to_page: Transform, layout: Layout) -> Box | None:
    if not box.text.strip():
        return None
    room = _mm(box.position_x, box.position_y, box.width, box.height)
    origin = room.left, room.top + box.baseline * MM_PER_PIXEL
    style = box.style
    run = Run(
        box.element,
        block,
        box.text,
        style["font_size"] * POINTS_PER_PIXEL,
        origin,
        room.width,
        to_page,
        right_to_left=style["direction"] == "rtl",
        families=tuple(style["font_family"]),
        weight=style["font_weight"],
        italic=style["font_style"] != "normal",
        colour=_rgb(box, "color"),
    )
    layout.runs.append(run)
    return room


def _record(box: Any, edge: Box, to_page: Transform, layout: Layout) -> None:
    element, attributes = box.element, box.element.attrib
    has_border = (
        box.border_top_width
        or box.border_right_width
        or box.border_bottom_width
        or box.border_left_width
    )
    if element not in layout.boxes:  # Anonymous boxes within it share its element.
        inside = layout.boxes[element] = _within_borders(box) if has_border else edge
        if "data-art" in attributes:
            layout.pictures.append(Placement(element, inside, to_page))
    if isinstance(box, boxes.ReplacedBox):
        width, height, x, y = replacedbox_layout(box)
        layout.pictures.append(Placement(element, _mm(x, y, width, height), to_page))
    if box.background or has_border:
        layout.panels.append(_panel(box, edge, to_page))
    if "data-page-number" in attributes:
        layout.page_numbers.append(Placement(element, _content(box), to_page))
    if is_blank(element):
        layout.blanks.append(Placement(element, edge, to_page))
    if "data-fit" in attributes:
        layout.fitted_sizes.setdefault(element, box.style["font_size"] * POINTS_PER_PIXEL)


def _panel(box: Any, edge: Box, to_page: Transform) -> Panel:
    radii = tuple(across * MM_PER_PIXEL for across, _ in box.rounded_border_box()[4:])
    widths = {side: getattr(box, f"border_{side}_width") * MM_PER_PIXEL for side in _SIDES}
    borders = tuple(
        (width, _rgb(box, f"border_{side}_color") if width else None)
        for side, width in widths.items()
    )
    return Panel(box.element, edge, to_page, _rgb(box, "background_color"), radii, borders)


def _rgb(box: Any, key: str) -> Rgb | None:
    """None if it is transparent."""
    colour = box.style["color"] if box.style[key] == "currentcolor" else box.style[key]
    if not colour.alpha:
        return None
    red, green, blue = (colour if colour.space == "srgb" else colour.to("srgb")).coordinates
    return red, green, blue


def _check_room(box: Any, contents: list[Box], layout: Layout) -> None:
    room = _content(box)
    if (need := Box.enclosing([room, *contents])) == room:
        return
    across, down = (
        wanted / max(given, _SLACK) if wanted > given + _SLACK else 1
        for wanted, given in ((need.width, room.width), (need.height, room.height))
    )
    if across > 1 or down > 1:
        excess = need.height - room.height if down > 1 else 0
        layout.overflows.append(Overflow(box.element, across, down, excess))


def _within_borders(box: Any) -> Box:
    return _mm(box.padding_box_x(), box.padding_box_y(), box.padding_width(), box.padding_height())


def _content(box: Any) -> Box:
    return _mm(box.content_box_x(), box.content_box_y(), box.width, box.height)


def _transform(box: Any) -> Transform:
    if not box.transformation_matrix:
        return IDENTITY
    a, b, c, d, e, f = box.transformation_matrix.values
    return Transform(a, b, c, d, e * MM_PER_PIXEL, f * MM_PER_PIXEL)


def _mm(x: float, y: float, width: float, height: float) -> Box:
    left, top = x * MM_PER_PIXEL, y * MM_PER_PIXEL
    return Box(left, top, left + width * MM_PER_PIXEL, top + height * MM_PER_PIXEL)
