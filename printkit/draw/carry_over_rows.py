"""Moves the rows that a fixed page cannot hold on to the pages that flow after it."""

from xml.etree.ElementTree import Element

from printkit.draw.measured_layout import Layout
from printkit.draw.row_heights import row_holder, unwrapped

_TO, _FROM = "data-overflow-to", "data-overflow-from"
_HEADINGS = ("h2", "h3", "h4", "header")
_FEWEST_MOVED = 2
_ROUNDING = 0.01  # mm


def move_overflow(layout: Layout, flow: Element) -> bool:
    """Whether any rows went from a `data-overflow-to` list to its `data-overflow-from` list."""
    targets = {each.get(_FROM): each for each in flow.iter() if _FROM in each.attrib}
    excess = {overflow.element: overflow.excess for overflow in layout.overflows if overflow.excess}
    moved = False
    for source in reversed(layout.root.findall(f".//*[@{_TO}]")):
        full = next((each for each in layout.lineage(source) if each in excess), None)
        target = targets.get(source.get(_TO))
        holder = row_holder(source)
        rows = [row for row in holder if row in layout.boxes]
        if full is None or target is None or not rows:
            continue
        foot = max(layout.boxes[row].bottom for row in rows) - excess.pop(full)
        fitting = (n for n, row in enumerate(rows) if layout.boxes[row].bottom > foot + _ROUNDING)
        kept = max(0, min(next(fitting, 0), len(rows) + len(target) - _FEWEST_MOVED))
        while kept and unwrapped(rows[kept - 1]).tag in _HEADINGS:
            kept -= 1
        for row in reversed(rows[kept:]):
            holder.remove(row)
            target.insert(0, row)
        moved = True
    return moved


def drop_empty_parts(flow: Element) -> bool:
    """Removes each part whose lists were sent no rows. Returns whether anything is left to read."""
    for part in list(flow):
        lists = [each for each in part.iter() if _FROM in each.attrib]
        if lists and not any(map(len, lists)):
            flow.remove(part)
    return any("data-page-furniture" not in part.attrib for part in flow)
