"""Finds letters that no font of a pack can print, without laying out a page."""

from collections.abc import Iterator

from pydantic import BaseModel

from printkit.art.text.typefaces import lacking, no_font_has
from printkit.problems import Problems, Text
from printkit.theme import Theme


def check_glyphs(value: object, theme: Theme, problems: Problems) -> None:
    """Checks all that a user typed in `value`, however deep."""
    for text in _texts(value):
        if not (text.isascii() or text.where.bundled):
            problems.extend(no_font_has(char, text) for char in lacking(text, theme)[:1])


def _texts(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, BaseModel):
        yield from _texts(vars(value))
    elif isinstance(value, dict | tuple):
        for part in value.items() if isinstance(value, dict) else value:
            yield from _texts(part)
