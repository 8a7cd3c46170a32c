"""Shortcuts through WeasyPrint's cascade, which give the same styles in far less time."""

import re
from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Any

from weasyprint import HTML, css
from weasyprint.css import computed_values
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.html import UA_STYLESHEET

_COLOURS_KEPT = 1024
_SIDES = ("top", "right", "bottom", "left")
_PROPAGATED = {"page", *(name for name in INITIAL_VALUES if name.startswith("text_decoration"))}
#: What a box has unless a rule says otherwise, whatever its parent has.
_UNSTYLED = {
    name: value
    for name, value in INITIAL_VALUES.items()
    if name not in {*INHERITED, *INITIAL_NOT_COMPUTED, *_PROPAGATED}
} | {f"border_{side}_width": 0 for side in _SIDES}
#: Properties that are worked out from another.
_DEPENDANTS = {"position": "float"} | {
    f"border_{side}_style": f"border_{side}_width" for side in _SIDES
}
#: Those such as `margin-inline-start`, which stand for others.
_LOGICAL = {name for name in INITIAL_VALUES if re.search("block|inline|(start|end)_radius", name)}
_MAY_BE_MARKED = re.compile(r"<li|<summary|list-item|footnote|note\(", re.IGNORECASE)


class _ElementStyle(css.ComputedStyle):  # type: ignore[misc]
    """WeasyPrint works out each of a box's hundred or so values by itself. Most are the default."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        # `::first-line` and `::first-letter` pass on every value that they hold, as if it were set.
        if self.pseudo_type or not _LOGICAL.isdisjoint(self.cascaded):
            return
        self.update(_UNSTYLED)
        # `display` is worked out from these two, which WeasyPrint notes only as it looks them up.
        self.specified.update(position=self["position"], float=self["float"])
        for name in self.cascaded:
            self.pop(name, None)
            self.pop(_DEPENDANTS.get(name), None)

    def __missing__(self, name: str) -> Any:
        if name in INHERITED and name not in self.cascaded and not self.is_root_element:
            self[name] = value = self.parent_style[name]
            return value
        return super().__missing__(name)


class _AnonymousStyle(css.AnonymousStyle):  # type: ignore[misc]
    def __init__(self, parent: Any) -> None:
        super().__init__(parent)
        self.update(_UNSTYLED)


def preset_styles() -> None:
    css.ComputedStyle, css.AnonymousStyle = _ElementStyle, _AnonymousStyle
    computed_values.parse_color = lru_cache(_COLOURS_KEPT)(computed_values.parse_color)


def _without_markers(sheet: Any) -> Any:
    lean = copy(sheet)
    lean.matcher = copy(sheet.matcher)
    lean.matcher.other_selectors = [
        (test, specificity, order, pseudo_element, rule)
        for test, specificity, order, pseudo_element, rule in sheet.matcher.other_selectors
        if not pseudo_element
    ]
    return lean


def spare_markers(document: HTML, sources: Iterable[str]) -> None:
    """Every element gets six styles for list and note markers. Few pages have any."""
    if not any(map(_MAY_BE_MARKED.search, sources)):
        document._ua_stylesheets = lambda forms: [_without_markers(UA_STYLESHEET)]
