"""Finds letters that no font of a pack can print, without laying out a page."""

from printkit.art.text.typefaces import missing_glyph_problem, missing_letters
from printkit.problems import Problems
from printkit.theme import Theme
from printkit.validate.walking import texts_in


def check_glyphs(value: object, theme: Theme, problems: Problems) -> None:
    """Checks all that a user typed in `value`, however deep."""
    for text in texts_in(value):
        if not (text.isascii() or text.where.bundled) and (missing := missing_letters(text, theme)):
            problems.extend([missing_glyph_problem(text, missing)])
