"""Finds letters that no font of a pack can print, without laying out a page."""

from collections.abc import Iterator

from pydantic import BaseModel

from printkit.art.text.typefaces import missing_glyph_problem, missing_letters
from printkit.problems import Problems, Text
from printkit.theme import Theme


def check_glyphs(value: object, theme: Theme, problems: Problems) -> None:
    """Checks all that a user typed in `value`, however deep."""
    for text in _texts(value):
        if not (text.isascii() or text.where.bundled) and (missing := missing_letters(text, theme)):
            problems.extend([missing_glyph_problem(text, missing)])


def _texts(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, BaseModel):
        yield from _texts(vars(value))
    elif isinstance(value, dict | tuple | list):
        for part in value.items() if isinstance(value, dict) else value:
            yield from _texts(part)
