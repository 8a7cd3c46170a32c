"""Rules text: Markdown whose `{{ placeholders }}` are filled from the game's numbers."""

from collections.abc import Mapping

from printkit.problems import Problems, Text, where_of
from printkit.read.records import has_placeholders
from printkit.validate.models import NOWHERE

MAX_LENGTH = 20_000


def fill(text: str, values: Mapping[str, object], problems: Problems) -> str:
    """`text` with its placeholders filled, or as typed once its faults have been reported."""
    if not has_placeholders(text):
        return text
    from printkit.validate.placeholders import PlaceholderError, render  # Imports Jinja.

    where = where_of(text) or NOWHERE
    try:
        return Text(render(text, values, MAX_LENGTH), where)
    except PlaceholderError as error:
        for line, message in error.faults:
            # All the lines of a spreadsheet's cell are on one row.
            place = (
                where if where.cell or where.translates else where.on_line(where.line + line - 1)
            )
            problems.error(place, "placeholder", message)
        return text
